/** Wordings that come from the user and not from the vocabulary: abbreviations and what was learned from links. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import { Vocabulary } from "@cuikit/vectors";
import { checkLearned, type LearnedLinks, type LearnedTerm } from "../learning/learned-links.js";
import { broaderKeys, SpellingKey, VariantKey } from "../terms/keys.js";
import { Kind } from "../terms/kinds.js";
import { type Entry, TermTable, TermTableBuilder } from "../terms/table.js";
import { TermWriter } from "../terms/writer.js";
import { Lexicon } from "../words/lexicon.js";
import { Words } from "../words/words.js";
import { Sense, scaled } from "./senses.js";
import { kindOf, type Wording } from "./spelling.js";
import type { Meaning } from "./user-abbreviations.js";

/** The vocabulary's own priors weigh as much as this many documents. */
const VOCABULARY_WEIGHT = 0.6;
/** A new synonym starts with this weight against it. */
const DOUBT = 0.2;
const VARIANT_PRIOR = 0.85;

/** A short form in lower case also stands for its other cases, unless the list gives those a meaning of their own. */
function withCases<T>(abbreviations: ReadonlyMap<string, T>): Map<string, T> {
  const others = [...abbreviations].flatMap(([short, meaning]) => {
    const cases =
      short === short.toLowerCase() ? [short.toUpperCase(), short.replace(/^./, (first) => first.toUpperCase())] : [];
    return cases.map((spelling) => [spelling, meaning] as const);
  });
  return new Map([...others, ...abbreviations]);
}

export class Additions {
  readonly table: TermTable;
  /** Their words, which are never taken for misspellings. */
  readonly lemmas = new Vocabulary();
  /** An entry's value counts through `meanings`, and then on through `terms`. */
  private readonly meanings: Meaning[];
  private readonly terms: readonly LearnedTerm[];

  constructor(
    private readonly kb: KnowledgeBase,
    abbreviations: ReadonlyMap<string, Meaning>,
    learned: LearnedLinks | undefined,
  ) {
    if (learned !== undefined) checkLearned(learned);
    const shortForms = withCases(abbreviations);
    this.meanings = [...shortForms.values()];
    this.terms = learned?.terms ?? [];
    const table = new TermTableBuilder(4 * (shortForms.size + this.terms.length) + 4096);
    const writer = new TermWriter(table, new Words(new Lexicon({ lemmas: this.lemmas })));
    for (const [i, short] of [...shortForms.keys()].entries()) writer.addSpelling(short, i, Kind.Listed);
    for (const [i, { term }] of this.terms.entries()) {
      writer.addSpelling(term, shortForms.size + i, Kind.Listed);
      writer.addVariant(shortForms.size + i);
    }
    this.table = new TermTable(table.build());
  }

  /** What the wording stands for, if the user's list has it. */
  longFormOf(wording: Wording): string | undefined {
    return this.meaningAmong(this.entriesOf(wording))?.longForm;
  }

  /**
   * The senses of a wording, given the vocabulary's, or `undefined` where there is nothing to add.
   * @param isMarked - Whether this use has a sign of its sense, as "a cold" has, which the counted ones may have lacked.
   */
  revise(wording: Wording, senses: readonly Sense[], isMarked = false): readonly Sense[] | undefined {
    const { words, from, to } = wording;
    const spelt = this.entriesOf(wording);
    const meaning = this.meaningAmong(spelt);
    if (meaning !== undefined) return meaning.senses;
    const termsOf = (entries: typeof spelt) => entries.map(({ value }) => this.terms[value - this.meanings.length]);
    if (spelt.length > 0) return this.reweighed(senses, termsOf(spelt), isMarked);
    const isOpen = senses.length === 0 ? to - from > 1 : senses.every(({ derived }) => derived);
    const key = isOpen ? new VariantKey().of(words, from, to) : undefined;
    if (key === undefined) return undefined;
    const keys = key.hasModifier(words.cells) ? [key, ...broaderKeys(words.cells, key)] : [key];
    const variants = keys.map((each) => this.table.get(each).filter((entry) => kindOf(entry) === Kind.Variant));
    const closest = variants.find((entries) => entries.length > 0);
    const found = closest && this.reweighed(senses, termsOf(closest), isMarked);
    return found && (senses.length > 0 ? found : scaled(found, VARIANT_PRIOR));
  }

  private meaningAmong(entries: readonly Entry[]): Meaning | undefined {
    const short = entries.find(({ value }) => value < this.meanings.length);
    return short && this.meanings[short.value];
  }

  private entriesOf(wording: Wording): Entry[] {
    return wording.select(this.table.get(new SpellingKey().of(wording.words, wording.from, wording.to)), false);
  }

  /**
   * Each concept's share of the documents, with the vocabulary's priors as a few more. A use that was not linked still
   * counts for the candidates of kinds that were never labelled. Where there is one, it says nothing about a marked use.
   */
  private reweighed(senses: readonly Sense[], terms: readonly LearnedTerm[], isMarked: boolean): Sense[] | undefined {
    const refused = new Set(terms.flatMap((term) => term.refused.map((id) => this.kb.concept(id)?.index)));
    const isExplained = isMarked && senses.some(({ concept }) => !refused.has(concept));
    const unlinked = isExplained ? 0 : terms.reduce((sum, term) => sum + term.unlinked, 0);
    const weights = new Map<number, number>();
    for (const { concept, prior } of senses) {
      weights.set(concept, prior * (VOCABULARY_WEIGHT + (refused.has(concept) ? 0 : unlinked)));
    }
    let total = unlinked + (senses.length > 0 ? VOCABULARY_WEIGHT : DOUBT);
    for (const [id, count] of terms.flatMap(({ linked }) => linked)) {
      const concept = this.kb.concept(id)?.index;
      if (concept === undefined) continue;
      weights.set(concept, (weights.get(concept) ?? 0) + count);
      total += count;
    }
    if (weights.size === 0) return undefined;
    const isListed = (concept: number): boolean => senses.some((sense) => sense.concept === concept && !sense.derived);
    return [...weights].map(([concept, weight]) => new Sense(concept, weight / total, !isListed(concept)));
  }
}
