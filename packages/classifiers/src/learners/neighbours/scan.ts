import { floats, ints, type SparseVector } from "@cuikit/vectors";
import { lowerBound } from "../../lists.js";
import type { RowStore } from "../../store/row-store.js";
import type { TrainingSet } from "../../store/training-set.js";
import type { Ballot, Search } from "./ballot.js";
import { scaleTo } from "./ranges.js";
import { ShortRows } from "./short-rows.js";

/**
 * Squared Euclidean distances, row by row, for few features. Nominal ones are compared first, 32 values at a time.
 * Where rows are in the order of their first number, the scan goes outward from the query until that number alone is
 * too far (Friedman, Baskett and Shustek, 1975).
 */
export class ScanSearch implements Search {
  private readonly rows: ShortRows;
  /** The weight of each of the rows: 0 for those outside the training set. */
  private weights: Float64Array;
  private readonly lows: Float64Array;
  private readonly spans: Float64Array;
  /**
   * The rows' numbers, and then the query's, scaled to their range. Each is an interval's middle and its radius, which
   * is 0 unless the value is missing. A distance is that between the far ends.
   */
  private readonly intervals: Float64Array;
  /** For each number, the rows of the store where it is least and greatest. */
  private readonly lowRows: Int32Array;
  private readonly highRows: Int32Array;

  constructor(store: RowStore) {
    this.rows = new ShortRows(store);
    this.weights = store.weights;
    this.lows = floats(this.rows.width).fill(Number.NaN);
    this.spans = floats(this.rows.width);
    this.intervals = floats(2 * this.rows.numbers.length);
    this.lowRows = ints(this.rows.width);
    this.highRows = ints(this.rows.width);
    for (let j = 0; j < this.rows.width; j++) {
      this.lowRows[j] = this.extremeRow(j, -1);
      this.highRows[j] = this.extremeRow(j, 1);
    }
  }

  /** Turns to a training set of the store. Only the features whose range differs from the last one's are scaled anew. */
  among(data: TrainingSet): this {
    const weights = data.storeWeights();
    const { width, count } = this.rows;
    this.weights = weights;
    for (let j = 0; j < width; j++) {
      const low = this.extreme(j, -1);
      const high = this.extreme(j, 1);
      if (low === this.lows[j] && high - low === this.spans[j]) continue;
      this.lows[j] = low;
      this.spans[j] = high - low;
      for (let row = 0; row < count; row++) this.scale(row * width + j, j);
    }
    return this;
  }

  run(query: SparseVector, ballot: Ballot): void {
    const { numbers, firsts, isSorted, count, width } = this.rows;
    this.rows.write(query, count);
    for (let j = 0; j < width; j++) this.scale(count * width + j, j);
    const middle = isSorted && !Number.isNaN(numbers[count * width]) ? lowerBound(firsts, numbers[count * width]) : 0;
    this.scan(middle, 1, ballot);
    this.scan(middle - 1, -1, ballot);
  }

  /** A number's greatest (1) or least (−1) training value. Most training sets have the row that holds the store's. */
  private extreme(j: number, sign: number): number {
    const { numbers, width } = this.rows;
    let row = (sign > 0 ? this.highRows : this.lowRows)[j];
    if (row >= 0 && this.weights[row] === 0) row = this.extremeRow(j, sign);
    return row < 0 ? -sign * Infinity : numbers[row * width + j];
  }

  /** The row with that value, or −1 if none is known. */
  private extremeRow(j: number, sign: number): number {
    const { weights } = this;
    const { numbers, width, count } = this.rows;
    let found = -1;
    for (let row = 0, at = j, most = -Infinity; row < count; row++, at += width) {
      const value = sign * numbers[at];
      if (!(value > most && weights[row] > 0)) continue;
      most = value;
      found = row;
    }
    return found;
  }

  private scale(at: number, j: number): void {
    const value = scaleTo(this.lows[j], this.spans[j], this.rows.numbers[at]);
    const isMissing = Number.isNaN(value);
    this.intervals[2 * at] = isMissing ? 0.5 : value;
    this.intervals[2 * at + 1] = isMissing ? 0.5 : 0;
  }

  /** Offers the ballot the rows within its limit, from the place `from` on. */
  private scan(from: number, step: number, ballot: Ballot): void {
    const { intervals, weights } = this;
    const { order, isSorted, count, words, wordCount, nominalCount } = this.rows;
    const width = this.rows.width << 1;
    const query = Math.imul(count, width);
    const end = intervals.length;
    const isLed = isSorted && intervals[query + 1] === 0;
    const queryWords = Math.imul(count, wordCount);
    let { limit } = ballot;
    for (let at = from | 0; at >= 0 && at < order.length; at = (at + step) | 0) {
      const row = order[at];
      let i = Math.imul(row, width);
      const lead = isLed ? intervals[i] - intervals[query] : 0;
      if (lead * lead > limit) break;
      let alike = 0;
      for (let w = 0; w < wordCount; w++) {
        alike = (alike + bitCount(words[(Math.imul(row, wordCount) + w) | 0] & words[(queryWords + w) | 0])) | 0;
      }
      let distance = (nominalCount - alike) | 0;
      if (distance > limit || weights[row] === 0) continue;
      for (let j = query; j < end && distance <= limit; j = (j + 2) | 0, i = (i + 2) | 0) {
        const gap = Math.abs(intervals[i] - intervals[j]) + (intervals[i | 1] + intervals[j | 1]);
        distance += gap * gap;
      }
      if (distance <= limit) {
        ballot.offer(row, distance);
        limit = ballot.limit;
      }
    }
  }
}

export function scanSearchOf(store: RowStore): ScanSearch {
  return new ScanSearch(store);
}

function bitCount(word: number): number {
  const pairs = (word - ((word >> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
