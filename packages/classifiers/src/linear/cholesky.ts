import { badData } from "../checks.js";
import { dotAt, dotTile, mirrorLower, placeTile, roundUpToTile, TILE } from "./tile.js";

/** What ridge regression needs of a symmetric positive definite matrix A. */
export interface Solver {
  /** Replaces `vector` by A⁻¹ `vector`. */
  solve(vector: Float64Array): Float64Array;
  /** The diagonal of A⁻¹. */
  inverseDiagonal(): Float64Array;
}

/** The factor L of a symmetric positive definite matrix A = L Lᵀ. It takes n³/6 multiplications. */
export class Cholesky implements Solver {
  /** The matrix is padded with the identity to a whole number of tiles. */
  private readonly stride: number;
  private readonly lower: Float64Array;
  /** One over each element of L's diagonal. */
  private readonly reciprocals: Float64Array;

  /** @param fillRow - Writes elements 0 to `row` of that row of A into `target`, from `start` on. */
  constructor(
    readonly size: number,
    fillRow: (row: number, target: Float64Array, start: number) => void,
  ) {
    const stride = roundUpToTile(size);
    this.stride = stride;
    this.lower = new Float64Array(stride * stride);
    this.reciprocals = new Float64Array(stride);
    for (let row = 0; row < size; row++) fillRow(row, this.lower, row * stride);
    for (let row = size; row < stride; row++) this.lower[row * stride + row] = 1;
    const tile = new Float64Array(TILE * TILE);
    for (let top = 0; top < stride; top += TILE) {
      for (let left = 0; left <= top; left += TILE) {
        dotTile(this.lower, top * stride, this.lower, left * stride, stride, left, tile);
        if (left < top) this.substitute(this.lower, top * stride, left, tile);
        else this.finishDiagonal(top, tile);
      }
    }
  }

  /** Multiplies the vector that begins at `start` by L⁻¹, in place. */
  solveLower(vector: Float64Array, start = 0): void {
    const { size, stride, lower, reciprocals } = this;
    for (let i = 0; i < size; i++) {
      vector[start + i] = (vector[start + i] - dotAt(lower, i * stride, vector, start, i)) * reciprocals[i];
    }
  }

  solve(vector: Float64Array): Float64Array {
    const { size, stride, lower, reciprocals } = this;
    this.solveLower(vector);
    for (let i = size - 1; i >= 0; i--) {
      const value = vector[i] * reciprocals[i];
      vector[i] = value;
      for (let k = 0, at = i * stride; k < i; k++) vector[k] -= lower[at + k] * value;
    }
    return vector;
  }

  /** The squared lengths of the columns of L⁻¹. It costs as much as the factor did. */
  inverseDiagonal(): Float64Array {
    const { stride } = this;
    const diagonal = new Float64Array(stride);
    const columns = new Float64Array(TILE * stride);
    for (let first = 0; first < stride; first += TILE) {
      this.invertColumns(first, columns.fill(0), 0);
      for (let c = 0, at = first; c < TILE; c++, at += stride) {
        diagonal[first + c] = dotAt(columns, at, columns, at, stride - first);
      }
    }
    return diagonal.subarray(0, this.size);
  }

  /** A⁻¹, row by row: the dot products of the columns of L⁻¹. It costs twice as much as the factor did. */
  inverse(): Float64Array {
    const { size, stride } = this;
    const columns = new Float64Array(stride * stride);
    const inverse = new Float64Array(size * size);
    const tile = new Float64Array(TILE * TILE);
    for (let top = 0; top < stride; top += TILE) {
      this.invertColumns(top, columns, top * stride);
      for (let left = 0; left <= top; left += TILE) {
        dotTile(columns, top * stride + top, columns, left * stride + top, stride, stride - top, tile);
        placeTile(tile, top, left, inverse, size);
      }
    }
    return mirrorLower(inverse, size);
  }

  /** Writes four columns of L⁻¹, from column `first`, as the rows of zeros that begin at `start`. */
  private invertColumns(first: number, columns: Float64Array, start: number): void {
    const { stride, lower } = this;
    const tile = new Float64Array(TILE * TILE);
    for (let c = 0; c < TILE; c++) columns[start + c * stride + first + c] = 1;
    for (let left = first; left < stride; left += TILE) {
      dotTile(columns, start + first, lower, left * stride + first, stride, left - first, tile);
      this.substitute(columns, start, left, tile);
    }
  }

  /** Four steps of forward substitution, from column `left`, in four rows. `tile` holds the earlier columns' share. */
  private substitute(rows: Float64Array, start: number, left: number, tile: Float64Array): void {
    const { stride, lower, reciprocals } = this;
    const one = (left + 1) * stride + left;
    const two = one + stride;
    const three = two + stride;
    for (let t = 0, at = start + left; t < TILE * TILE; t += TILE, at += stride) {
      const x0 = (rows[at] - tile[t]) * reciprocals[left];
      const x1 = (rows[at + 1] - tile[t + 1] - x0 * lower[one]) * reciprocals[left + 1];
      const x2 = (rows[at + 2] - tile[t + 2] - x0 * lower[two] - x1 * lower[two + 1]) * reciprocals[left + 2];
      const known = x0 * lower[three] + x1 * lower[three + 1] + x2 * lower[three + 2];
      rows[at] = x0;
      rows[at + 1] = x1;
      rows[at + 2] = x2;
      rows[at + 3] = (rows[at + 3] - tile[t + 3] - known) * reciprocals[left + 3];
    }
  }

  private finishDiagonal(top: number, tile: Float64Array): void {
    const { stride, lower, reciprocals } = this;
    for (let r = 0; r < TILE; r++) {
      const row = (top + r) * stride + top;
      for (let c = 0; c <= r; c++) {
        let sum = lower[row + c] - tile[r * TILE + c];
        for (let k = 0; k < c; k++) sum -= lower[row + k] * lower[(top + c) * stride + top + k];
        lower[row + c] = c < r ? sum * reciprocals[top + c] : Math.sqrt(sum);
      }
      if (!(lower[row + r] > 0 && lower[row + r] < Infinity)) {
        throw badData("The kernel matrix is not positive definite.", "Scale the features down, or raise lambda.");
      }
      reciprocals[top + r] = 1 / lower[row + r];
    }
  }
}
