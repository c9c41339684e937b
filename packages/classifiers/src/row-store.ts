import type { SparseVector } from "@cuikit/vectors";
import { checkModelSize } from "./checks.js";
import { lowerBound } from "./lists.js";

/**
 * Rows turned on their side. Feature f has the entries from `starts[f]` up to `starts[f + 1]`, and none is 0.
 * They are in order of value, with missing values last.
 */
export interface Columns {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly values: Float64Array;
}

/**
 * The nominal values of each row, as slots. Row i has `slots` from `starts[i]` up to `starts[i + 1]`. Value v of
 * feature f is slot `firsts[f] + v`. No row lists the value 0, so that slot stands for a missing value.
 */
export interface NominalSlots {
  readonly firsts: Int32Array;
  readonly starts: Int32Array;
  readonly slots: Int32Array;
}

/** A feature that at least this share of the rows have is worth a dense copy. */
const DENSE_SHARE = 1 / 8;

/**
 * A data set's rows in the layouts that learners want, each made on first use. The folds of a cross-validation share
 * one store, so it holds no label, and nothing that one row tells about another.
 */
export class RowStore {
  #columns?: Columns;
  #nominal?: NominalSlots;
  #sums?: Float64Array;
  readonly #dense = new Map<number, Float64Array | undefined>();

  constructor(
    readonly rows: readonly SparseVector[],
    private readonly arities: readonly number[],
  ) {}

  get columns(): Columns {
    this.#columns ??= sortColumns(columnsOf(this.rows, this.arities.length));
    return this.#columns;
  }

  get nominal(): NominalSlots {
    this.#nominal ??= nominalSlots(this.rows, this.arities);
    return this.#nominal;
  }

  /** The sum of each row's values, or NaN where one is missing or negative. */
  get sums(): Float64Array {
    this.#sums ??= sumsOf(this.rows);
    return this.#sums;
  }

  /** A feature's value in every row, or `undefined` where few rows have one. */
  denseColumn(feature: number): Float64Array | undefined {
    if (!this.#dense.has(feature)) {
      const { starts, rows, values } = this.columns;
      const isDense = starts[feature + 1] - starts[feature] >= DENSE_SHARE * this.rows.length;
      const column = isDense ? new Float64Array(this.rows.length) : undefined;
      for (let at = starts[feature]; column && at < starts[feature + 1]; at++) column[rows[at]] = values[at];
      this.#dense.set(feature, column);
    }
    return this.#dense.get(feature);
  }
}

/** Where each feature's block starts when it takes `width(arity)` places. The last element is the total. */
export function blockStarts(arities: readonly number[], width: (arity: number) => number): Int32Array {
  const starts = new Int32Array(arities.length + 1);
  let total = 0;
  for (let f = 0; f < arities.length; f++) {
    total += width(arities[f]);
    starts[f + 1] = total;
  }
  checkModelSize(total);
  return starts;
}

function sumsOf(rows: readonly SparseVector[]): Float64Array {
  const sums = new Float64Array(rows.length);
  for (let row = 0; row < rows.length; row++) {
    const { values } = rows[row];
    let sum = 0;
    for (let k = 0; k < values.length; k++) sum += values[k] >= 0 ? values[k] : Number.NaN;
    sums[row] = sum;
  }
  return sums;
}

function columnsOf(source: readonly SparseVector[], featureCount: number): Columns {
  const starts = new Int32Array(featureCount + 1);
  for (let row = 0; row < source.length; row++) {
    const { indices, values } = source[row];
    for (let k = 0; k < indices.length; k++) if (values[k] !== 0) starts[indices[k] + 1]++;
  }
  for (let f = 0; f < featureCount; f++) starts[f + 1] += starts[f];
  const ends = starts.slice();
  const columns = {
    starts,
    rows: new Int32Array(starts[featureCount]),
    values: new Float64Array(starts[featureCount]),
  };
  for (let row = 0; row < source.length; row++) {
    const { indices, values } = source[row];
    for (let k = 0; k < indices.length; k++) {
      if (values[k] === 0) continue;
      const at = ends[indices[k]]++;
      columns.rows[at] = row;
      columns.values[at] = values[k];
    }
  }
  return columns;
}

/** Sorts each column's values, and then finds each row its place among them. */
function sortColumns({ starts, rows, values }: Columns): Columns {
  const sorted = { starts, rows: rows.slice(), values: values.slice() };
  const taken = new Int32Array(values.length);
  for (let f = 0; f + 1 < starts.length; f++) {
    const start = starts[f];
    const end = starts[f + 1];
    let next = start + 1;
    while (next < end && values[next - 1] <= values[next]) next++;
    if (next >= end) continue;
    sorted.values.subarray(start, end).sort();
    let known = end;
    while (known > start && Number.isNaN(sorted.values[known - 1])) known--;
    for (let at = start; at < end; at++) {
      const first = Number.isNaN(values[at]) ? known : lowerBound(sorted.values, values[at], start, known);
      sorted.rows[first + taken[first]++] = rows[at];
    }
  }
  return sorted;
}

function nominalSlots(rows: readonly SparseVector[], arities: readonly number[]): NominalSlots {
  const firsts = blockStarts(arities, (arity) => arity);
  const starts = new Int32Array(rows.length + 1);
  const any = firsts[arities.length] > 0;
  const slots = new Int32Array(any ? rows.reduce((count, { indices }) => count + indices.length, 0) : 0);
  for (let row = 0, count = 0; any && row < rows.length; row++) {
    const { indices, values } = rows[row];
    for (let k = 0; k < indices.length; k++) {
      if (arities[indices[k]] > 0 && values[k] !== 0) slots[count++] = firsts[indices[k]] + (values[k] | 0);
    }
    starts[row + 1] = count;
  }
  return { firsts, starts, slots };
}
