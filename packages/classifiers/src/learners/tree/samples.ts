import { withCapacity } from "@cuikit/vectors";
import { filled } from "../../lists.js";
import { floats, ints } from "../../pool.js";
import { matrixOf } from "../../store/matrix.js";
import type { RowStore } from "../../store/row-store.js";
import type { TrainingSet } from "../../store/training-set.js";
import { SMALL, type Test, totalOf, valueIn } from "./node.js";

/** The rows that reach a node, as a range of `Samples`. One with a missing value may do so with part of its weight. */
export interface Sample {
  start: number;
  end: number;
  /** The weight of each class. */
  readonly counts: number[];
}

/** A stack of samples. Rows are numbered as in the store. To drop the latest samples, set `top` back. */
export class Samples {
  rows: Int32Array;
  weights: Float64Array;
  top = 0;
  private readonly matrix?: Float64Array;
  /** Where the rows of the sample being divided are, if they lack the feature. */
  private readonly unknown: Int32Array;

  constructor(private readonly store: RowStore) {
    this.rows = ints(4 * store.rows.length);
    this.weights = floats(4 * store.rows.length);
    this.matrix = matrixOf(store);
    this.unknown = ints(store.rows.length);
  }

  /** Empties the stack, and gives the sample of all the training rows. */
  startWith(data: TrainingSet): Sample {
    const { rows, weights, store } = this;
    const all = this.emptySample();
    all.end = this.top = data.size;
    data.places(rows);
    for (let at = 0; at < all.end; at++) {
      weights[at] = store.weights[rows[at]];
      all.counts[store.labels[rows[at]]] += weights[at];
    }
    return all;
  }

  /** The sample of each branch. A missing value goes down all of them, in proportion to the known ones. */
  divide(sample: Sample, test: Test): Sample[] {
    const arity = this.store.arities[test.feature] || 2;
    const parts = new Array<Sample>(arity);
    for (let branch = 0; branch < arity; branch++) parts[branch] = this.emptySample();
    const missing = arity === 2 ? this.placeInTwo(sample, test, parts) : this.placeByValue(sample, test.feature, parts);
    if (missing > 0) this.shareOut(missing, parts);
    return parts;
  }

  /** Whether at least `count` of a sample's rows have a value for the feature. */
  hasKnown({ start, end }: Sample, feature: number, count: number): boolean {
    let known = 0;
    for (let at = start; at < end && known < count; at++)
      if (!Number.isNaN(this.valueFor(this.rows[at], feature))) known++;
    return known >= count;
  }

  private emptySample(): Sample {
    return { start: 0, end: 0, counts: filled(this.store.classCount, 0) };
  }

  private makeRoom(top: number): void {
    if (top <= this.rows.length) return;
    this.rows = withCapacity(this.rows, top);
    this.weights = withCapacity(this.weights, top);
  }

  /**
   * Copies rows to their branches, with room after each for those that have none, and returns how many those are.
   * Two branches need only one pass, since they can fill a range from its two ends.
   */
  private placeInTwo({ start, end }: Sample, { feature, threshold }: Test, parts: readonly Sample[]): number {
    const limit = this.top + end - start;
    this.makeRoom(limit + end - start);
    const { rows, weights, unknown } = this;
    const { labels } = this.store;
    const lowCounts = parts[0].counts;
    const highCounts = parts[1].counts;
    let low = this.top;
    let high = limit;
    let missing = 0;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const value = this.valueFor(row, feature);
      if (Number.isNaN(value)) unknown[missing++] = at;
      else {
        const weight = weights[at];
        const place = value > threshold ? --high : low++;
        rows[place] = row;
        weights[place] = weight;
        (value > threshold ? highCounts : lowCounts)[labels[row]] += weight;
      }
    }
    parts[0].start = this.top;
    parts[0].end = low;
    parts[1].start = high;
    parts[1].end = limit;
    this.top = limit + missing;
    return missing;
  }

  /** The same for any number of branches, whose rows are counted first. */
  private placeByValue({ start, end }: Sample, feature: number, parts: readonly Sample[]): number {
    let missing = 0;
    for (let at = start; at < end; at++) {
      const value = this.valueFor(this.rows[at], feature);
      if (Number.isNaN(value)) this.unknown[missing++] = at;
      else parts[value | 0].end++;
    }
    for (const part of parts) {
      const size = part.end;
      part.start = part.end = this.top;
      this.top += size + (size > 0 || missing === end - start ? missing : 0);
    }
    this.makeRoom(this.top);
    for (let at = start; at < end; at++) {
      const value = this.valueFor(this.rows[at], feature);
      if (!Number.isNaN(value)) this.append(parts[value | 0], this.rows[at], this.weights[at]);
    }
    return missing;
  }

  private valueFor(row: number, feature: number): number {
    const { matrix, store } = this;
    return matrix ? matrix[feature * store.rows.length + row] : valueIn(store.rows[row], feature);
  }

  private append(part: Sample, row: number, weight: number): void {
    this.rows[part.end] = row;
    this.weights[part.end++] = weight;
    part.counts[this.store.labels[row]] += weight;
  }

  private shareOut(missing: number, parts: readonly Sample[]): void {
    const { rows, weights, unknown } = this;
    let known = 0;
    for (const { counts } of parts) known += totalOf(counts);
    for (const part of parts) {
      const share = known > 0 ? totalOf(part.counts) / known : 1 / parts.length;
      for (let k = 0; share > SMALL && k < missing; k++)
        this.append(part, rows[unknown[k]], weights[unknown[k]] * share);
    }
  }
}

export function samplesOf(store: RowStore): Samples {
  return new Samples(store);
}
