import { floats, floatsOf, ints, withCapacity } from "@cuikit/vectors";
import { filled, range, totalOf } from "../../lists.js";
import { matrixOf } from "../../store/matrix.js";
import type { RowStore } from "../../store/row-store.js";
import { sortTagged } from "../../store/sort.js";
import type { TrainingSet } from "../../store/training-set.js";
import { SMALL, type Test, valueIn } from "./node.js";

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
  /** Feature by feature, each row's value. Where most are 0, this has room for only the feature in hand. */
  private readonly values: Float64Array;
  private readonly isDense: boolean;
  /** Where the rows of the sample being divided are, if they lack the feature. */
  private readonly unknown: Int32Array;
  /** The store's rows, class by class. Samples keep those runs, in which a class's weight is quick to sum. */
  private readonly byClass: Int32Array;

  constructor(private readonly store: RowStore) {
    this.rows = ints(4 * store.rows.length);
    this.weights = floats(4 * store.rows.length);
    const matrix = matrixOf(store);
    this.isDense = matrix !== undefined;
    this.values = matrix ?? floats(store.rows.length);
    this.byClass = range(store.rows.length, ints(store.rows.length));
    sortTagged(floatsOf(store.labels), this.byClass, 0, store.rows.length);
    this.unknown = ints(store.rows.length);
  }

  /** Empties the stack, and gives the sample of all the training rows. */
  startWith(data: TrainingSet): Sample {
    const { rows, weights, byClass } = this;
    const { labels } = this.store;
    const trained = data.storeWeights();
    const all = this.emptySample();
    let end = 0;
    for (let at = 0; at < byClass.length; ) {
      const label = labels[byClass[at]];
      let total = 0;
      for (; at < byClass.length && labels[byClass[at]] === label; at++) {
        const row = byClass[at];
        if (trained[row] === 0) continue;
        rows[end] = row;
        weights[end++] = trained[row];
        total += trained[row];
      }
      all.counts[label] = total;
    }
    all.end = this.top = end;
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
    for (let at = start; at < end && known < count; at++) {
      if (!Number.isNaN(valueIn(this.store.rows[this.rows[at]], feature))) known++;
    }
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
  private placeInTwo(sample: Sample, { feature, threshold }: Test, parts: readonly Sample[]): number {
    const { start, end } = sample;
    const limit = this.top + end - start;
    this.makeRoom(limit + end - start);
    const column = this.columnOf(sample, feature);
    const { rows, weights, unknown, values } = this;
    const { labels } = this.store;
    let low = this.top;
    let high = limit;
    let missing = 0;
    for (let at = start; at < end; ) {
      const label = labels[rows[at]];
      let lowWeight = 0;
      let highWeight = 0;
      for (; at < end; at++) {
        const row = rows[at];
        if (labels[row] !== label) break;
        const value = values[column + row];
        const weight = weights[at];
        if (Number.isNaN(value)) {
          unknown[missing++] = at;
          continue;
        }
        let place = low;
        if (value > threshold) {
          place = --high;
          highWeight += weight;
        } else {
          low++;
          lowWeight += weight;
        }
        rows[place] = row;
        weights[place] = weight;
      }
      parts[0].counts[label] += lowWeight;
      parts[1].counts[label] += highWeight;
    }
    parts[0].start = this.top;
    parts[0].end = low;
    parts[1].start = high;
    parts[1].end = limit;
    this.top = limit + missing;
    return missing;
  }

  /** The same for any number of branches, whose rows are counted first. */
  private placeByValue(sample: Sample, feature: number, parts: readonly Sample[]): number {
    const { start, end } = sample;
    const column = this.columnOf(sample, feature);
    const { values, unknown } = this;
    const { labels } = this.store;
    let missing = 0;
    for (let at = start, { rows } = this; at < end; at++) {
      const value = values[column + rows[at]];
      if (Number.isNaN(value)) unknown[missing++] = at;
      else parts[value | 0].end++;
    }
    for (const part of parts) {
      const size = part.end;
      part.start = part.end = this.top;
      this.top += size + (size > 0 || missing === end - start ? missing : 0);
    }
    this.makeRoom(this.top);
    const { rows, weights } = this;
    for (let at = start; at < end; at++) {
      const row = rows[at];
      const value = values[column + row];
      if (Number.isNaN(value)) continue;
      const part = parts[value | 0];
      rows[part.end] = row;
      weights[part.end++] = weights[at];
      part.counts[labels[row]] += weights[at];
    }
    return missing;
  }

  /** Where a feature starts in `values`, which then has it for the sample's rows. */
  private columnOf({ start, end }: Sample, feature: number): number {
    const { rows, values, store } = this;
    if (this.isDense) return feature * store.rows.length;
    for (let at = start; at < end; at++) values[rows[at]] = valueIn(store.rows[rows[at]], feature);
    return 0;
  }

  private shareOut(missing: number, parts: readonly Sample[]): void {
    const { rows, weights, unknown } = this;
    const { labels } = this.store;
    let known = 0;
    for (let branch = 0; branch < parts.length; branch++) known += totalOf(parts[branch].counts);
    for (let branch = 0; branch < parts.length; branch++) {
      const { counts, end } = parts[branch];
      const share = known > 0 ? totalOf(counts) / known : 1 / parts.length;
      if (share <= SMALL) continue;
      for (let k = 0; k < missing; k++) {
        const row = rows[unknown[k]];
        const weight = weights[unknown[k]] * share;
        rows[end + k] = row;
        weights[end + k] = weight;
        counts[labels[row]] += weight;
      }
      parts[branch].end += missing;
    }
  }
}

export function samplesOf(store: RowStore): Samples {
  return new Samples(store);
}
