import type { SparseVector } from "@cuikit/vectors";
import { lowerBound } from "../../lists.js";
import { floats } from "../../pool.js";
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
  private distance = Number.NaN;

  constructor(store: RowStore) {
    this.rows = new ShortRows(store);
    this.weights = store.weights;
    this.lows = floats(this.rows.width).fill(Number.NaN);
    this.spans = floats(this.rows.width);
    this.intervals = floats(2 * this.rows.numbers.length);
  }

  /** Turns to a training set of the store. Only the features whose range differs from the last one's are scaled anew. */
  among(data: TrainingSet): this {
    const weights = data.storeWeights();
    const { numbers, width, count } = this.rows;
    this.weights = weights;
    for (let j = 0; j < width; j++) {
      let low = Infinity;
      let high = -Infinity;
      for (let row = 0, at = j; row < count; row++, at += width) {
        const value = numbers[at];
        if (value < low && weights[row] > 0) low = value;
        if (value > high && weights[row] > 0) high = value;
      }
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
    this.scan(middle, count, 1, ballot);
    this.scan(middle - 1, -1, -1, ballot);
  }

  private scale(at: number, j: number): void {
    const value = scaleTo(this.lows[j], this.spans[j], this.rows.numbers[at]);
    const isMissing = Number.isNaN(value);
    this.intervals[2 * at] = isMissing ? 0.5 : value;
    this.intervals[2 * at + 1] = isMissing ? 0.5 : 0;
  }

  private scan(from: number, to: number, step: number, ballot: Ballot): void {
    for (let at = this.nextNear(from, to, step, ballot); at !== to; at = this.nextNear(at + step, to, step, ballot)) {
      ballot.offer(this.rows.order[at], this.distance);
    }
  }

  /** The place of the next row that is within the ballot's limit, or else `to`. It leaves the row's `distance`. */
  private nextNear(from: number, to: number, step: number, { limit }: Ballot): number {
    const { intervals, weights } = this;
    const { order, isSorted, count, words, wordCount, nominalCount } = this.rows;
    const width = this.rows.width << 1;
    const query = Math.imul(count, width);
    const isLed = isSorted && intervals[query + 1] === 0;
    const queryWords = Math.imul(count, wordCount);
    for (let at = from; at !== to; at = (at + step) | 0) {
      const row = order[at];
      let i = Math.imul(row, width);
      const lead = isLed ? intervals[i] - intervals[query] : 0;
      if (lead * lead > limit) break;
      let alike = 0;
      for (let w = 0; w < wordCount; w++) {
        alike = (alike + bitCount(words[(Math.imul(row, wordCount) + w) | 0] & words[(queryWords + w) | 0])) | 0;
      }
      let distance = nominalCount - alike;
      if (distance > limit) continue;
      for (let j = query; j < intervals.length; j = (j + 2) | 0, i = (i + 2) | 0) {
        const gap = Math.abs(intervals[i] - intervals[j]) + (intervals[i | 1] + intervals[j | 1]);
        distance += gap * gap;
      }
      if (distance <= limit && weights[row] > 0) {
        this.distance = distance;
        return at;
      }
    }
    return to;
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
