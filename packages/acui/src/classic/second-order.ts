import { featureOf, type Space } from "@cuikit/profiles";
import { IntRows, type SparseVector } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";
import type { FeatureSet } from "./feature-set.js";

const CACHED_BYTES = 1 << 27;

/** Adds `weight` to the sum of each column whose bit is set. */
function addBits(bits: Int32Array, weight: number, sums: Float64Array): void {
  for (let word = 0; word < bits.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest &= rest - 1) sums[word * 32 + 31 - Math.clz32(rest & -rest)] += weight;
  }
}

/** Adds a row to counters that are stored as binary digits, a plane for each, so that 32 columns go at once. */
function countBits(bits: Int32Array, planes: Int32Array): void {
  const width = bits.length;
  for (let word = 0; word < width; word++) {
    for (let carry = bits[word], at = word; carry !== 0; at += width) {
      const digits = planes[at];
      planes[at] = digits ^ carry;
      carry &= digits;
    }
  }
}

/**
 * Second-order vectors: the mean of the rows of a text's features, where a row has a 1 for each feature that shares
 * a passage with its own. Rows are far from sparse, so they are kept as bits.
 */
export class SecondOrder {
  /** Each feature's column, from 1. Column 0 takes whatever is no feature, and is cleared in each row. */
  private readonly columns: Int32Array;
  private readonly passages: IntRows;
  private readonly postings: IntRows;
  private readonly sums: Float64Array;
  /** The 32-bit words in a row. */
  private readonly width: number;
  private readonly rows = new LRUCache<number, Int32Array>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (row) => row.byteLength + 200,
  });

  constructor(space: Space, features: FeatureSet) {
    const listed = features.list();
    this.columns = new Int32Array(space.size);
    for (let i = 0; i < listed.length; i++) this.columns[listed[i]] = i + 1;
    const { offsets, items } = features.passages;
    const inColumns = items.map((entry) => this.columns[featureOf(entry)]);
    this.passages = new IntRows(offsets, inColumns);
    this.postings = this.passages.transpose(listed.length + 1);
    this.width = Math.ceil((listed.length + 1) / 32);
    this.sums = new Float64Array(this.width * 32);
  }

  /** The mean of the features' rows, weighted by their values. Its indexes are columns, not features. */
  of({ indices, values }: SparseVector): SparseVector {
    const { sums, width } = this;
    const digits = 32 - Math.clz32(indices.length);
    const planes = new Int32Array(digits * width);
    let total = 0;
    for (let i = 0; i < indices.length; i++) {
      if (indices[i] >= this.columns.length) continue;
      const row = this.rowOf(this.columns[indices[i]]);
      if (values[i] === 1) countBits(row, planes);
      else addBits(row, values[i], sums);
      total += values[i];
    }
    for (let digit = 0; digit < digits; digit++) {
      addBits(planes.subarray(digit * width, (digit + 1) * width), 2 ** digit, sums);
    }
    return this.takeSums(total);
  }

  private takeSums(divisor: number): SparseVector {
    const { sums } = this;
    const [indices, values] = [new Int32Array(sums.length), new Float64Array(sums.length)];
    let count = 0;
    for (let column = 0; column < sums.length; column++) {
      if (sums[column] === 0) continue;
      indices[count] = column;
      values[count++] = sums[column] / divisor;
    }
    sums.fill(0);
    return { indices: indices.subarray(0, count), values: values.subarray(0, count) };
  }

  private rowOf(column: number): Int32Array {
    let row = this.rows.get(column);
    if (row === undefined) {
      const { offsets, items } = this.passages;
      row = new Int32Array(this.width);
      for (const passage of this.postings.row(column)) {
        for (let i = offsets[passage]; i < offsets[passage + 1]; i++) row[items[i] >>> 5] |= 1 << (items[i] & 31);
      }
      row[0] &= ~1;
      this.rows.set(column, row);
    }
    return row;
  }
}
