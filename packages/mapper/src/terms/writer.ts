import { tokenize } from "@cuikit/text";
import { ARTICLE, COMMA, COMPOUND, PREPOSITION, ROOT_LOW, SITE_LOW, SYMBOL } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { type Key, pairOf, SpellingKey, VariantKey } from "./keys.js";
import { Kind } from "./kinds.js";
import { POSSESSIVE, shapeOf } from "./shape.js";
import { IS_PREFIX, type TermTableBuilder } from "./table.js";

/** Longer terms, in words, are left out. */
export const LONGEST_TERM = 64;
/** A shorter word has no variants. */
const SHORTEST_WORD = 4;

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
    if (key === undefined || (words.count === 1 && words.text(0).length < SHORTEST_WORD)) return;
    this.add(key, value, Kind.Variant);
    const roots: number[] = [];
    for (let word = 0; word < words.count; word++) {
      if (word > 0 && words.is(word, SYMBOL | PREPOSITION | ARTICLE)) continue;
      if (words.is(word, COMPOUND)) this.markPairs(roots, words.cell(word, SITE_LOW));
      this.markPairs(roots, words.cell(word, ROOT_LOW));
    }
  }

  /** Marks the pairs of a root with those before it, and joins them. */
  private markPairs(roots: number[], root: number): void {
    for (const other of roots) this.table.mark(pairOf(root, other), IS_PREFIX);
    roots.push(root);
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
