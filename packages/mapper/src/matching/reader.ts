/** From a wording to its candidate concepts. Nothing here looks at the words around it, so results are cached. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { IntList, Vocabulary } from "@cuikit/vectors";
import type { Candidates } from "../match.js";
import { SpellingKey, VariantKey } from "../terms/keys.js";
import { Kind } from "../terms/kinds.js";
import { ENDING_BITS, POSSESSIVE } from "../terms/shape.js";
import type { Entry } from "../terms/table.js";
import type { TermIndex } from "../terms/term-index.js";
import { ADJECTIVAL, EXACT, LEMMA_HIGH, MISSPELT, scramble } from "../words/lexicon.js";
import { isOrdinary } from "../words/ordinary.js";
import { ATTACHED, type Words } from "../words/words.js";
import type { Additions } from "./additions.js";
import { countNounSenses } from "./count-nouns.js";
import { PairCache } from "./pair-cache.js";
import { inAnotherCase, weighedByPlausibility } from "./plausibility.js";
import { predicateSenses } from "./predicates.js";
import { type Reading, readingOf, type Traits } from "./reading.js";
import { resemblesAny } from "./resemblance.js";
import { asDerived, merged, type Sense, scaled, share, toCandidates, totalPrior } from "./senses.js";
import { isShouted } from "./shouting.js";
import { isListed, kindOf, Wording } from "./spelling.js";
import { variantSenses } from "./variants.js";

export interface ReaderOptions {
  /** Whether only listed terms count. */
  readonly plain?: boolean;
  readonly accepts?: (concept: number) => boolean;
  /** They have the last word on a wording's senses. */
  readonly additions?: Additions;
}

/** Stands for the reading of a form that has not come up yet. */
const UNREAD = readingOf({}, []);
const MAX_CACHED = 200_000;
/** "alcoholics", but not "nervous". */
const PLURAL = /[^u]s$/i;
const MISSPELT_PRIOR = 0.8;
/** The weight of each kind of derived wording, alone and beside better ones, where the listed terms together weigh 1. */
const DERIVED_WEIGHTS = [
  { kind: Kind.Unqualified, alone: 0.6, beside: 0.3 },
  { kind: Kind.Head, alone: 0.65, beside: 0 },
  { kind: Kind.Shortened, alone: 0.65, beside: 0 },
  { kind: Kind.Eponym, alone: 0.7, beside: 0 },
  { kind: Kind.UsualHead, alone: 0.6, beside: 0.8 },
];

export class Reader {
  private readonly cache = new PairCache<Reading | null>(MAX_CACHED);
  private readonly bySense = new PairCache<Reading>(MAX_CACHED);
  private readonly priorNumbers = new Map<number, number>();
  /** The readings of single words by form, for each numbering of forms. */
  private readonly byForm = new WeakMap<Vocabulary, (Reading | undefined)[]>();
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  constructor(
    private readonly kb: KnowledgeBase,
    private readonly index: TermIndex,
    private readonly options: ReaderOptions,
  ) {}

  warm(reads: number): void {
    this.cache.warm(reads);
  }

  /** `read` for each of some words. Its loops are short, so that their reads of memory overlap. */
  readWords(words: Words, { data: places, length }: IntList): (Reading | undefined)[] {
    const { token, tokens } = words;
    const { form } = tokens;
    const known = this.knownFor(tokens.forms);
    const readings = new Array<Reading | undefined>(length);
    for (let i = 0; i < length; i++) readings[i] = known[form[token[places[i]]]];
    for (let i = 0; i < length; i++) {
      const word = places[i];
      if (isShouted(words, word, word + 1)) readings[i] = this.read(words, word, word + 1);
      else if (readings[i]?.senses === UNREAD.senses) {
        const own = form[token[word]];
        if (known[own] === UNREAD) known[own] = this.interpret(new Wording(words, word, word + 1, false));
        readings[i] = known[own];
      }
    }
    return readings;
  }

  private knownFor(forms: Vocabulary): (Reading | undefined)[] {
    const known = this.byForm.get(forms) ?? [];
    if (known.length === 0) this.byForm.set(forms, known);
    while (known.length < forms.size) known.push(UNREAD);
    return known;
  }

  read(words: Words, from: number, to: number): Reading | undefined {
    const shouted = isShouted(words, from, to);
    const { cells, row, flags } = words;
    let exact = shouted ? 1 : 0;
    let lemmas = 0;
    for (let word = from; word < to; word++) {
      // The key holds all that a reading depends on, or an answer would depend on which wording came first.
      const joint = word > from ? (flags[word] & ATTACHED) + Number(words.followsSlash(word)) : 0;
      exact = scramble(exact + cells[row[word] + EXACT] + joint);
      lemmas = (Math.imul(lemmas, 31) + cells[row[word] + LEMMA_HIGH]) | 0;
    }
    let reading = this.cache.get(exact, lemmas);
    if (reading === undefined) {
      const wording = new Wording(words, from, to, shouted);
      reading = (shouted ? this.interpretShouted(wording) : this.interpret(wording)) ?? null;
      this.cache.add(exact, lemmas, reading);
    }
    return reading ?? undefined;
  }

  /** Whether two readings have concepts of the same semantic group. */
  areAlike(a: Reading, b: Reading): boolean {
    const [first, second] = [a, b].map(({ senses }) =>
      senses.flatMap(({ concept }) => this.kb.conceptAt(concept).semanticGroups),
    );
    return first.some((group) => second.includes(group));
  }

  isBodyPart({ concept }: Sense): boolean {
    return this.kb.conceptAt(concept).semanticGroups.includes("ANAT");
  }

  /** The reading of a listed short form, narrowed to the concepts that its long form loosely names, if any. */
  readAsDefined(words: Words, from: number, to: number, longForm: string): Reading | undefined {
    const reading = this.read(words, from, to);
    const { kb } = this;
    const senses = reading?.senses.filter(({ concept }) => resemblesAny(longForm, kb.terms(kb.conceptAt(concept).id)));
    if (reading === undefined || !senses?.length) return undefined;
    const meant = scaled(senses, 1 / totalPrior(senses));
    return readingOf(reading, meant, this.candidatesOf(meant));
  }

  /** The candidates among `senses` that pass the filter. Listed ones share the priors of those that do not. */
  candidatesOf(senses: readonly Sense[]): Candidates | undefined {
    const { accepts } = this.options;
    if (accepts === undefined) return toCandidates(senses);
    const kept = senses.filter(({ concept }) => accepts(concept));
    const anyListed = kept.some(({ derived }) => !derived);
    return toCandidates(anyListed ? scaled(kept, totalPrior(senses) / totalPrior(kept)) : kept);
  }

  /** Among capitals, an everyday word is read as in lower case. Failing that, it may be the acronym that it spells. */
  private interpretShouted(wording: Wording): Reading | undefined {
    const { words, from, to } = wording;
    const { plain, additions } = this.options;
    if (plain || this.index.inCapitals || to - from > 1 || !isOrdinary(words.text(from)))
      return this.interpret(wording);
    const asWord = additions?.longFormOf(wording) === undefined ? this.interpret(wording.inLowerCase()) : undefined;
    if (asWord !== undefined) return asWord;
    const asAcronym = this.interpret(wording);
    return asAcronym && readingOf({ ...asAcronym, mayBeWord: true }, asAcronym.senses, asAcronym.candidates);
  }

  private interpret(wording: Wording): Reading | undefined {
    const { words, from, to } = wording;
    const { plain, additions } = this.options;
    const approximate = (wording.flags & MISSPELT) !== 0;
    if (plain && approximate) return undefined;
    const spelt = this.index.table.get(this.spelling.of(words, from, to));
    const entries = wording.select(spelt, this.index.inCapitals);
    let found = this.speltSenses(entries);
    const isVariant = found.length === 0;
    const isAdjective = !plain && to - from === 1 && words.is(from, ADJECTIVAL);
    if (!plain) {
      if (isVariant || isAdjective)
        found = merged(found, variantSenses(this.kb, this.index.table, wording, this.variant.of(words, from, to)));
      found = weighedByPlausibility(this.kb, wording, found, wording.isAcronymIn(entries, this.index.inCapitals));
      if (found.length === 0 && !approximate) found = inAnotherCase(this.kb, wording, spelt);
    }
    if (approximate) found = asDerived(found, MISSPELT_PRIOR);
    const revised = additions?.revise(wording, found);
    if (revised === undefined && found.length === 0) return undefined;
    const senses = revised ?? found;
    const longForm = revised && additions?.longFormOf(wording);
    const traits = {
      isVariant: isVariant && revised === undefined,
      approximate,
      isEponym: revised === undefined && entries.length > 0 && entries.every((entry) => kindOf(entry) === Kind.Eponym),
      likely: !isVariant || senses.length === 0 || totalPrior(senses) >= 0.5,
      isPossessive: entries.some(({ detail }) => detail & POSSESSIVE),
      mayBeWord: wording.onlyFunctionWords && found.length === 0 && longForm === undefined,
      longForm,
    };
    let counted = plain ? undefined : countNounSenses(spelt, found);
    if (counted !== undefined && revised !== undefined)
      counted = countNounSenses(spelt, additions?.revise(wording, found, true) ?? found);
    const predicated =
      isAdjective && senses.length > 1 && !PLURAL.test(words.text(from)) ? predicateSenses(this.kb, senses) : undefined;
    if (counted === undefined && predicated === undefined) return this.shared(traits, senses);
    const asCountNoun = counted && readingOf(traits, counted, this.candidatesOf(counted));
    const asPredicate = predicated && readingOf(traits, predicated, this.candidatesOf(predicated));
    const isPlural = !entries.some((entry) => isListed(entry) && ((entry.detail ^ wording.shape) & ENDING_BITS) === 0);
    if (isPlural && asCountNoun !== undefined && asPredicate === undefined) return asCountNoun;
    return readingOf(traits, senses, this.candidatesOf(senses), asCountNoun, asPredicate);
  }

  /** Most wordings have one sense, and many the same one. Sharing their reading keeps more of them in the cache. */
  private shared(traits: Traits, senses: readonly Sense[]): Reading {
    if (senses.length !== 1 || traits.longForm !== undefined)
      return readingOf(traits, senses, this.candidatesOf(senses));
    const [{ concept, prior, derived }] = senses;
    const { isVariant, approximate, isEponym, likely, isPossessive, mayBeWord } = traits;
    const bits =
      +derived | (+isVariant << 1) | (+approximate << 2) | (+isEponym << 3) | (+likely << 4) | (+isPossessive << 5);
    const priorNumber = this.priorNumbers.get(prior) ?? this.priorNumbers.set(prior, this.priorNumbers.size).size - 1;
    const key = bits | (+mayBeWord << 6) | (priorNumber << 7);
    const known = this.bySense.get(scramble(concept), key);
    if (known !== undefined) return known;
    const reading = readingOf(traits, senses, this.candidatesOf(senses));
    this.bySense.add(scramble(concept), key, reading);
    return reading;
  }

  private speltSenses(entries: readonly Entry[]): readonly Sense[] {
    const conceptsOf = (some: readonly Entry[]): number[] => some.map(({ value }) => value);
    const listed = entries.filter(isListed);
    let senses: readonly Sense[] = share(conceptsOf(listed), 1, false);
    if (this.options.plain || listed.length === entries.length) return senses;
    for (const { kind, alone, beside } of DERIVED_WEIGHTS) {
      const concepts = conceptsOf(entries.filter((entry) => kindOf(entry) === kind));
      const weight = senses.length > 0 ? beside : alone;
      if (weight > 0) senses = merged(senses, share(concepts, weight, true));
    }
    return senses;
  }
}
