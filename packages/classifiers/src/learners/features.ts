import { filled } from "../lists.js";
import { floats } from "../pool.js";
import type { Examples } from "../store/training-set.js";

/** The weight of each class. */
export function classWeights({ labels, weights, classCount }: Examples): number[] {
  const totals = filled(classCount, 0);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += weights[i];
  return totals;
}

/** Each class's share of the weight, after adding one to each. */
export function priorsOf(weights: ArrayLike<number>, first: number, classCount: number): Float64Array {
  const priors = floats(classCount);
  let total = 0;
  for (let c = 0; c < classCount; c++) total += weights[first + c] + 1;
  for (let c = 0; c < classCount; c++) priors[c] = (weights[first + c] + 1) / total;
  return priors;
}
