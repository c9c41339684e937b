import { checkCount, checkPositive } from "../checks.js";
import { sum } from "../lists.js";
import { outputCount, type RidgeOptions, ridgeSettings } from "./ridge-options.js";
import type { RowMatrix } from "./row-matrix.js";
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

/** Features that weigh less than this many whole rows are preconditioned alike: telling them apart slows the search. */
const RARE = 2;

/** XᵀWX + lambda I. Its vectors come in interleaved pairs, over the sparse columns, the dense ones and the bias. */
class NormalEquations {
  readonly size: number;
  /** One over each diagonal element, with a floor for rare features. */
  readonly preconditioner: Float64Array;
  private readonly weights: Float64Array;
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
    const squares = this.columnSquares();
    const floor = lambda + (RARE * sum(squares.subarray(0, matrix.features.length))) / matrix.rowCount;
    this.preconditioner = squares.map((square) => 1 / (square + floor));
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
    const sums = new Float64Array(2 * this.size);
    for (let row = 0; row < this.matrix.rowCount; row++) {
      const at = row * outputs + first;
      this.addRow(row, targets[at], first + 1 < outputs ? targets[at + 1] : 0, sums);
    }
    return sums;
  }

  multiply(pair: Float64Array, out: Float64Array): void {
    const { rowCount, starts, columns, values, dense, denseWidth, features } = this.matrix;
    const last = 2 * this.size - 2;
    for (let j = 0; j < out.length; j++) out[j] = (j < last ? this.lambda : this.biasPenalty) * pair[j];
    for (let row = 0; row < rowCount; row++) {
      let a = this.constant * pair[last];
      let b = this.constant * pair[last + 1];
      for (let k = starts[row], end = starts[row + 1]; k < end; k++) {
        const j = columns[k] << 1;
        a += values[k] * pair[j];
        b += values[k] * pair[j | 1];
      }
      for (let j = 2 * features.length, k = row * denseWidth; j < last; j += 2, k++) {
        a += dense[k] * pair[j];
        b += dense[k] * pair[j | 1];
      }
      this.addRow(row, a, b, out);
    }
  }

  private addRow(row: number, first: number, second: number, out: Float64Array): void {
    const { starts, columns, values, dense, denseWidth, features } = this.matrix;
    const last = 2 * this.size - 2;
    const a = first * this.weights[row];
    const b = second * this.weights[row];
    for (let k = starts[row], end = starts[row + 1]; k < end; k++) {
      const j = columns[k] << 1;
      const value = values[k];
      out[j] += a * value;
      out[j | 1] += b * value;
    }
    for (let j = 2 * features.length, k = row * denseWidth; j < last; j += 2, k++) {
      const value = dense[k];
      out[j] += a * value;
      out[j | 1] += b * value;
    }
    out[last] += a * this.constant;
    out[last + 1] += b * this.constant;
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
