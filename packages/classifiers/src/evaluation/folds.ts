import { CuikitError } from "@cuikit/text";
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
  const { folds = 10, seed = 1, stratified = true } = options;
  const count = labels.length;
  checkCount(folds, "folds", 2);
  checkOption(Number.isSafeInteger(seed), "seed", "a whole number");
  if (folds > count) {
    const fix = count < 2 ? "Give at least two rows." : `Use at most ${count} folds.`;
    throw new CuikitError("TOO_FEW_ROWS", `${folds} folds need as many rows, and there are ${count}.`, { fix });
  }
  const random = new JavaRandom(seed);
  const shuffled = random.shuffle(range(count));
  const order = stratified ? deal(groupByLabel(shuffled, labels), folds) : shuffled;
  const startOf = (fold: number): number => fold * Math.floor(count / folds) + Math.min(fold, count % folds);
  const made: Fold[] = [];
  for (let fold = 0; fold < folds; fold++) {
    const start = startOf(fold);
    const size = startOf(fold + 1) - start;
    const train = new Int32Array(count - size);
    for (let i = 0; i < train.length; i++) train[i] = order[i < start ? i : i + size];
    made.push({ train: random.shuffle(train), test: order.slice(start, start + size) });
  }
  return made;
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
  const dealt = new Int32Array(order.length);
  let at = 0;
  for (let fold = 0; fold < folds; fold++) for (let i = fold; i < order.length; i += folds) dealt[at++] = order[i];
  return dealt;
}
