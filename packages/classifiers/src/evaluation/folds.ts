import { CuikitError } from "@cuikit/text";
import { ints } from "@cuikit/vectors";
import { checkCount, checkOption } from "../checks.js";
import { JavaRandom, swap } from "../java-random.js";
import { range } from "../lists.js";

export interface FoldOptions {
  /** The default is 10. */
  folds?: number;
  /** The default is 1. */
  seed?: number;
  /** Whether each fold gets its share of every class. The default is true. */
  stratified?: boolean;
}

/** Places in the list of rows. */
export interface Fold {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/**
 * Splits rows for cross-validation. Stratified folds, and the order of each training set, are those that WEKA makes
 * from the same seed. Labels are compared with `===`.
 */
export function makeFolds(labels: ArrayLike<unknown>, options: FoldOptions = {}): Fold[] {
  const plan = new FoldPlan(labels, options);
  return Array.from({ length: plan.folds }, (_, fold) => ({
    train: plan.train(fold),
    test: plan.order.slice(plan.startOf(fold), plan.startOf(fold + 1)),
  }));
}

/** The test rows of each fold, laid end to end in `order`. Training rows are listed only on request. */
export class FoldPlan {
  readonly folds: number;
  readonly order: Int32Array;
  private readonly random: JavaRandom;
  private readonly trains: Int32Array[] = [];

  constructor(labels: ArrayLike<unknown>, { folds = 10, seed = 1, stratified = true }: FoldOptions) {
    const count = labels.length;
    checkCount(folds, "folds", 2);
    checkOption(Number.isSafeInteger(seed), "seed", "a whole number");
    if (folds > count) {
      const fix = count < 2 ? "Give at least two rows." : `Use at most ${count} folds.`;
      throw new CuikitError("TOO_FEW_ROWS", `${folds} folds need as many rows, and there are ${count}.`, { fix });
    }
    this.folds = folds;
    this.random = new JavaRandom(seed);
    const shuffled = this.random.shuffle(range(count, ints(count)));
    this.order = stratified ? deal(groupByLabel(shuffled, labels), folds) : shuffled;
  }

  startOf(fold: number): number {
    const count = this.order.length;
    return fold * Math.floor(count / this.folds) + Math.min(fold, count % this.folds);
  }

  /** A fold's training rows, shuffled. One generator serves all folds, so the earlier ones are shuffled first. */
  train(fold: number): Int32Array {
    const { order, trains } = this;
    while (trains.length <= fold) {
      const start = this.startOf(trains.length);
      const size = this.startOf(trains.length + 1) - start;
      const train = new Int32Array(order.length - size);
      for (let i = 0; i < train.length; i++) train[i] = order[i < start ? i : i + size];
      trains.push(this.random.shuffle(train));
    }
    return trains[fold];
  }
}

function groupByLabel(order: Int32Array, labels: ArrayLike<unknown>): Int32Array {
  for (let next = 1; next < order.length; next++) {
    const label = labels[order[next - 1]];
    for (let i = next; i < order.length; i++) if (labels[order[i]] === label) swap(order, next++, i);
  }
  return order;
}

/** Deals rows to the folds in turn, and lays the folds end to end. */
function deal(order: Int32Array, folds: number): Int32Array {
  const dealt = ints(order.length);
  let at = 0;
  for (let fold = 0; fold < folds; fold++) for (let i = fold; i < order.length; i += folds) dealt[at++] = order[i];
  return dealt;
}
