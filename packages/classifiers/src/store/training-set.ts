import { floatsOf, ints, type SparseVector } from "@cuikit/vectors";
import { badData } from "../checks.js";
import type { Dataset, Schema } from "../dataset.js";
import { plain, range } from "../lists.js";
import { RowStore } from "./row-store.js";

/** Numbers that each of a store's rows adds to, such as counts. */
export interface Summary {
  /** The numbers for no rows. */
  empty(): Float64Array;
  add(sums: Float64Array, row: number, weight: number): void;
}

/** Training rows as lists. Each has a class and a weight above 0. */
export interface Examples extends Schema {
  readonly rows: readonly SparseVector[];
  readonly labels: readonly number[];
  readonly weights: readonly number[];
}

/**
 * The rows of a store that a model learns from: all that have a weight, but for those held out, which are a range
 * of `order`. It serves one learner, and does no work until that learner asks for the rows in some form.
 */
export class TrainingSet implements Schema {
  readonly classCount: number;
  readonly arities: number[];
  private summed?: Float64Array;

  /**
   * @param base - A set that holds out a range around this one's.
   * @param sequence - Gives the rows in the order in which they are to be learned.
   */
  constructor(
    readonly store: RowStore,
    private readonly order: Int32Array,
    private readonly start: number,
    private readonly end: number,
    private readonly base?: TrainingSet,
    private readonly sequence?: () => Int32Array,
  ) {
    this.classCount = store.classCount;
    this.arities = store.arities;
  }

  static of(data: Dataset): TrainingSet {
    return new TrainingSet(new RowStore(data), range(data.rows.length), 0, 0).checked();
  }

  /** The number of rows. */
  get size(): number {
    const { order, end } = this;
    const { weights, usable } = this.store;
    let size = usable;
    for (let at = this.start; at < end; at++) if (weights[order[at]] > 0) size--;
    return size;
  }

  checked(): this {
    if (this.size === 0) throw badData("There are no labelled rows to learn from.");
    return this;
  }

  /** Where the rows are in the store, in no set order. */
  private places(): Int32Array {
    const places = ints(this.size);
    const { order, start, end } = this;
    const { weights } = this.store;
    for (let at = 0, count = 0; at < order.length; at++) {
      if ((at < start || at >= end) && weights[order[at]] > 0) places[count++] = order[at];
    }
    return places;
  }

  /** The weight of each row of the store: 0 for those outside this set. */
  storeWeights(): Float64Array {
    const weights = floatsOf(this.store.weights);
    for (let at = this.start; at < this.end; at++) weights[this.order[at]] = 0;
    return weights;
  }

  /** The rows, in the order in which they are to be learned. */
  examples(): Examples {
    const { rows, labels, weights, classCount, arities } = this.store;
    const places = plain(this.sequence?.() ?? this.places()).filter((row) => weights[row] > 0);
    return {
      classCount,
      arities,
      rows: places.map((row) => rows[row]),
      labels: places.map((row) => labels[row]),
      weights: places.map((row) => weights[row]),
    };
  }

  /**
   * The sums over the rows, not to be changed. They go on from those of `base`, so folds share the work on the rows
   * that they have in common. Nothing is ever subtracted, so a held-out row leaves not even a rounding error.
   */
  sums(summary: Summary): Float64Array {
    if (this.summed) return this.summed;
    const { base } = this;
    const sums = base ? base.passOn(summary, this.end === base.end) : summary.empty();
    this.addRows(summary, sums, base ? base.start : 0, this.start);
    this.addRows(summary, sums, this.end, base ? base.end : this.order.length);
    this.summed = sums;
    return sums;
  }

  /** Sums for a larger set to add to. The last to ask needs no copy. */
  private passOn(summary: Summary, isLast: boolean): Float64Array {
    const sums = this.sums(summary);
    if (!isLast) return floatsOf(sums);
    this.summed = undefined;
    return sums;
  }

  private addRows(summary: Summary, sums: Float64Array, from: number, to: number): void {
    const { order } = this;
    const { weights } = this.store;
    for (let at = from; at < to; at++) {
      const row = order[at];
      if (weights[row] > 0) summary.add(sums, row, weights[row]);
    }
  }
}
