import { type LinearWeights, primalRidge, type RowMatrix } from "@cuikit/classifiers";

/** Searching further moves a score by less than a hundredth, as a rule. */
const TOLERANCE = 1e-3;

/**
 * Ridge regression for targets that sum to 1 in every row. Only their differences from the even share are fitted,
 * and the last output is what the others leave, which saves solving for it.
 */
export function contrastRidge(matrix: RowMatrix, targets: Float64Array, lambda: number): LinearWeights {
  const outputs = targets.length / matrix.rowCount;
  const fitted = Math.max(1, outputs - 1);
  const contrasts = targets.filter((_, at) => at % outputs < fitted).map((target) => target - 1 / outputs);
  const { features, sparse, dense, bias } = primalRidge(matrix, contrasts, { lambda, tolerance: TOLERANCE });

  function complete(weights: Float64Array): Float64Array {
    const all = new Float64Array((weights.length / fitted) * outputs);
    for (let from = 0, to = 0; from < weights.length; from += fitted, to += outputs) {
      for (let o = 0; o < outputs - 1; o++) {
        all[to + o] = weights[from + o];
        all[to + outputs - 1] -= weights[from + o];
      }
    }
    return all;
  }
  return {
    features,
    sparse: complete(sparse),
    dense: complete(dense),
    bias: complete(bias).map((b) => b + 1 / outputs),
  };
}
