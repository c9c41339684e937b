/**
 * Finds the stretches of several words that the table has. The marks give a short list, and the table is then asked
 * about all of it at once, so that its reads of memory overlap.
 */
import { IntList } from "@cuikit/vectors";
import { type Key, LONGEST_VARIANT, pairOf, SpellingKey, VariantKey } from "../terms/keys.js";
import { IS_KEY, IS_PREFIX, KeyList } from "../terms/table.js";
import type { Tables } from "../terms/tables.js";
import { LONGEST_TERM } from "../terms/writer.js";
import { ARTICLE, ROOT_LOW } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { mayJoin, OPENING_BITS, Openings, PAIRED, PAIRS_FREELY, SPELT, TURNED } from "./openings.js";

/** The integers of a phrase: its first word, its end, and one of the three ways in which it was found. */
export const PHRASE_WIDTH = 3;
export const AS_SPELT = 0;
const AS_VARIANT = 1;
/** The table has it with a broader head, whatever it says of the phrase's own key. */
const AS_NARROWER = 2;

export class PhraseSearch {
  /** In order of their first word. */
  readonly phrases: IntList = new IntList();
  private readonly keys = new KeyList();
  private readonly openings: Openings;
  private readonly spelling = new SpellingKey();
  private readonly variant = new VariantKey();

  constructor(
    private readonly tables: Tables,
    private readonly withVariants: boolean,
  ) {
    this.openings = new Openings(tables);
  }

  search(words: Words): void {
    const count = this.openings.find(words);
    const { found } = this.openings;
    const wanted = this.withVariants ? SPELT | PAIRED | TURNED : SPELT;
    this.phrases.length = 0;
    this.keys.clear();
    for (let i = 0; i < count; i++) {
      const first = found[i] >> OPENING_BITS;
      const opens = found[i] & wanted;
      if (opens & SPELT) this.listSpelt(words, first);
      if (opens & PAIRED || (opens & TURNED && this.mayPair(words, first, objectOf(words, first + 1))))
        this.listVariants(words, first);
    }
    this.keepKnown();
  }

  /** Whether some variant may have both words. */
  mayPair(words: Words, word: number, other: number): boolean {
    return this.mayPairWith(words, word, words.cell(other, ROOT_LOW), words.flags[other]);
  }

  /** `mayPair`, given the other word's root and flags. */
  mayPairWith(words: Words, word: number, root: number, flags: number): boolean {
    if ((words.flags[word] | flags) & PAIRS_FREELY) return true;
    return (this.tables.marksOf(pairOf(words.cell(word, ROOT_LOW), root)) & IS_PREFIX) !== 0;
  }

  private listSpelt({ cells, row, flags, count }: Words, from: number): void {
    const { tables, spelling } = this;
    const limit = Math.min(count, from + LONGEST_TERM);
    spelling.reset();
    spelling.add(cells, row[from]);
    for (let to = from + 2; to <= limit; to++) {
      spelling.add(cells, row[to - 1]);
      const marks = tables.marksOf(spelling.low);
      if (marks & IS_KEY) this.list(from, to, AS_SPELT, spelling);
      if (((marks & IS_PREFIX) | mayJoin(flags[to - 1], flags[to])) === 0) break;
    }
  }

  private listVariants({ cells, row, flags, count }: Words, from: number): void {
    const { tables, variant } = this;
    const limit = Math.min(count, from + LONGEST_VARIANT);
    variant.reset();
    variant.add(cells, row[from], flags[from]);
    for (let last = from + 1; last < limit && variant.add(cells, row[last], flags[last]); last++) {
      if (!variant.isComplete) continue;
      if (tables.hasBroader(cells, variant)) this.list(from, last + 1, AS_NARROWER, variant);
      else if (tables.marksOf(variant.low) & IS_KEY) this.list(from, last + 1, AS_VARIANT, variant);
    }
  }

  private list(from: number, to: number, how: number, key: Key): void {
    this.phrases.push(from);
    this.phrases.push(to);
    this.phrases.push(how);
    this.keys.push(key);
  }

  /** Drops the phrases that the table lacks, and the variants that are spelt as terms too. */
  private keepKnown(): void {
    const { data, length } = this.phrases;
    const known = this.tables.hasEach(this.keys);
    let kept = 0;
    let first = -1;
    let speltLengths = 0;
    for (let at = 0, i = 0; at < length; at += PHRASE_WIDTH, i++) {
      const from = data[at];
      const to = data[at + 1];
      const how = data[at + 2];
      if (known[i] === 0 && how !== AS_NARROWER) continue;
      if (from !== first) speltLengths = 0;
      first = from;
      const bit = to - from <= LONGEST_VARIANT ? 1 << (to - from) : 0;
      if (how === AS_SPELT) speltLengths |= bit;
      else if (speltLengths & bit) continue;
      data[kept++] = from;
      data[kept++] = to;
      data[kept++] = how;
    }
    this.phrases.length = kept;
  }
}

/** The word that a preposition governs, past any article. */
const objectOf = ({ flags }: Words, preposition: number): number =>
  preposition + (flags[preposition + 1] & ARTICLE ? 2 : 1);
