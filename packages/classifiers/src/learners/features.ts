import type { TrainingSet } from "../dataset.js";
import { filled } from "../lists.js";

/** The weight of each class. */
export function classWeights({ labels, weights, classCount }: TrainingSet): number[] {
  const totals = filled(classCount, 0);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += weights[i];
  return totals;
}

/** Each feature's least and greatest known value, omitted zeros included. Both are 0 where none is known. */
export function featureRanges({ rows, arities }: TrainingSet): { lows: Float64Array; highs: Float64Array } {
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
