import { ints, withCapacity } from "@cuikit/vectors";
import { totalOf } from "../../lists.js";
import { type Cells, cellsOf, NEGLIGIBLE } from "../../store/cells.js";
import type { RowStore } from "../../store/row-store.js";
import type { TrainingSet } from "../../store/training-set.js";
import { Choice } from "./choice.js";
import { Gains } from "./gains.js";
import { SMALL, type Test } from "./node.js";
import { type Sample, type Samples, samplesOf } from "./samples.js";

/**
 * The features that may still divide a node's rows, as a range of the finder's stack. Each feature is followed by a
 * count, and by that many of its cells: those that the rows are in, or none for a nominal feature.
 */
export interface Scope {
  readonly start: number;
  readonly end: number;
}

/** Finds each node's test. A node costs the non-zeros of its rows, and the scope of its parent. */
export class SplitFinder {
  /** The scope that a root inherits. It must not be overwritten. */
  readonly everything: Scope;
  private stack: Int32Array;
  private readonly arities: readonly number[];
  private readonly cells: Cells;
  private readonly samples: Samples;
  /** The tallies of the training set, and of the current node. The latter start as the root's. */
  private trained: Float64Array;
  private readonly tallies: Float64Array;
  private readonly choice: Choice;
  private readonly gains: Gains;
  /** The samples of the root and of the current node. */
  private all: Sample = { start: 0, end: 0, counts: [] };
  private sample = this.all;

  constructor(store: RowStore) {
    const { arities, classCount, greatestWeight } = store;
    this.arities = arities;
    this.cells = store.as(cellsOf);
    this.samples = store.as(samplesOf);
    this.trained = this.tallies = this.cells.empty();
    this.choice = new Choice(arities);
    // A cut needs enough rows as well as enough weight, which differ only where a row weighs more than 1.
    const hasKnown = (feature: number, count: number) => this.samples.hasKnown(this.sample, feature, count);
    this.gains = new Gains(
      this.cells,
      this.tallies,
      classCount,
      this.choice,
      greatestWeight > 1 ? hasKnown : undefined,
    );
    const { firsts, ends, count } = this.cells;
    const stack = ints(3 * (2 * arities.length + count));
    let end = 0;
    for (let f = 0; f < arities.length; f++) {
      const length = arities[f] > 0 ? 0 : ends[f] - firsts[f];
      stack[end++] = f;
      stack[end++] = length;
      for (let k = 0; k < length; k++) stack[end++] = firsts[f] + k;
    }
    this.stack = stack;
    this.everything = { start: 0, end };
  }

  /** Turns to a training set of the store, whose rows are `all`. */
  startWith(data: TrainingSet, all: Sample, minimum: number): void {
    this.all = all;
    this.trained = data.sums(this.cells);
    this.tallies.set(this.trained);
    this.choice.startWith(data);
    this.gains.minimum = minimum;
  }

  /**
   * The best test for a sample, if any is useful, and the part of its parent's scope that is still of use.
   *
   * @param isLast - Whether no sibling needs the parent's scope, which is then overwritten.
   */
  search(sample: Sample, parent: Scope, isLast: boolean): { test?: Test; scope: Scope } {
    const start = isLast ? parent.start : parent.end;
    if (start + parent.end - parent.start > this.stack.length) {
      this.stack = withCapacity(this.stack, start + parent.end - parent.start);
    }
    const { stack, gains, cells, tallies, arities } = this;
    const { rows, weights } = this.samples;
    if (sample !== this.all) {
      for (let at = sample.start; at < sample.end; at++) cells.add(tallies, rows[at], weights[at]);
    }
    this.sample = sample;
    gains.enter();
    let end = start;
    for (let at = parent.start; at < parent.end; ) {
      const feature = stack[at];
      const from = at + 2;
      at = from + stack[at + 1];
      const kept = arities[feature] > 0 ? this.nominal(feature) : this.numeric(feature, from, at, end + 2);
      if (kept < 0) continue;
      stack[end] = feature;
      stack[end + 1] = kept;
      end += 2 + kept;
    }
    cells.clear(tallies, rows, sample.start, sample.end);
    const test = this.choice.take();
    return { test: test && arities[test.feature] === 0 ? this.atTrainingValue(test) : test, scope: { start, end } };
  }

  /** Weighs a nominal feature. Returns −1 if it is of no use here or below, or else 0. */
  private nominal(feature: number): number {
    return this.gains.weighValues(feature, this.arities[feature]) ? 0 : -1;
  }

  /**
   * Weighs a numeric feature, after copying to `start` those of the cells from `from` up to `to` that the node's rows
   * are in. Returns how many they are, or −1 if they weigh too little for a branch here or below.
   */
  private numeric(feature: number, from: number, to: number, start: number): number {
    const { stack, tallies } = this;
    let end = start;
    let stored = 0;
    for (let at = from; at < to; at++) {
      const cell = stack[at];
      const weight = tallies[cell];
      stack[end] = cell;
      end += Number(weight > 0);
      stored += weight;
    }
    if (stored < this.gains.minimum - SMALL) return -1;
    this.gains.weighCuts(feature, stack, start, end, stored);
    return end - start;
  }

  /** Lowers a threshold to the largest value, in all the training rows, that does not pass it. */
  private atTrainingValue({ feature, threshold }: Test): Test {
    const { trained } = this;
    const { firsts, ends, values } = this.cells;
    let largest = -Infinity;
    let stored = 0;
    for (let cell = firsts[feature], end = ends[feature]; cell < end; cell++) {
      stored += trained[cell];
      if (trained[cell] > 0 && values[cell] <= threshold) largest = values[cell];
    }
    const total = totalOf(this.all.counts);
    const hasZero = total - stored > NEGLIGIBLE * total;
    // A threshold lies above some value, so if no cell has one then it is 0.
    return {
      feature,
      threshold: threshold >= 0 && (hasZero || largest === -Infinity) ? Math.max(largest, 0) : largest,
    };
  }
}

export function splitFinderOf(store: RowStore): SplitFinder {
  return new SplitFinder(store);
}
