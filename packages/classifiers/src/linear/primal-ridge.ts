import { checkCount, checkPositive } from "../checks.js";
import { sum } from "../lists.js";
import { DensePairs } from "./dense-pairs.js";
import { outputCount, type RidgeOptions, ridgeSettings } from "./ridge-options.js";
import type { RowMatrix } from "./row-matrix.js";
import { TILE } from "./tile.js";
import type { RidgeWeights } from "./weights.js";

export interface PrimalRidgeOptions extends RidgeOptions {
  /** The search stops when the gradient has shrunk to this share of its first length. The default is 1e-4. */
  tolerance?: number;
  /** The most passes over the rows for each pair of outputs. The default is 300. */
  maxIterations?: number;
}

/**
 * Ridge regression in the primal, by preconditioned conjugate gradients. A pass costs the rows' non-zeros and serves two outputs.
 *
 * @param targets - For each row in turn, one number per output.
 */
export function primalRidge(
  matrix: RowMatrix,
  targets: ArrayLike<number>,
  options: PrimalRidgeOptions = {},
): RidgeWeights {
  const { tolerance = 1e-4, maxIterations = 300, rowWeights } = options;
  const { lambda, bias } = ridgeSettings(options, matrix.rowCount);
  checkPositive(tolerance, "tolerance");
  checkCount(maxIterations, "maxIterations");
  const outputs = outputCount(targets, matrix.rowCount);
  const system = new NormalEquations(matrix, lambda, bias, rowWeights);
  const all = new Float64Array(system.size * outputs);
  for (let first = 0; first < outputs; first += 2) {
    const solution = conjugateGradients(system, system.rightSide(targets, first, outputs), tolerance, maxIterations);
    for (let o = first; o < Math.min(first + 2, outputs); o++) {
      for (let j = 0; j < system.size; j++) all[j * outputs + o] = solution[2 * j + o - first];
    }
  }
  const sparseEnd = matrix.features.length * outputs;
  const [sparse, dense] = [all.slice(0, sparseEnd), all.slice(sparseEnd, -outputs)];
  return { features: matrix.features, sparse, dense, bias: all.slice(-outputs) };
}

/** Features whose squares sum to less than this many times lambda are preconditioned alike. */
const RARE = 3;

/** XᵀWX + lambda I. Its vectors come in interleaved pairs, over the sparse columns, the dense ones and the bias. */
class NormalEquations {
  readonly size: number;
  /**
   * One over the root of each diagonal element. Words repeat one another, so the whole element would overstate what a
   * common one adds, and slow the search. The scale of a feature whose values pass 1 is undone in full.
   */
  readonly preconditioner: Float64Array;
  private readonly weights: Float64Array;
  private readonly dense: DensePairs;
  /** A pair of numbers for each row of the tile at hand. */
  private readonly amounts = new Float64Array(2 * TILE);
  private readonly constant: number;
  private readonly biasPenalty: number;

  constructor(
    private readonly matrix: RowMatrix,
    private readonly lambda: number,
    bias: number,
    rowWeights?: ArrayLike<number>,
  ) {
    this.size = matrix.features.length + matrix.denseWidth + 1;
    this.weights = rowWeights ? Float64Array.from(rowWeights) : new Float64Array(matrix.rowCount).fill(1);
    this.constant = bias > 0 ? 1 : 0;
    this.biasPenalty = bias > 0 ? lambda / bias : 1;
    this.dense = new DensePairs(matrix);
    const total = sum(this.weights) || 1;
    this.preconditioner = this.columnSquares().map(
      (square) => 1 / Math.sqrt(square + RARE * lambda) / Math.sqrt(Math.max(1, square / total)),
    );
  }

  private columnSquares(): Float64Array {
    const { rowCount, starts, columns, values, dense, denseWidth, features } = this.matrix;
    const squares = new Float64Array(this.size);
    for (let row = 0; row < rowCount; row++) {
      const weight = this.weights[row];
      for (let k = starts[row]; k < starts[row + 1]; k++) squares[columns[k]] += weight * values[k] ** 2;
      for (let j = 0; j < denseWidth; j++) squares[features.length + j] += weight * dense[row * denseWidth + j] ** 2;
      squares[this.size - 1] += weight;
    }
    return squares;
  }

  rightSide(targets: ArrayLike<number>, first: number, outputs: number): Float64Array {
    const { amounts } = this;
    const sums = new Float64Array(2 * this.size);
    for (let top = 0; top < this.matrix.rowCount; top += TILE) {
      for (let r = 0, at = top * outputs + first; r < TILE && at < targets.length; r++, at += outputs) {
        amounts[2 * r] = targets[at];
        amounts[2 * r + 1] = first + 1 < outputs ? targets[at + 1] : 0;
      }
      this.addTile(top, sums);
    }
    return sums;
  }

  multiply(pair: Float64Array, out: Float64Array): void {
    const last = 2 * this.size - 2;
    for (let j = 0; j < out.length; j++) out[j] = (j < last ? this.lambda : this.biasPenalty) * pair[j];
    for (let top = 0; top < this.matrix.rowCount; top += TILE) {
      this.applyTile(top, pair);
      this.addTile(top, out);
    }
  }

  /** Sets `amounts` to the dot products of a tile's rows with both sides of `pair`. */
  private applyTile(top: number, pair: Float64Array): void {
    const { rowCount, starts, columns, values } = this.matrix;
    const { amounts, constant } = this;
    const last = 2 * this.size - 2;
    this.dense.apply(top, pair, amounts);
    for (let r = 0; r < TILE && top + r < rowCount; r++) {
      let a = constant * pair[last];
      let b = constant * pair[last + 1];
      for (let k = starts[top + r], end = starts[top + r + 1]; k < end; k++) {
        const j = columns[k] << 1;
        const value = values[k];
        a += value * pair[j];
        b += value * pair[j | 1];
      }
      amounts[2 * r] += a;
      amounts[2 * r + 1] += b;
    }
  }

  /** Adds a tile's rows, times their weights and `amounts`, to both sides of `out`. */
  private addTile(top: number, out: Float64Array): void {
    const { rowCount, starts, columns, values } = this.matrix;
    const { amounts, constant, weights } = this;
    const last = 2 * this.size - 2;
    for (let r = 0; r < TILE; r++) {
      const weight = top + r < rowCount ? weights[top + r] : 0;
      const a = weight * amounts[2 * r];
      const b = weight * amounts[2 * r + 1];
      amounts[2 * r] = a;
      amounts[2 * r + 1] = b;
      if (weight === 0) continue;
      for (let k = starts[top + r], end = starts[top + r + 1]; k < end; k++) {
        const j = columns[k] << 1;
        const value = values[k];
        out[j] += a * value;
        out[j | 1] += b * value;
      }
      out[last] += a * constant;
      out[last + 1] += b * constant;
    }
    this.dense.add(top, amounts, out);
  }
}

function sideDot(a: Float64Array, b: Float64Array, side: number): number {
  let total = 0;
  for (let j = side; j < a.length; j += 2) total += a[j] * b[j];
  return total;
}

/** Solves for both sides of a pair at once (Hestenes and Stiefel, 1952). `residual` starts as the right side. */
function conjugateGradients(
  system: NormalEquations,
  residual: Float64Array,
  tolerance: number,
  maxIterations: number,
): Float64Array {
  const solution = new Float64Array(residual.length);
  const { preconditioner } = system;
  const scaled = residual.map((value, j) => value * preconditioner[j >> 1]);
  const direction = scaled.slice();
  const product = new Float64Array(residual.length);
  const squares = [0, 1].map((side) => sideDot(residual, scaled, side));
  const goals = squares.map((square) => square * tolerance ** 2);
  for (let pass = 0; pass < maxIterations; pass++) {
    const open = [0, 1].filter((side) => squares[side] > goals[side]);
    if (open.length === 0) break;
    system.multiply(direction, product);
    for (const side of open) {
      const step = squares[side] / sideDot(direction, product, side);
      for (let j = side; j < solution.length; j += 2) {
        solution[j] += step * direction[j];
        residual[j] -= step * product[j];
        scaled[j] = residual[j] * preconditioner[j >> 1];
      }
      const square = sideDot(residual, scaled, side);
      const kept = square / squares[side];
      for (let j = side; j < solution.length; j += 2) direction[j] = scaled[j] + kept * direction[j];
      squares[side] = square;
    }
  }
  return solution;
}
