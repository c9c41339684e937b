/** The compiled form of a vocabulary's terms, stored in the knowledge base. */
import { tokenize } from "@cuikit/text";
import type { ConceptEntry, KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, nest, unnest, Vocabulary } from "@cuikit/vectors";
import { ARTICLE, COMMA, Lexicon, PREPOSITION, SYMBOL } from "../words/lexicon.js";
import { isSpellable, type KnownWords, slipHash } from "../words/speller.js";
import { Words } from "../words/words.js";
import { derivedWordings } from "./derived.js";
import { HeadFinder } from "./heads.js";
import { type Key, pairOf, SpellingKey, VariantKey } from "./keys.js";
import { Kind } from "./kinds.js";
import { POSSESSIVE, shapeOf } from "./shape.js";
import { IS_PREFIX, TermTable, TermTableBuilder } from "./table.js";

/** Raise it with any change to lemmas, roots, keys, shapes or kinds. */
const VERSION = 7;
const KEYS_PER_CONCEPT = 16;
/** Longer terms, in words, are left out. */
export const LONGEST_TERM = 64;

export interface TermIndex {
  readonly table: TermTable;
  /** All words in terms and definitions. */
  readonly known: KnownWords;
  /** Whether most terms are written in capitals, so that capitals are no sign of an acronym. */
  readonly inCapitals: boolean;
}

/** Adds wordings to a table under both their keys. */
export class TermWriter {
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();
  /** The current value's entries, since its terms are often permutations of each other. */
  private readonly written = new Set<number>();
  private value = -1;

  constructor(
    private readonly table: TermTableBuilder,
    readonly words: Words,
  ) {}

  addSpelling(text: string, value: number, kind: Kind): void {
    const words = this.words.read(tokenize(text));
    if (words.count === 0 || words.count > LONGEST_TERM) return;
    this.spelling.reset();
    for (let word = 0; word < words.count; word++) {
      if (word > 0) this.table.mark(this.spelling.low, IS_PREFIX);
      this.spelling.add(words.cells, words.row[word]);
    }
    this.add(
      this.spelling,
      value,
      shapeOf(words, 0, words.count) | kind | (words.possessiveAfter(words.count - 1) > 0 ? POSSESSIVE : 0),
    );
  }

  /** Adds the variant key of the wording that was last spelt. */
  addVariant(value: number): void {
    const { words } = this;
    const key = this.variant.of(words, 0, words.count, COMMA);
    if (key === undefined || (words.count === 1 && words.text(0).length < SHORTEST_ROOT)) return;
    this.add(key, value, Kind.Variant);
    const { cells, row } = words;
    for (let word = 1; word < words.count; word++) {
      if (words.is(word, SYMBOL | PREPOSITION | ARTICLE)) continue;
      for (let other = 0; other < word; other++) this.table.mark(pairOf(cells, row[word], row[other]), IS_PREFIX);
    }
  }

  private add(key: Key, value: number, detail: number): void {
    if (value !== this.value) this.written.clear();
    this.value = value;
    const identity = (key.high >>> 0) * 2 ** 21 + ((key.low ^ Math.imul(detail, 0x9e3779b1)) >>> 11);
    if (this.written.has(identity)) return;
    this.written.add(identity);
    this.table.add(key, value, detail);
  }
}

const SHORTEST_ROOT = 4;

function addConcept(writer: TermWriter, heads: HeadFinder, concept: ConceptEntry): void {
  const { words } = writer;
  for (const { text } of concept.terms) {
    writer.addSpelling(text, concept.index, Kind.Listed);
    writer.addVariant(concept.index);
    heads.addUses(words, concept, true);
    if (text === concept.name) heads.addName(words, concept);
  }
  for (const { text } of concept.definitions) heads.addUses(words.read(tokenize(text)), concept, false);
  for (const { text, kind } of derivedWordings(concept)) {
    writer.addSpelling(text, concept.index, kind);
    if (kind === Kind.Uninverted || (kind === Kind.Shortened && words.count > 1)) writer.addVariant(concept.index);
  }
}

function build(kb: KnowledgeBase): Arrays {
  const table = new TermTableBuilder(kb.size * KEYS_PER_CONCEPT);
  const lemmas = new Vocabulary();
  const writer = new TermWriter(table, new Words(new Lexicon({ lemmas })));
  const heads = new HeadFinder();
  let capitalsLead = 0;
  for (const concept of kb.entries()) {
    addConcept(writer, heads, concept);
    for (const { text } of concept.terms) if (text.length > 7) capitalsLead += /[a-z]/.test(text) ? -1 : 1;
  }
  for (const { word, concept } of heads.find(kb, lemmas)) {
    writer.addSpelling(word, concept, Kind.Head);
    if (kb.findByTerm(word).length === 0) writer.addVariant(concept);
  }
  for (const lemma of lemmas) if (isSpellable(lemma)) table.mark(slipHash(lemma), IS_PREFIX);
  return {
    ...nest("terms", table.build()),
    ...nest("lemmas", lemmas.toArrays()),
    inCapitals: Uint8Array.of(capitalsLead > 0 ? 1 : 0),
  };
}

export function termIndexOf(kb: KnowledgeBase): TermIndex {
  const arrays = kb.index("matcher", VERSION, () => build(kb));
  const table = new TermTable(unnest("terms", arrays));
  const lemmas = Vocabulary.fromArrays(unnest("lemmas", arrays));
  return {
    table,
    known: { has: (lemma) => lemmas.idOf(lemma) >= 0, mayHaveSlip: (hash) => (table.marksOf(hash) & IS_PREFIX) !== 0 },
    inCapitals: arrays.inCapitals[0] === 1,
  };
}
