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

/** Each feature's least and greatest known value, omitted zeros included. Both are 0 where none is known. */
export function featureRanges({ rows, arities }: Examples): { lows: Float64Array; highs: Float64Array } {
  const lows = new Float64Array(arities.length).fill(Infinity);
  const highs = new Float64Array(arities.length).fill(-Infinity);
  const stored = new Int32Array(arities.length);
  for (const { indices, values } of rows) {
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      stored[f]++;
      if (values[k] < lows[f]) lows[f] = values[k];
      if (values[k] > highs[f]) highs[f] = values[k];
    }
  }
  for (let f = 0; f < arities.length; f++) {
    if (stored[f] === rows.length && lows[f] <= highs[f]) continue;
    lows[f] = Math.min(lows[f], 0);
    highs[f] = Math.max(highs[f], 0);
  }
  return { lows, highs };
}
