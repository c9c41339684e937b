import { badData } from "../checks.js";
import { range } from "../lists.js";
import { Cholesky, type Solver } from "./cholesky.js";
import type { Gram } from "./gram.js";
import { outputCount, type RidgeOptions, ridgeSettings } from "./ridge-options.js";
import type { RowMatrix } from "./row-matrix.js";
import type { RidgeWeights } from "./weights.js";

export interface DualRidgeOptions extends RidgeOptions {
  /** The rows of the Gram matrix to train on: all by default. Targets and row weights follow this order. */
  rows?: ArrayLike<number>;
}

/** Ridge regression fitted to one set of targets. All its tables run row by row, with one number per output. */
export interface DualFit {
  readonly outputs: number;
  /** How much of each training row the weights hold. */
  readonly coefficients: Float64Array;
  readonly bias: Float64Array;
  /** For each training row, exactly what a fit to all the others would predict. */
  leaveOneOut(): Float64Array;
  /** Predictions for any rows of the Gram matrix, such as a test fold. */
  predict(rows: ArrayLike<number>): Float64Array;
  /** The same function as weights on features. `matrix` is the one that the Gram matrix was made from. */
  weights(matrix: RowMatrix): RidgeWeights;
}

/** Stands for a row weight of 0, which would put an infinity on the diagonal. */
const LEAST_WEIGHT = 1e-30;

/**
 * Ridge regression in the dual, for up to a few thousand rows. Making one factors the kernel, in cubic time;
 * each `fit` to new targets is then quadratic. Only the training rows' part of the kernel affects a fit.
 */
export class DualRidge {
  private readonly rows: Int32Array;
  private readonly factor: Solver;
  /** The bias adds a constant to the kernel A. Its inverse is then A⁻¹ − share · u uᵀ, where u = A⁻¹ 1. */
  private readonly solvedOnes: Float64Array;
  private readonly share: number;
  private inverseDiagonal?: Float64Array;

  /** @param solver - For the training rows' kernel, where one is at hand. */
  constructor(
    private readonly gram: Gram,
    options: DualRidgeOptions = {},
    solver?: Solver,
  ) {
    const rows = options.rows ? rowsOf(gram, options.rows) : range(gram.size);
    const { lambda, bias } = ridgeSettings(options, rows.length);
    this.rows = rows;
    this.factor = solver ?? factorKernel(gram, rows, lambda, options.rowWeights);
    this.solvedOnes = this.factor.solve(new Float64Array(rows.length).fill(1));
    this.share = 1 / this.solvedOnes.reduce((sum, value) => sum + value, 1 / bias);
  }

  /** @param targets - For each training row in turn, one number per output. */
  fit(targets: ArrayLike<number>): DualFit {
    const { rows, solvedOnes } = this;
    const outputs = outputCount(targets, rows.length);
    const wanted = new Float64Array(targets);
    const coefficients = new Float64Array(wanted.length);
    const bias = new Float64Array(outputs);
    const column = new Float64Array(rows.length);
    for (let o = 0; o < outputs; o++) {
      for (let i = 0; i < rows.length; i++) {
        column[i] = wanted[i * outputs + o];
        bias[o] += column[i] * solvedOnes[i] * this.share;
      }
      this.factor.solve(column);
      for (let i = 0; i < rows.length; i++) coefficients[i * outputs + o] = column[i] - bias[o] * solvedOnes[i];
    }
    return {
      outputs,
      coefficients,
      bias,
      leaveOneOut: () => this.leaveOneOut(wanted, coefficients, outputs),
      predict: (others) => this.predict(rowsOf(this.gram, others), coefficients, bias),
      weights: (matrix) => this.weights(matrix, coefficients, bias),
    };
  }

  private leaveOneOut(targets: Float64Array, coefficients: Float64Array, outputs: number): Float64Array {
    const predictions = new Float64Array(targets.length);
    if (this.rows.length === 1) return predictions;
    this.inverseDiagonal ??= this.factor.inverseDiagonal();
    for (let i = 0; i < this.rows.length; i++) {
      const diagonal = this.inverseDiagonal[i] - this.share * this.solvedOnes[i] ** 2;
      // The diagonal vanishes where the other rows weigh nothing, and so predict nothing.
      if (diagonal <= 1e-14 * this.inverseDiagonal[i]) continue;
      for (let at = i * outputs; at < (i + 1) * outputs; at++)
        predictions[at] = targets[at] - coefficients[at] / diagonal;
    }
    return predictions;
  }

  private predict(others: Int32Array, coefficients: Float64Array, bias: Float64Array): Float64Array {
    const { rows } = this;
    const { size, values } = this.gram;
    const outputs = bias.length;
    const predictions = new Float64Array(others.length * outputs);
    for (let t = 0; t < others.length; t++) {
      const from = others[t] * size;
      for (let o = 0; o < outputs; o++) {
        let sum = bias[o];
        for (let i = 0; i < rows.length; i++) sum += values[from + rows[i]] * coefficients[i * outputs + o];
        predictions[t * outputs + o] = sum;
      }
    }
    return predictions;
  }

  private weights(matrix: RowMatrix, coefficients: Float64Array, bias: Float64Array): RidgeWeights {
    if (matrix.rowCount !== this.gram.size) throw badData("The Gram matrix was made from other rows.");
    const { features, starts, columns, values, denseWidth } = matrix;
    const outputs = bias.length;
    const sparse = new Float64Array(features.length * outputs);
    const dense = new Float64Array(denseWidth * outputs);
    for (let i = 0; i < this.rows.length; i++) {
      const row = this.rows[i];
      const block = matrix.dense.subarray(row * denseWidth, (row + 1) * denseWidth);
      for (let o = 0; o < outputs; o++) {
        const amount = coefficients[i * outputs + o];
        for (let k = starts[row]; k < starts[row + 1]; k++) sparse[columns[k] * outputs + o] += amount * values[k];
        for (let k = 0; k < denseWidth; k++) dense[k * outputs + o] += amount * block[k];
      }
    }
    return { features, sparse, dense, bias };
  }
}

export function factorKernel(
  { size, values }: Gram,
  rows: Int32Array,
  lambda: number,
  rowWeights?: ArrayLike<number>,
): Cholesky {
  return new Cholesky(rows.length, (i, target, start) => {
    for (let j = 0, from = rows[i] * size; j <= i; j++) target[start + j] = values[from + rows[j]];
    target[start + i] += lambda / Math.max(rowWeights?.[i] ?? 1, LEAST_WEIGHT);
  });
}

export function rowsOf({ size }: Gram, rows: ArrayLike<number>): Int32Array {
  const chosen = new Int32Array(rows);
  if (chosen.some((row) => row < 0 || row >= size)) throw badData(`A row is not among the Gram matrix's ${size}.`);
  return chosen;
}
