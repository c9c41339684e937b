/** The two 64-bit keys under which a phrase is looked up. Both grow word by word, as a scan extends a match. */
import {
  ARTICLE,
  CLASSIFIER,
  CONJUNCTION,
  DESIGNATOR,
  LEADS,
  LEMMA_HIGH,
  LEMMA_LOW,
  PREPOSITION,
  ROOT_HIGH,
  ROOT_LOW,
  rootKey,
  SHIFT_HIGH,
  SHIFT_LOW,
  SITE_HIGH,
  SITE_LOW,
  STOP,
  SYMBOL,
  scramble,
} from "../words/lexicon.js";
import { BROADER_HEADS } from "../words/roots.js";
import type { Words } from "../words/words.js";

export interface Key {
  readonly low: number;
  readonly high: number;
}

/** A hash of the lemmas' letters run together, so that "IL-2", "IL 2" and "IL2" have one key. */
export class SpellingKey implements Key {
  low = 0;
  high = 0;

  reset(): void {
    this.low = 0;
    this.high = 0;
  }

  add(cells: Int32Array, row: number): void {
    this.low = (Math.imul(this.low, cells[row + SHIFT_LOW]) + cells[row + LEMMA_LOW]) | 0;
    this.high = (Math.imul(this.high, cells[row + SHIFT_HIGH]) + cells[row + LEMMA_HIGH]) | 0;
  }

  of(words: Words, from: number, to: number): this {
    this.reset();
    for (let word = from; word < to; word++) this.add(words.cells, words.row[word]);
    return this;
  }
}

/** The most words, prepositions and articles included, in a variant. */
export const LONGEST_VARIANT = 7;
const HEAD_WEIGHT = 0x9e3779b2 | 0;

/**
 * A hash of a noun phrase's head and of its other roots in any order, so that "lung cancer", "cancer of the lung",
 * "Cancer, Lung" and "pulmonary tumors" have one key, and "tumor cell" and "cell tumor" have two. A number or letter
 * stays bound to the word before it.
 */
export class VariantKey implements Key {
  low = 0;
  high = 0;
  /** The head's row, or -1. */
  head = -1;
  /** Whether a preposition, an inverting comma or a leading participle has been passed, which fixes the head. */
  turned = false;
  private sumLow = 0;
  private sumHigh = 0;
  private last = 0;

  reset(): void {
    this.sumLow = 0;
    this.sumHigh = 0;
    this.last = 0;
    this.head = -1;
    this.turned = false;
  }

  /** Passes the comma of an inverted term. */
  turn(): void {
    this.turned = true;
    this.last = 0;
  }

  /** Adds a word, or returns false when no noun phrase goes on with it. */
  add(cells: Int32Array, row: number, flags: number): boolean {
    if (flags & DESIGNATOR) {
      this.sumLow = (this.sumLow + scramble(cells[row + ROOT_LOW] ^ this.last)) | 0;
      this.sumHigh = (this.sumHigh + scramble(cells[row + ROOT_HIGH] + this.last)) | 0;
    } else if (flags & CONJUNCTION) {
      this.sumLow = (this.sumLow + cells[row + ROOT_LOW]) | 0;
      this.last = 0;
      return true;
    } else if (flags & (STOP | SYMBOL)) {
      if (flags & ARTICLE) return this.turned && this.last === 0;
      if (!(flags & PREPOSITION) || this.turned || this.head < 0) return false;
      this.turn();
      return true;
    } else {
      this.sumLow = (this.sumLow + cells[row + ROOT_LOW] + cells[row + SITE_LOW]) | 0;
      this.sumHigh = (this.sumHigh + cells[row + ROOT_HIGH] + cells[row + SITE_HIGH]) | 0;
      const leads = (flags & LEADS) !== 0 && this.head < 0;
      if (!this.turned && !(flags & CLASSIFIER)) this.head = row;
      this.turned ||= leads;
    }
    this.last = cells[row + ROOT_LOW];
    if (this.head < 0) return true;
    this.low = (this.sumLow + Math.imul(cells[this.head + ROOT_LOW], HEAD_WEIGHT)) | 0;
    this.high = (this.sumHigh + Math.imul(cells[this.head + ROOT_HIGH], HEAD_WEIGHT)) | 0;
    return true;
  }

  /** Whether the words so far make a whole phrase. */
  get isComplete(): boolean {
    return this.head >= 0 && this.last !== 0;
  }

  /** Whether there is more to the phrase than its head's root. */
  hasModifier(cells: Int32Array): boolean {
    return this.sumLow !== cells[this.head + ROOT_LOW];
  }

  /** The key of these words, or `undefined` where they are no plain noun phrase. */
  of(words: Words, from: number, to: number, turnsAt = 0): this | undefined {
    this.reset();
    if (to - from > LONGEST_VARIANT) return undefined;
    for (let word = from; word < to; word++) {
      if (words.is(word, turnsAt)) this.turn();
      else if (!this.add(words.cells, words.row[word], words.flags[word])) return undefined;
    }
    return this.isComplete ? this : undefined;
  }

  /** The key that the phrase would have if its head's root were `root`. */
  withHead(cells: Int32Array, root: Key): Key {
    return {
      low: (this.low + Math.imul(root.low - cells[this.head + ROOT_LOW], HEAD_WEIGHT + 1)) | 0,
      high: (this.high + Math.imul(root.high - cells[this.head + ROOT_HIGH], HEAD_WEIGHT + 1)) | 0,
    };
  }
}

const BROADER_ROOTS = new Map([...BROADER_HEADS].map(([head, broader]) => [rootKey(head).low, broader.map(rootKey)]));

/** The keys of a phrase with its head replaced by broader ones, best first: "renal damage" as "kidney disease". */
export function broaderKeys(cells: Int32Array, key: VariantKey): Key[] {
  return (BROADER_ROOTS.get(cells[key.head + ROOT_LOW]) ?? []).map((root) => key.withHead(cells, root));
}

/** A hash of two words' roots, in either order. A table marks as a prefix each pair that some variant has. */
export const pairOf = (root: number, otherRoot: number): number => (root + otherRoot) | 0;

/** The low half of the spelling key of two words. */
export function startOf(cells: Int32Array, row: number, nextRow: number): number {
  return (Math.imul(cells[row + LEMMA_LOW], cells[nextRow + SHIFT_LOW]) + cells[nextRow + LEMMA_LOW]) | 0;
}
