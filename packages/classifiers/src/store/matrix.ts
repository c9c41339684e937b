import { floats } from "@cuikit/vectors";
import type { RowStore } from "./row-store.js";

/** Rows that hold at least this share of the features are worth writing out. */
const DENSE_SHARE = 1 / 4;

/** Every row's value of each feature in turn, or `undefined` where most are 0. */
export function matrixOf({ rows, arities, entryCount }: RowStore): Float64Array | undefined {
  if (entryCount < DENSE_SHARE * rows.length * arities.length) return undefined;
  const matrix = floats(rows.length * arities.length);
  for (let row = 0; row < rows.length; row++) {
    const { indices, values } = rows[row];
    for (let k = 0; k < indices.length; k++) matrix[indices[k] * rows.length + row] = values[k];
  }
  return matrix;
}
