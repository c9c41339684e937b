import { CuikitError } from "@cuikit/text";
import { addEntries } from "../scatter.js";
import type { RowMatrix } from "./row-matrix.js";
import { dotTile, mirrorLower, placeTile, roundUpToTile, TILE } from "./tile.js";

/** The dot product of every pair of rows. That of rows i and j is `values[i * size + j]`. */
export interface Gram {
  readonly size: number;
  readonly values: Float64Array;
}

/** The most rows in a Gram matrix, which then takes 800 MB. */
const MAX_GRAM_ROWS = 10_000;

/** Sparse parts cost one multiplication for each feature that two rows share. */
export function gramMatrix(matrix: RowMatrix): Gram {
  const size = matrix.rowCount;
  if (size > MAX_GRAM_ROWS) {
    const problem = `This method compares every pair of rows. It takes up to ${MAX_GRAM_ROWS}, and there are ${size}.`;
    throw new CuikitError("TOO_LARGE", problem, { fix: "Use a sample, or a method that grows linearly." });
  }
  const values = new Float64Array(size * size);
  if (matrix.denseWidth > 0) setDenseProducts(matrix, values);
  addSparseProducts(matrix, values);
  return { size, values: mirrorLower(values, size) };
}

function setDenseProducts({ rowCount, dense, denseWidth }: RowMatrix, gram: Float64Array): void {
  const padded = new Float64Array(roundUpToTile(rowCount) * denseWidth);
  padded.set(dense);
  const tile = new Float64Array(TILE * TILE);
  for (let top = 0; top < rowCount; top += TILE) {
    for (let left = 0; left <= top; left += TILE) {
      dotTile(padded, top * denseWidth, padded, left * denseWidth, denseWidth, denseWidth, tile);
      placeTile(tile, top, left, gram, rowCount);
    }
  }
}

/** Each row joins an inverted index, and meets there the earlier rows that share its features. */
function addSparseProducts({ rowCount, features, starts, columns, values }: RowMatrix, gram: Float64Array): void {
  const firsts = new Int32Array(features.length + 1);
  for (let k = 0; k < columns.length; k++) firsts[columns[k] + 1]++;
  for (let column = 0; column < features.length; column++) firsts[column + 1] += firsts[column];
  const ends = firsts.slice();
  const postedRows = new Int32Array(columns.length);
  const postedValues = new Float64Array(columns.length);
  for (let row = 0; row < rowCount; row++) {
    for (let k = starts[row]; k < starts[row + 1]; k++) {
      const value = values[k];
      const last = ends[columns[k]]++;
      postedRows[last] = row;
      postedValues[last] = value;
      addEntries(gram, row * rowCount, postedRows, postedValues, firsts[columns[k]], last + 1, value);
    }
  }
}
