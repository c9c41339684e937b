import { range } from "../lists.js";
import { Cholesky, type Solver } from "./cholesky.js";
import { DualRidge, factorKernel, rowsOf } from "./dual-ridge.js";
import type { Gram } from "./gram.js";
import { type RidgeOptions, ridgeSettings } from "./ridge-options.js";
import { dotAt } from "./tile.js";

/** Where more than this share of the rows is left out, factoring the rest is as quick. */
const MOST_HELD_OUT = 0.25;

/**
 * Ridge regressions on many large subsets of a Gram matrix's rows, such as training folds. Each is the one that
 * `new DualRidge(gram, { rows, lambda, bias })` gives, but they share one inverse, so each costs a fraction of that.
 */
export function foldRidges(
  gram: Gram,
  options: Pick<RidgeOptions, "lambda"> = {},
): (rows: ArrayLike<number>, bias?: number) => DualRidge {
  const { size } = gram;
  const { lambda } = ridgeSettings(options, size);
  let inverse: Float64Array | undefined;
  return (chosen, bias) => {
    const rows = rowsOf(gram, chosen);
    const taken = new Uint8Array(size);
    for (let i = 0; i < rows.length; i++) taken[rows[i]] = 1;
    const held = range(size).filter((row) => taken[row] === 0);
    const repeats = rows.length + held.length > size;
    if (repeats || held.length > MOST_HELD_OUT * size) return new DualRidge(gram, { rows, lambda, bias });
    inverse ??= factorKernel(gram, range(size), lambda).inverse();
    return new DualRidge(gram, { rows, lambda, bias }, new Remainder(inverse, rows, held));
  };
}

/**
 * Solves with the kept rows' part of a matrix, given the inverse B of the whole. That part's inverse is
 * B_kk − B_kh B_hh⁻¹ B_hk, in which the held-out rows cancel exactly.
 */
class Remainder implements Solver {
  private readonly size: number;
  /** For each kept row, L⁻¹ B_hk, where B_hh = L Lᵀ. */
  private readonly corrections: Float64Array;

  constructor(
    private readonly whole: Float64Array,
    private readonly kept: Int32Array,
    private readonly held: Int32Array,
  ) {
    const size = kept.length + held.length;
    this.size = size;
    const factor = new Cholesky(held.length, (i, target, start) => {
      for (let j = 0; j <= i; j++) target[start + j] = whole[held[i] * size + held[j]];
    });
    this.corrections = new Float64Array(kept.length * held.length);
    for (let i = 0, start = 0; i < kept.length; i++, start += held.length) {
      for (let h = 0; h < held.length; h++) this.corrections[start + h] = whole[kept[i] * size + held[h]];
      factor.solveLower(this.corrections, start);
    }
  }

  solve(vector: Float64Array): Float64Array {
    const { whole, kept, corrections, size } = this;
    const width = this.held.length;
    const spread = new Float64Array(size + width);
    for (let i = 0; i < kept.length; i++) {
      spread[kept[i]] = vector[i];
      for (let h = 0; h < width; h++) spread[size + h] += vector[i] * corrections[i * width + h];
    }
    for (let i = 0; i < kept.length; i++) {
      vector[i] = dotAt(whole, kept[i] * size, spread, 0, size) - dotAt(corrections, i * width, spread, size, width);
    }
    return vector;
  }

  inverseDiagonal(): Float64Array {
    const { whole, kept, corrections, size } = this;
    const width = this.held.length;
    const diagonal = new Float64Array(kept.length);
    for (let i = 0; i < kept.length; i++) {
      diagonal[i] = whole[kept[i] * (size + 1)] - dotAt(corrections, i * width, corrections, i * width, width);
    }
    return diagonal;
  }
}
