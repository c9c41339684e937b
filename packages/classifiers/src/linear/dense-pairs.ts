import type { RowMatrix } from "./row-matrix.js";

/**
 * Products of a matrix's dense part with two interleaved vectors over all its columns. It takes the four rows from
 * `top` at once, and `amounts` has a pair of numbers for each. The last row stands in for any beyond it.
 */
export class DensePairs {
  private readonly from: number;
  private readonly to: number;

  constructor(private readonly matrix: RowMatrix) {
    this.from = 2 * matrix.features.length;
    this.to = this.from + 2 * matrix.denseWidth;
  }

  /** Sets `amounts` to the rows' dot products with `pair`. */
  // biome-ignore format: the layout shows the grid of sums.
  apply(top: number, pair: Float64Array, amounts: Float64Array): void {
    const { dense } = this.matrix;
    const r0 = this.startOf(top), r1 = this.startOf(top + 1), r2 = this.startOf(top + 2), r3 = this.startOf(top + 3);
    let a0 = 0, a1 = 0, a2 = 0, a3 = 0;
    let b0 = 0, b1 = 0, b2 = 0, b3 = 0;
    for (let j = this.from | 0, end = this.to | 0, k = 0; j < end; j = (j + 2) | 0, k = (k + 1) | 0) {
      const a = pair[j], b = pair[j | 1];
      const x0 = dense[(r0 + k) | 0], x1 = dense[(r1 + k) | 0], x2 = dense[(r2 + k) | 0], x3 = dense[(r3 + k) | 0];
      a0 += x0 * a; a1 += x1 * a; a2 += x2 * a; a3 += x3 * a;
      b0 += x0 * b; b1 += x1 * b; b2 += x2 * b; b3 += x3 * b;
    }
    amounts[0] = a0; amounts[2] = a1; amounts[4] = a2; amounts[6] = a3;
    amounts[1] = b0; amounts[3] = b1; amounts[5] = b2; amounts[7] = b3;
  }

  /** Adds the rows, times `amounts`, to `pair`. */
  // biome-ignore format: the layout shows the grid of sums.
  add(top: number, amounts: Float64Array, pair: Float64Array): void {
    const { dense } = this.matrix;
    const r0 = this.startOf(top), r1 = this.startOf(top + 1), r2 = this.startOf(top + 2), r3 = this.startOf(top + 3);
    const a0 = amounts[0], a1 = amounts[2], a2 = amounts[4], a3 = amounts[6];
    const b0 = amounts[1], b1 = amounts[3], b2 = amounts[5], b3 = amounts[7];
    for (let j = this.from | 0, end = this.to | 0, k = 0; j < end; j = (j + 2) | 0, k = (k + 1) | 0) {
      const x0 = dense[(r0 + k) | 0], x1 = dense[(r1 + k) | 0], x2 = dense[(r2 + k) | 0], x3 = dense[(r3 + k) | 0];
      pair[j] += x0 * a0 + x1 * a1 + (x2 * a2 + x3 * a3);
      pair[j | 1] += x0 * b0 + x1 * b1 + (x2 * b2 + x3 * b3);
    }
  }

  private startOf(row: number): number {
    return (Math.min(row, this.matrix.rowCount - 1) * this.matrix.denseWidth) | 0;
  }
}
