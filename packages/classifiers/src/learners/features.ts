import { filled } from "../lists.js";
import type { Examples } from "../store/training-set.js";

/** The weight of each class. */
export function classWeights({ labels, weights, classCount }: Examples): number[] {
  const totals = filled(classCount, 0);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += weights[i];
  return totals;
}

/** Each class's share of the weight, after adding one to each. The weights start at `first`. */
export function setPriors(priors: Float64Array, weights: ArrayLike<number>, first: number): Float64Array {
  let total = 0;
  for (let c = 0; c < priors.length; c++) total += weights[first + c] + 1;
  for (let c = 0; c < priors.length; c++) priors[c] = (weights[first + c] + 1) / total;
  return priors;
}
