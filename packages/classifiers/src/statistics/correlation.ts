import { range, sum } from "../lists.js";
import { centred, checkSamples } from "./summary.js";

/** Pearson's correlation, or `undefined` where either sample does not vary. */
export function pearson(a: ArrayLike<number>, b: ArrayLike<number>): number | undefined {
  checkSamples(a, b);
  const [x, y] = [centred(a), centred(b)];
  const product = (p: Float64Array, q: Float64Array): number => sum(p.map((value, i) => value * q[i]));
  const spread = Math.sqrt(product(x, x) * product(y, y));
  return spread === 0 ? undefined : Math.max(-1, Math.min(1, product(x, y) / spread));
}

/** Spearman's rank correlation, with tied values at their mean rank, or `undefined` where either sample does not vary. */
export function spearman(a: ArrayLike<number>, b: ArrayLike<number>): number | undefined {
  checkSamples(a, b);
  return pearson(ranks(a), ranks(b));
}

/** Ranks from 1 for the smallest. Tied values share the mean of their ranks. */
export function ranks(values: ArrayLike<number>): Float64Array {
  const order = range(values.length).sort((i, j) => values[i] - values[j]);
  const result = new Float64Array(values.length);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let k = start; k < end; k++) result[order[k]] = (start + 1 + end) / 2;
  }
  return result;
}
