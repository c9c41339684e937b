import type { Random } from "@cuikit/vectors";
import { type MixedRow, RowMatrix } from "../linear/row-matrix.js";
import { range } from "../lists.js";

/** Cosines this close to 1 belong to the same direction. Dense values have single precision. */
export const SAME = 1e-6;

/** Rows scaled to length 1. Sums of them are dense vectors of `width` elements: the sparse columns, then the dense. */
export class Points {
  readonly matrix: RowMatrix;
  readonly count: number;
  readonly width: number;

  constructor(rows: readonly MixedRow[]) {
    this.matrix = new RowMatrix(rows);
    this.count = rows.length;
    this.width = this.matrix.features.length + this.matrix.denseWidth;
    const { starts, values, dense, denseWidth } = this.matrix;
    for (let i = 0; i < rows.length; i++) {
      const parts = [values.subarray(starts[i], starts[i + 1]), dense.subarray(i * denseWidth, (i + 1) * denseWidth)];
      const length = Math.sqrt(squaredLength(parts[0]) + squaredLength(parts[1])) || 1;
      for (const part of parts) for (let k = 0; k < part.length; k++) part[k] /= length;
    }
  }

  dot(row: number, vector: Float64Array): number {
    const { starts, columns, values, dense, denseWidth, features } = this.matrix;
    let total = 0;
    for (let k = starts[row], end = starts[row + 1]; k < end; k++) total += values[k] * vector[columns[k]];
    for (let j = features.length, k = row * denseWidth; j < vector.length; j++, k++) total += dense[k] * vector[j];
    return total;
  }

  add(row: number, amount: number, vector: Float64Array): void {
    const { starts, columns, values, dense, denseWidth, features } = this.matrix;
    for (let k = starts[row], end = starts[row + 1]; k < end; k++) vector[columns[k]] += amount * values[k];
    for (let j = features.length, k = row * denseWidth; j < vector.length; j++, k++) vector[j] += amount * dense[k];
  }

  /** The sum of each cluster's points, where `members[i]` is in cluster `assignments[i]`. */
  sums(assignments: Int32Array, members = range(this.count)): Float64Array[] {
    const sums: Float64Array[] = [];
    for (let i = 0; i < members.length; i++) {
      while (sums.length <= assignments[i]) sums.push(new Float64Array(this.width));
      this.add(members[i], 1, sums[assignments[i]]);
    }
    return sums;
  }

  /** I2 (Zhao and Karypis, 2004): the sum of each point's cosine with its cluster's centroid. */
  criterion(assignments: Int32Array, members?: Int32Array): number {
    return this.sums(assignments, members).reduce((total, sum) => total + Math.sqrt(squaredLength(sum)), 0);
  }

  /**
   * Points like these but without clusters. Each sparse feature's values go to random rows, and each dense one is
   * uniform over its range.
   */
  reference(random: Random): Points {
    const { columns, values, dense, denseWidth, features } = this.matrix;
    const byColumn = Array.from(features, (): number[] => []);
    for (let k = 0; k < columns.length; k++) byColumn[columns[k]].push(values[k]);
    const rows = Array.from({ length: this.count }, () => ({
      indices: [] as number[],
      values: [] as number[],
      block: new Float32Array(denseWidth),
    }));
    const deck = rows.slice();
    byColumn.forEach((column, index) => {
      column.forEach((value, dealt) => {
        const pick = dealt + Math.floor(random() * (deck.length - dealt));
        [deck[dealt], deck[pick]] = [deck[pick], deck[dealt]];
        deck[dealt].indices.push(index);
        deck[dealt].values.push(value);
      });
    });
    for (let j = 0; j < denseWidth; j++) {
      const low = rows.reduce((least, _, i) => Math.min(least, dense[i * denseWidth + j]), Infinity);
      const high = rows.reduce((most, _, i) => Math.max(most, dense[i * denseWidth + j]), -Infinity);
      for (const { block } of rows) block[j] = low + random() * (high - low);
    }
    const mixed = rows.map((row) => ({
      sparse: { indices: new Int32Array(row.indices), values: new Float64Array(row.values) },
      dense: [row.block],
    }));
    return new Points(mixed.filter(isPoint));
  }
}

export function squaredLength(values: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k] * values[k];
  return total;
}

/** Whether a row has a direction. */
export function isPoint({ sparse, dense = [] }: MixedRow): boolean {
  return [sparse?.values ?? [], ...dense].some((part) => squaredLength(part) !== 0);
}

export interface Search {
  readonly trials: number;
  readonly random: Random;
}

/** Given a number of clusters, each point's cluster. There are fewer where the points have fewer directions. */
export type Partitions = (clusters: number) => Int32Array;
