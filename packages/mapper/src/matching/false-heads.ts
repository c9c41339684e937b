/** Spans whose head is not what they name: "history of stroke", "aspirin tablets", "pain left knee". */
import { fold } from "@cuikit/text";
import type { Concept, KnowledgeBase } from "@cuikit/umls-core";
import { lemmaOf, wordSet } from "../words/lemma.js";
import { ADJECTIVAL, USAGE } from "../words/lexicon.js";
import { NOUN_OR_ADJECTIVE, VERBAL } from "../words/usage.js";
import { ATTACHED, type Words } from "../words/words.js";
import type { Reader } from "./reader.js";
import type { Reading } from "./reading.js";
import type { Sense } from "./senses.js";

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
const FINDINGS = wordSet(`swelling bruising mass lump lesion discomfort injury tenderness stiffness numbness weakness
  soreness redness tightness heaviness fullness dryness itchiness puffiness`);
const HISTORIES = wordSet("history hx");

/** Organs, regions and spaces. Cells and tissues are left out, since "tumor cells" are cells. */
const SITE_TYPES = ["T022", "T023", "T029", "T030"];
const BEHAVIOUR = "T055";
const MATERIAL = "T122";
/** Symptoms and injuries. */
const COMPLAINT_TYPES = ["T037", "T184"];
/** Humans, and groups of them. */
const PERSON_TYPE = /^T(?:016|09[6-9]|10[01])$/;

const isSite = ({ semanticTypes }: Concept): boolean => semanticTypes.some((type) => SITE_TYPES.includes(type));
const inGroup =
  (group: string) =>
  ({ semanticGroups }: Concept): boolean =>
    semanticGroups.includes(group);
const isComplaintOrProcedure = ({ semanticGroups, semanticTypes }: Concept): boolean =>
  semanticGroups.includes("PROC") || semanticTypes.some((type) => COMPLAINT_TYPES.includes(type));
/** A person, place or field of study: "diagnosis of children", "history of China". */
const isSubject = ({ semanticGroups: groups, semanticTypes }: Concept): boolean =>
  groups.includes("GEOG") || groups.includes("OCCU") || semanticTypes.some((type) => PERSON_TYPE.test(type));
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

export interface Rewording {
  readonly text: string;
  /** It counts only if the whole of it is a term. */
  readonly mustBeTerm?: boolean;
}

const wording = (text: string | undefined): Rewording | undefined => (text === undefined ? undefined : { text });

export class FalseHeads {
  constructor(
    private readonly kb: KnowledgeBase,
    private readonly words: Words,
    private readonly reader: Reader,
  ) {}

  /** A shorter or plainer wording of what the words before `to` name, where that is not `term`. */
  reworded(term: HeadTerm, head: number, to: number): Rewording | undefined {
    const { words } = this;
    if (term.end > head + 1) return undefined;
    const hasOf = head + 2 < to && words.text(head + 1).toLowerCase() === "of";
    if (this.isAmong(head, DOSE_FORMS)) {
      // "Secretory granules" are part of a cell.
      if (term.first < head && this.means(term.reading, inGroup("ANAT"))) return undefined;
      return wording(this.drugIn(0, term.first) ?? this.drugIn(head + 2, hasOf ? to : 0));
    }
    if (!this.isAmong(head, FRAMES)) return this.means(term.reading, isSite) ? this.withOf(term.first, to) : undefined;
    if (hasOf) return this.isFrame(term, head) ? { text: words.text(head + 2, to) } : undefined;
    return term.first === head && this.endsTerm(head, isClinical) ? { text: words.text(0, head) } : undefined;
  }

  /** Whether a rewording's senses may stand for the span. */
  accepts(senses: readonly Sense[]): boolean {
    return senses.length === 0 || !senses.every(({ concept }) => isSubject(this.kb.conceptAt(concept)));
  }

  /** "Medical history" and "incidental finding" are frames too. "Prenatal diagnosis" and "natural history" are not. */
  private isFrame({ reading, first }: HeadTerm, head: number): boolean {
    if (first === head) return true;
    return this.isAmong(head, HISTORIES) ? !this.means(reading, inGroup("OCCU")) : this.means(reading, inGroup("DISO"));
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
      for (let first = from; first + length <= to; first++) {
        const end = first + length;
        if (!this.means(reader.read(words, first, end), isDrug)) continue;
        return this.isLeftOut(first, end) ? undefined : words.text(first, end);
      }
    }
    return undefined;
  }

  /** "non-aspirin tablets", "aspirin-free tablets" */
  private isLeftOut(first: number, end: number): boolean {
    const { words } = this;
    return (
      (first > 0 && /^non$/i.test(words.text(first - 1))) || (end < words.count && /^free$/i.test(words.text(end)))
    );
  }

  /**
   * Notes leave out the preposition between a finding and its site. An adjective is no finding: "arthritic knee". In
   * papers a disease describes the organ, as in "schizophrenia brain" and "tumor vessels", so it needs more evidence.
   */
  private withOf(site: number, to: number): Rewording | undefined {
    const { words } = this;
    let end = site;
    while (end > 0 && this.isPosition(end - 1)) end--;
    const last = end - 1;
    if (!words.isContent(last) || words.is(end, ATTACHED)) return undefined;
    const isAdjective = words.is(last, ADJECTIVAL) || (words.cell(last, USAGE) & (VERBAL | NOUN_OR_ADJECTIVE)) !== 0;
    const text = `${words.text(0, end)} of ${words.text(site, to)}`;
    if (this.isAmong(last, FINDINGS)) return { text };
    if (isAdjective || !this.endsTerm(end, isClinical)) return undefined;
    if (this.isPosition(end) || this.endsTerm(end, isComplaintOrProcedure)) return { text };
    const organ = words.text(to - 1);
    return lemmaOf(organ, fold(organ)) === fold(organ) ? { text, mustBeTerm: true } : undefined;
  }

  private isPosition(word: number): boolean {
    return POSITIONS.has(this.words.text(word).toLowerCase());
  }
}
