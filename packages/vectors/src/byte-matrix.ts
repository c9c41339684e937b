import { IntList, withCapacity } from "./int-list.js";

const GROUP = 4;
/** Weights become integers whose sizes add up to about this, so that a sum of their products with bytes fits 32 bits. */
const TOTAL_WEIGHT = 2 ** 23;

/**
 * A matrix of signed bytes, for weighted sums of its rows. They are summed as integers, four rows at a time and four
 * columns to a read, which is about twice as fast as in floating point. Each weight is rounded to a 2²³th of their total.
 */
export class ByteMatrix {
  private readonly words: Int32Array;
  private readonly wordsPerRow: number;
  private readonly totals: Int32Array;
  private readonly rows = new IntList();
  private weights: Float64Array = new Float64Array(64);

  constructor(
    private readonly bytes: Int8Array,
    private readonly width: number,
  ) {
    this.wordsPerRow = Math.ceil(width / 4);
    this.totals = new Int32Array(4 * this.wordsPerRow);
    const aligned = width % 4 === 0 && bytes.byteOffset % 4 === 0 ? bytes : padded(bytes, width, this.totals.length);
    this.words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
  }

  /** Puts a row into the next sum. */
  include(row: number, weight: number): void {
    const { rows } = this;
    if (rows.length === this.weights.length) this.weights = withCapacity(this.weights, rows.length + 1);
    this.weights[rows.length] = weight;
    rows.push(row);
  }

  /** Adds the weighted rows that were included to `sum`, and forgets them. */
  addTo(sum: Float64Array): void {
    const { rows, weights, totals, width } = this;
    const grouped = rows.length - (rows.length % GROUP);
    let total = 0;
    for (let i = 0; i < grouped; i++) total += Math.abs(weights[i]);
    if (total > 0) {
      const unit = total / TOTAL_WEIGHT;
      totals.fill(0);
      for (let i = 0; i < grouped; i += GROUP) this.addGroup(i, unit);
      for (let j = 0; j < width; j++) sum[j] += unit * totals[j];
    }
    for (let i = grouped; i < rows.length; i++) this.addRow(sum, rows.data[i], weights[i]);
    rows.length = 0;
  }

  /** Adds one row, times `weight`, to `sum`. */
  addRow(sum: Float64Array, row: number, weight: number): void {
    const { bytes, width } = this;
    const start = row * width;
    for (let j = 0; j < width; j++) sum[j] += weight * bytes[(start + j) | 0];
  }

  private addGroup(first: number, unit: number): void {
    const { words, wordsPerRow, totals, weights } = this;
    const { imul } = Math;
    const rows = this.rows.data;
    const a = imul(rows[first], wordsPerRow);
    const b = imul(rows[first + 1], wordsPerRow);
    const c = imul(rows[first + 2], wordsPerRow);
    const d = imul(rows[first + 3], wordsPerRow);
    const p = Math.round(weights[first] / unit) | 0;
    const q = Math.round(weights[first + 1] / unit) | 0;
    const r = Math.round(weights[first + 2] / unit) | 0;
    const s = Math.round(weights[first + 3] / unit) | 0;
    for (let word = 0, j = 0; word < wordsPerRow; word++, j += 4) {
      const w = words[(a + word) | 0];
      const x = words[(b + word) | 0];
      const y = words[(c + word) | 0];
      const z = words[(d + word) | 0];
      totals[j] += imul(p, byte0(w)) + imul(q, byte0(x)) + imul(r, byte0(y)) + imul(s, byte0(z));
      totals[j + 1] += imul(p, byte1(w)) + imul(q, byte1(x)) + imul(r, byte1(y)) + imul(s, byte1(z));
      totals[j + 2] += imul(p, byte2(w)) + imul(q, byte2(x)) + imul(r, byte2(y)) + imul(s, byte2(z));
      totals[j + 3] += imul(p, w >> 24) + imul(q, x >> 24) + imul(r, y >> 24) + imul(s, z >> 24);
    }
  }
}

const byte0 = (word: number): number => (word << 24) >> 24;
const byte1 = (word: number): number => (word << 16) >> 24;
const byte2 = (word: number): number => (word << 8) >> 24;

function padded(bytes: Int8Array, width: number, stride: number): Int8Array {
  const rowCount = width > 0 ? bytes.length / width : 0;
  const copy = new Int8Array(rowCount * stride);
  for (let row = 0; row < rowCount; row++) copy.set(bytes.subarray(row * width, (row + 1) * width), row * stride);
  return copy;
}
