import { badData } from "../checks.js";
import { allFinite } from "../linear/row-matrix.js";
import { sum } from "../lists.js";

/** Checks that samples hold finite numbers, and as many each. */
export function checkSamples(first: ArrayLike<number>, second = first): void {
  if (first.length !== second.length) {
    throw badData(`The samples have ${first.length} and ${second.length} values.`, "Give them in pairs.");
  }
  if (!allFinite(first) || !allFinite(second)) {
    throw badData("A sample holds a value that is not finite.", "Leave out the cases that have no score.");
  }
}

/** NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** The sample standard deviation, which divides by n − 1. It is exactly 0 for equal values, and NaN for fewer than two. */
export function standardDeviation(values: ArrayLike<number>): number {
  if (values.length < 2) return Number.NaN;
  return Math.sqrt(sum(centred(values).map((value) => value * value)) / (values.length - 1));
}

/** Each value less the mean. The first is taken off beforehand, so that equal values leave no rounding error. */
export function centred(values: ArrayLike<number>): Float64Array {
  const shifted = Float64Array.from(values, (value) => value - values[0]);
  const middle = mean(shifted);
  return shifted.map((value) => value - middle);
}
