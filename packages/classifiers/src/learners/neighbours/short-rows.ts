import { floats, ints, type SparseVector } from "@cuikit/vectors";
import { blockStarts, type Schema } from "../../dataset.js";
import { range } from "../../lists.js";
import type { RowStore } from "../../store/row-store.js";
import { sortTagged } from "../../store/sort.js";

const BITS_IN_WORD = 32;

/** How many numbers a row takes when it is written out as `ShortRows` does. */
export function writtenWidth({ arities }: Schema): number {
  let bits = 0;
  for (let f = 0; f < arities.length; f++) bits += arities[f] || BITS_IN_WORD;
  return bits / BITS_IN_WORD;
}

/**
 * A store's rows written out in full: a number for each numeric feature, and a bit for each value of a nominal one,
 * of which a missing value sets none. One more row at the end is for a query.
 */
export class ShortRows {
  /** The number of rows, and of the numbers, nominal features and words of bits in each. */
  readonly count: number;
  readonly width: number;
  readonly nominalCount: number;
  readonly wordCount: number;
  readonly numbers: Float64Array;
  readonly words: Int32Array;
  /** The rows in the order of their first number, if they have one and it is never missing. */
  readonly order: Int32Array;
  readonly isSorted: boolean;
  /** Those numbers, in that order. */
  readonly firsts: Float64Array;
  private readonly arities: readonly number[];
  /** Each feature's place among a row's numbers, and its first bit. */
  private readonly places: Int32Array;
  private readonly firstBits: Int32Array;
  private readonly emptyWords: Int32Array;

  constructor(store: RowStore) {
    const { arities, rows } = store;
    this.arities = arities;
    this.places = blockStarts(arities, (arity) => Number(arity === 0));
    this.firstBits = blockStarts(arities, (arity) => arity);
    this.wordCount = Math.ceil(this.firstBits[arities.length] / BITS_IN_WORD);
    this.emptyWords = ints(this.wordCount);
    for (let f = 0; f < arities.length; f++) if (arities[f] > 0) flip(this.emptyWords, 0, this.firstBits[f]);
    this.count = rows.length;
    this.width = this.places[arities.length];
    this.nominalCount = arities.length - this.width;
    this.numbers = floats((rows.length + 1) * this.width);
    this.words = ints((rows.length + 1) * this.wordCount);
    for (let row = 0; row < rows.length; row++) this.write(rows[row], row);
    const firsts = floats(rows.length);
    for (let row = 0; row < rows.length; row++)
      firsts[row] = this.width > 0 ? this.numbers[row * this.width] : Number.NaN;
    this.firsts = firsts;
    this.order = range(rows.length, ints(rows.length));
    this.isSorted = !firsts.includes(Number.NaN);
    if (this.isSorted) sortTagged(firsts, this.order, 0, rows.length);
  }

  write({ indices, values }: SparseVector, row: number): void {
    const { arities, places, firstBits, numbers, words, wordCount, width } = this;
    for (let j = 0; j < width; j++) numbers[row * width + j] = 0;
    for (let w = 0; w < wordCount; w++) words[row * wordCount + w] = this.emptyWords[w];
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      if (arities[f] === 0) numbers[row * width + places[f]] = values[k];
      else {
        flip(words, row * wordCount, firstBits[f]);
        if (values[k] >= 0) flip(words, row * wordCount, firstBits[f] + (values[k] | 0));
      }
    }
  }
}

function flip(words: Int32Array, start: number, bit: number): void {
  words[start + (bit >> 5)] ^= 1 << bit;
}
