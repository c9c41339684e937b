import { IntList, withCapacity } from "./int-list.js";

const GROUP = 4;
/** The most rows that are summed before their two columns are parted. */
const RUN = 128;
/** A run's weights become integers whose sizes add up to about this, so that a column's sum stays under half a `LANE`. */
const TOTAL_WEIGHT = 2 ** 15;
const LANE = 2 ** 24;

/**
 * A matrix of signed bytes, for weighted sums of its rows. Two columns share each multiplication, 24 bits apart in one
 * number, which is more than twice as fast as plain arithmetic. Each weight is rounded to a 2¹⁵th of its run's total.
 */
export class ByteMatrix {
  private readonly words: Int32Array;
  private readonly wordsPerRow: number;
  private readonly totals: Float64Array;
  private readonly rows = new IntList();
  private weights: Float64Array = new Float64Array(64);

  constructor(
    private readonly bytes: Int8Array,
    private readonly width: number,
  ) {
    this.wordsPerRow = Math.ceil(width / 4);
    this.totals = new Float64Array(2 * this.wordsPerRow);
    const aligned = width % 4 === 0 && bytes.byteOffset % 4 === 0 ? bytes : padded(bytes, width, 4 * this.wordsPerRow);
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
    const { rows, weights } = this;
    const grouped = rows.length - (rows.length % GROUP);
    for (let from = 0; from < grouped; from += RUN) this.addRun(sum, from, Math.min(grouped, from + RUN));
    for (let i = grouped; i < rows.length; i++) this.addRow(sum, rows.data[i], weights[i]);
    rows.length = 0;
  }

  /** Adds one row, times `weight`, to `sum`. */
  addRow(sum: Float64Array, row: number, weight: number): void {
    const { bytes, words, width } = this;
    const first = Math.imul(row, this.wordsPerRow);
    let j = 0;
    for (; j + 3 < width; j += 4) {
      const word = words[(first + (j >> 2)) | 0];
      sum[j] += weight * byte0(word);
      sum[j + 1] += weight * byte1(word);
      sum[j + 2] += weight * byte2(word);
      sum[j + 3] += weight * (word >> 24);
    }
    for (; j < width; j++) sum[j] += weight * bytes[row * width + j];
  }

  private addRun(sum: Float64Array, from: number, to: number): void {
    const { weights, totals, width } = this;
    let total = 0;
    for (let i = from; i < to; i++) total += Math.abs(weights[i]);
    if (total === 0) return;
    const unit = total / TOTAL_WEIGHT;
    let bias = 0;
    for (let i = from; i < to; i++) {
      weights[i] = Math.floor(weights[i] / unit + 0.5);
      bias += BIAS * weights[i];
    }
    totals.fill(-bias);
    for (let i = from; i < to; i += GROUP) this.addGroup(i);
    for (let pair = 0; pair < totals.length; pair++) {
      const high = Math.floor(totals[pair] / LANE + 0.5);
      const low = 2 * pair;
      // The first pair of a word holds its columns 0 and 3, and the second 2 and 1.
      const other = pair & 1 ? low - 1 : low + 3;
      if (low < width) sum[low] += unit * (totals[pair] - high * LANE);
      if (other < width) sum[other] += unit * high;
    }
  }

  private addGroup(first: number): void {
    const { words, wordsPerRow, totals, weights } = this;
    const { imul } = Math;
    const biases = BIAS | (BIAS << 16);
    const rows = this.rows.data;
    const a = imul(rows[first], wordsPerRow);
    const b = imul(rows[first + 1], wordsPerRow);
    const c = imul(rows[first + 2], wordsPerRow);
    const d = imul(rows[first + 3], wordsPerRow);
    const p = weights[first];
    const q = weights[first + 1];
    const r = weights[first + 2];
    const s = weights[first + 3];
    for (let word = 0; word < wordsPerRow; word++) {
      const w = words[(a + word) | 0] ^ biases;
      const x = words[(b + word) | 0] ^ biases;
      const y = words[(c + word) | 0] ^ biases;
      const z = words[(d + word) | 0] ^ biases;
      totals[word << 1] += p * outer(w) + q * outer(x) + (r * outer(y) + s * outer(z));
      totals[(word << 1) | 1] += p * inner(w) + q * inner(x) + (r * inner(y) + s * inner(z));
    }
  }
}

/** A mask leaves the lower byte of a pair without its sign, so this much is added to it, and later taken off. */
const BIAS = 0x80;
const outer = (word: number): number => word & 0xff0000ff;
const inner = (word: number): number => ((word << 16) | (word >>> 16)) & 0xff0000ff;

const byte0 = (word: number): number => (word << 24) >> 24;
const byte1 = (word: number): number => (word << 16) >> 24;
const byte2 = (word: number): number => (word << 8) >> 24;

function padded(bytes: Int8Array, width: number, stride: number): Int8Array {
  const rowCount = width > 0 ? bytes.length / width : 0;
  const copy = new Int8Array(rowCount * stride);
  for (let row = 0; row < rowCount; row++) copy.set(bytes.subarray(row * width, (row + 1) * width), row * stride);
  return copy;
}
