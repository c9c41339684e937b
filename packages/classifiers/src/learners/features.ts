import type { SparseVector } from "@cuikit/vectors";
import { checkModelSize } from "../checks.js";
import type { TrainingSet } from "../dataset.js";
import { zeros } from "../lists.js";

/** The weight of each class. */
export function classWeights({ labels, weights, classCount }: TrainingSet): number[] {
  const totals = zeros(classCount);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += weights[i];
  return totals;
}

/** Rows turned on their side. Feature f has the entries from `starts[f]` up to `starts[f + 1]`; none is 0. */
export interface Columns {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly values: Float64Array;
}

export function columnsOf(source: readonly SparseVector[], featureCount: number): Columns {
  const starts = new Int32Array(featureCount + 1);
  for (const { indices, values } of source) {
    for (let k = 0; k < indices.length; k++) if (values[k] !== 0) starts[indices[k] + 1]++;
  }
  for (let f = 0; f < featureCount; f++) starts[f + 1] += starts[f];
  const ends = starts.slice();
  const columns = {
    starts,
    rows: new Int32Array(starts[featureCount]),
    values: new Float64Array(starts[featureCount]),
  };
  for (let row = 0; row < source.length; row++) {
    const { indices, values } = source[row];
    for (let k = 0; k < indices.length; k++) {
      if (values[k] === 0) continue;
      const at = ends[indices[k]]++;
      columns.rows[at] = row;
      columns.values[at] = values[k];
    }
  }
  return columns;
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

/** Where each feature's block starts when it takes `width(arity)` places. The last element is the total. */
export function blockStarts(arities: readonly number[], width: (arity: number) => number): Int32Array {
  const starts = new Int32Array(arities.length + 1);
  let total = 0;
  for (let f = 0; f < arities.length; f++) {
    total += width(arities[f]);
    starts[f + 1] = total;
  }
  checkModelSize(total);
  return starts;
}
