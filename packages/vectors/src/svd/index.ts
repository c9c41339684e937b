import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { seededRandom } from "../random.js";
import type { SparseVector } from "../sparse.js";
import { gather, scatter, symmetricProduct, timesColumns } from "./kernels.js";

export interface TruncatedSvd {
  /** The singular values, largest first. There are fewer than asked for where the matrix has a lower rank. */
  readonly values: readonly number[];
  /** The right singular vectors: for each column of the matrix, a row of `values.length` coordinates. */
  readonly vectors: Float32Array;
}

export interface SvdOptions {
  /** Power iterations: 0, 1 or 2 (the default). More would need a new basis after each. */
  iterations?: 0 | 1 | 2;
  seed?: number;
}

const OVERSAMPLING = 8;
/** Directions this much weaker than the strongest are rounding error. */
const NEGLIGIBLE = 1e-14;

const roundUpToFour = (count: number): number => Math.ceil(count / 4) * 4;

/** The eigenpairs of a symmetric matrix that stand above rounding error, largest first. */
function eigenpairs(matrix: Matrix): { value: number; vector: number[] }[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  const floor = Math.max(0, ...realEigenvalues) * NEGLIGIBLE;
  return realEigenvalues
    .map((value, i) => ({ value, vector: eigenvectorMatrix.getColumn(i) }))
    .filter(({ value }) => value > floor)
    .sort((a, b) => b.value - a.value);
}

/**
 * The strongest `rank` directions of a sparse matrix, by a randomised range finder and a Rayleigh-Ritz step.
 * Time grows with (non-zeros + columns × rank) × rank, and memory with columns × rank.
 *
 * Halko, Martinsson and Tropp (2011). Finding structure with randomness.
 */
export function truncatedSvd(
  rows: readonly SparseVector[],
  columnCount: number,
  rank: number,
  { iterations = 2, seed = 1 }: SvdOptions = {},
): TruncatedSvd {
  const width = roundUpToFour(Math.min(rank, rows.length, columnCount) + OVERSAMPLING);
  const random = seededRandom(seed);
  const coordinates = new Float64Array(width);
  const spread = (fill: (row: SparseVector) => void): Float64Array => {
    const result = new Float64Array(roundUpToFour(columnCount) * width);
    for (const row of rows) {
      fill(row);
      scatter(row, coordinates, result);
    }
    return result;
  };
  const iterate = (basis: Float64Array): Float64Array => spread((row) => gather(row, basis, coordinates.fill(0)));

  let basis = spread(() => {
    for (let j = 0; j < width; j++) coordinates[j] = random() - 0.5;
  });
  for (let i = 0; i < iterations; i++) basis = iterate(basis);

  const overlap = eigenpairs(new Matrix(symmetricProduct(basis, basis, width)));
  if (overlap.length === 0) return { values: [], vectors: new Float32Array(0) };
  const whitening = new Matrix(overlap.map(({ value, vector }) => vector.map((x) => x / Math.sqrt(value))));
  const energy = new Matrix(symmetricProduct(basis, iterate(basis), width));
  const strongest = eigenpairs(whitening.mmul(energy).mmul(whitening.transpose())).slice(0, rank);
  const mix = new Matrix(strongest.map(({ vector }) => vector)).mmul(whitening);
  const columns = strongest.map((_, k) => Float64Array.from(mix.getRow(k)));
  return {
    values: strongest.map(({ value }) => Math.sqrt(value)),
    vectors: timesColumns(basis, width, columns).subarray(0, columnCount * columns.length),
  };
}
