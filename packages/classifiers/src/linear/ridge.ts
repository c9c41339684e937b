import { DualRidge } from "./dual-ridge.js";
import { gramMatrix } from "./gram.js";
import { type PrimalRidgeOptions, primalRidge } from "./primal-ridge.js";
import { type MixedRow, RowMatrix } from "./row-matrix.js";
import type { RidgeWeights } from "./weights.js";

/** Up to this many rows, the exact dual solution is about as quick as iterating in the primal. */
export const MAX_DUAL_ROWS = 1000;

/**
 * Ridge regression with several outputs, by whichever solver suits the number of rows. Apply it with `linearScores`.
 *
 * @param targets - For each row in turn, one number per output.
 */
export function fitRidge(
  rows: readonly MixedRow[] | RowMatrix,
  targets: ArrayLike<number>,
  options: PrimalRidgeOptions = {},
): RidgeWeights {
  const matrix = rows instanceof RowMatrix ? rows : new RowMatrix(rows);
  if (matrix.rowCount > MAX_DUAL_ROWS) return primalRidge(matrix, targets, options);
  return new DualRidge(gramMatrix(matrix), options).fit(targets).weights(matrix);
}
