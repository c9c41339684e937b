/** Spans whose head is not what they name: "history of stroke", "aspirin tablets", "pain left knee". */
import { fold } from "@cuikit/text";
import type { Concept, KnowledgeBase } from "@cuikit/umls-core";
import { lemmaOf, wordSet } from "../words/lemma.js";
import { ADJECTIVAL, USAGE } from "../words/lexicon.js";
import { NOUN_OR_ADJECTIVE, VERBAL } from "../words/usage.js";
import { ATTACHED, type Words } from "../words/words.js";
import type { Reader } from "./reader.js";
import type { Reading } from "./reading.js";

/** They say only how or when something is known. */
const FRAMES = wordSet(`history hx diagnosis evidence suspicion finding sign symptom complaint episode bout onset
  presence recurrence relapse`);
const DOSE_FORMS = wordSet(`tablet tab pill capsule caplet lozenge powder granule solution suspension emulsion syrup
  elixir drop eyedrop mouthwash cream ointment gel lotion foam paste patch spray aerosol inhaler inhalation nebulizer
  suppository pessary enema injection infusion`);
/** The words that may open the name of a place on the body. */
const POSITIONS = wordSet(`left right l r lt rt bilateral bilat upper lower mid anterior posterior medial lateral
  proximal distal`);
/** Findings that a vocabulary often lacks as words of their own. */
const FINDING = /ness$|^(?:swelling|bruising|mass|lump|lesion|discomfort|injury)$/i;

/** Organs, regions and spaces. Cells and tissues are left out, since "tumor cells" are cells. */
const SITE_TYPES = ["T022", "T023", "T029", "T030"];
const BEHAVIOUR = "T055";
const MATERIAL = "T122";

const isSite = ({ semanticTypes }: Concept): boolean => semanticTypes.some((type) => SITE_TYPES.includes(type));
/** A disorder, a procedure or a habit. */
const isClinical = ({ semanticGroups: groups, semanticTypes }: Concept): boolean =>
  groups.includes("DISO") || groups.includes("PROC") || semanticTypes.includes(BEHAVIOUR);
/** In a vocabulary without types, anything may be one. */
const isDrug = ({ semanticGroups: groups, semanticTypes }: Concept): boolean =>
  groups.length === 0 || (groups.includes("CHEM") && semanticTypes.some((type) => type !== MATERIAL));

/** The term that keeps a span's head, at the words from `first` up to `end`. */
export interface HeadTerm {
  readonly reading: Reading;
  readonly first: number;
  readonly end: number;
}

export class FalseHeads {
  constructor(
    private readonly kb: KnowledgeBase,
    private readonly words: Words,
    private readonly reader: Reader,
  ) {}

  /** A shorter or plainer wording of what the words before `to` name, where that is not `term`. */
  reworded(term: HeadTerm, head: number, to: number): string | undefined {
    const { words } = this;
    if (term.end > head + 1) return undefined;
    const hasOf = head + 2 < to && words.text(head + 1).toLowerCase() === "of";
    if (this.isAmong(head, DOSE_FORMS)) return this.drugIn(0, term.first) ?? this.drugIn(head + 2, hasOf ? to : 0);
    if (!this.isAmong(head, FRAMES)) return this.means(term.reading, isSite) ? this.withOf(term.first, to) : undefined;
    if (hasOf) return words.text(head + 2, to);
    return term.first === head && this.endsTerm(head, isClinical) ? words.text(0, head) : undefined;
  }

  private isAmong(word: number, list: ReadonlySet<string>): boolean {
    const written = this.words.text(word);
    return list.has(lemmaOf(written, fold(written)));
  }

  private means(reading: Reading | undefined, isKind: (concept: Concept) => boolean): boolean {
    return reading?.likely === true && reading.senses.some(({ concept }) => isKind(this.kb.conceptAt(concept)));
  }

  /** Whether a term of some kind ends before the word `end`. */
  private endsTerm(end: number, isKind: (concept: Concept) => boolean): boolean {
    for (let first = 0; first < end; first++)
      if (this.means(this.reader.read(this.words, first, end), isKind)) return true;
    return false;
  }

  /** The longest name of a drug among some words, and the first of those. */
  private drugIn(from: number, to: number): string | undefined {
    const { words, reader } = this;
    for (let length = to - from; length > 0; length--) {
      for (let first = from; first + length <= to; first++)
        if (this.means(reader.read(words, first, first + length), isDrug)) return words.text(first, first + length);
    }
    return undefined;
  }

  /** Notes leave out the preposition between a finding and its site. An adjective is no finding: "arthritic knee". */
  private withOf(site: number, to: number): string | undefined {
    const { words } = this;
    let end = site;
    while (end > 0 && this.isPosition(end - 1)) end--;
    const last = end - 1;
    if (!words.isContent(last) || words.is(end, ATTACHED)) return undefined;
    const isAdjective = words.is(last, ADJECTIVAL) || (words.cell(last, USAGE) & (VERBAL | NOUN_OR_ADJECTIVE)) !== 0;
    const isFinding = FINDING.test(words.text(last)) || (!isAdjective && this.endsTerm(end, isClinical));
    return isFinding ? `${words.text(0, end)} of ${words.text(site, to)}` : undefined;
  }

  private isPosition(word: number): boolean {
    return POSITIONS.has(this.words.text(word).toLowerCase());
  }
}
