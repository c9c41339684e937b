import type { TrainingSet } from "../../dataset.js";
import { range, sum } from "../../lists.js";
import { type Columns, columnsOf } from "../features.js";
import { type Sample, SMALL, type Test } from "./node.js";

interface Candidate extends Test {
  readonly gain: number;
  readonly ratio: number;
}

const WHOLE_LOGS = Float64Array.from({ length: 1024 }, (_, x) => x && x * Math.log2(x));

/** x log₂ x. Most weights are small whole numbers. */
function xLog(x: number): number {
  if (x < SMALL) return 0;
  return x < WHOLE_LOGS.length && x === (x | 0) ? WHOLE_LOGS[x | 0] : x * Math.log2(x);
}

/** The entropy of `length` class weights from `start` on, times their total. */
function information(weights: Float64Array, start: number, length: number, total: number): number {
  let bits = xLog(total);
  for (let at = start; at < start + length; at++) bits -= xLog(weights[at]);
  return bits;
}

/**
 * Chooses tests by C4.5's gain ratio. A node is given as its non-zero entries, in order of feature and then value,
 * with missing values first. The weight of a feature's zeros is whatever those entries leave over.
 */
export class SplitFinder {
  /** Every entry, in that order. */
  readonly entries: Int32Array;
  private readonly columns: Columns;
  private readonly featureOf: Int32Array;
  /** Each row's weight at the current node, and 0 between nodes. */
  private readonly weights: Float64Array;
  /** A nominal feature with this many values stays out of the mean gain, which it would inflate. */
  private readonly manyValues: number;
  /** Class weights for the current feature: where it is known, where it is 0, and in each branch. */
  private readonly known: Float64Array;
  private readonly zeros: Float64Array;
  private readonly branches: Float64Array;
  private knownTotal = 0;
  private knownRows = 0;
  private zeroRows = 0;
  private total = 0;

  constructor(
    private readonly data: TrainingSet,
    private readonly minimum: number,
  ) {
    const { rows, arities, classCount } = data;
    this.columns = columnsOf(rows, arities.length);
    const { starts, values } = this.columns;
    this.entries = range(values.length);
    this.featureOf = new Int32Array(values.length);
    const keys = values.map((value) => (Number.isNaN(value) ? -Number.MAX_VALUE : value));
    for (let f = 0; f < arities.length; f++) {
      let sorted = true;
      for (let at = starts[f]; at < starts[f + 1]; at++) {
        this.featureOf[at] = f;
        if (at > starts[f] && keys[at] < keys[at - 1]) sorted = false;
      }
      if (!sorted) this.entries.subarray(starts[f], starts[f + 1]).sort((a, b) => keys[a] - keys[b]);
    }
    this.weights = new Float64Array(rows.length);
    this.manyValues = arities.every((arity) => arity >= 0.3 * rows.length - SMALL)
      ? Infinity
      : 0.3 * rows.length - SMALL;
    this.known = new Float64Array(classCount);
    this.zeros = new Float64Array(classCount);
    this.branches = new Float64Array(arities.reduce((a, b) => Math.max(a, b), 2) * classCount);
  }

  /** The best test for a sample, if any is useful, and those of the parent's entries that belong to it. */
  search(sample: Sample, counts: readonly number[], inherited: Int32Array): { test?: Test; entries: Int32Array } {
    const { weights, featureOf } = this;
    const { rows } = this.columns;
    for (let i = 0; i < sample.rows.length; i++) weights[sample.rows[i]] = sample.weights[i];
    const kept = new Int32Array(inherited.length);
    let length = 0;
    for (let k = 0; k < inherited.length; k++) if (weights[rows[inherited[k]]] > 0) kept[length++] = inherited[k];
    const entries = kept.slice(0, length);
    this.total = sum(counts);
    const candidates: Candidate[] = [];
    for (let start = 0, end = 0; start < length; start = end) {
      const feature = featureOf[entries[start]];
      let stored = 0;
      for (; end < length && featureOf[entries[end]] === feature; end++) stored += weights[rows[entries[end]]];
      if (stored < this.minimum - SMALL) continue;
      const first = this.tally(entries, start, end, counts, sample.rows.length);
      const candidate =
        this.data.arities[feature] > 0
          ? this.nominal(feature, entries, first, end)
          : this.numeric(feature, entries, first, end);
      if (candidate) candidates.push(candidate);
    }
    for (const row of sample.rows) weights[row] = 0;
    return { test: this.choose(candidates), entries };
  }

  private choose(candidates: readonly Candidate[]): Test | undefined {
    const { arities } = this.data;
    const counted = candidates.filter(({ feature }) => arities[feature] < this.manyValues);
    const least = sum(counted.map(({ gain }) => gain)) / counted.length - 1e-3;
    let best: Candidate | undefined;
    for (const each of candidates) if (each.gain >= least && each.ratio > (best?.ratio ?? 0) + SMALL) best = each;
    if (!best) return undefined;
    const { feature, threshold } = best;
    return { feature, threshold: arities[feature] > 0 ? 0 : this.valueAtMost(feature, threshold) };
  }

  /** The largest value of a feature, in all the training rows, that does not pass `limit`. */
  private valueAtMost(feature: number, limit: number): number {
    const { starts, values } = this.columns;
    const hasZero = starts[feature + 1] - starts[feature] < this.data.rows.length;
    let largest = hasZero && limit >= 0 ? 0 : -Infinity;
    for (let at = starts[feature]; at < starts[feature + 1]; at++) {
      if (values[at] <= limit && values[at] > largest) largest = values[at];
    }
    return largest;
  }

  /** Sets the known and zero weights for one feature's entries, and returns where its known values start. */
  private tally(entries: Int32Array, start: number, end: number, counts: readonly number[], rowCount: number): number {
    const { known, zeros, weights } = this;
    const { rows, values } = this.columns;
    const { labels } = this.data;
    for (let c = 0; c < counts.length; c++) known[c] = zeros[c] = counts[c];
    this.knownTotal = this.total;
    let first = start;
    for (let k = start; k < end; k++) {
      const row = rows[entries[k]];
      zeros[labels[row]] -= weights[row];
      if (!Number.isNaN(values[entries[k]])) continue;
      known[labels[row]] -= weights[row];
      this.knownTotal -= weights[row];
      first++;
    }
    this.knownRows = rowCount - (first - start);
    this.zeroRows = rowCount - (end - start);
    return first;
  }

  private nominal(feature: number, entries: Int32Array, first: number, end: number): Candidate | undefined {
    const { branches, weights, known } = this;
    const { rows, values } = this.columns;
    const { labels, classCount, arities } = this.data;
    const size = arities[feature] * classCount;
    for (let at = 0; at < size; at++) branches[at] = at < classCount ? this.zeros[at] : 0;
    for (let k = first; k < end; k++) {
      const row = rows[entries[k]];
      branches[values[entries[k]] * classCount + labels[row]] += weights[row];
    }
    let bits = information(known, 0, classCount, this.knownTotal);
    let sizeBits = 0;
    let large = 0;
    for (let start = 0; start < size; start += classCount) {
      let weight = 0;
      for (let c = 0; c < classCount; c++) weight += branches[start + c];
      if (weight > this.minimum - SMALL) large++;
      bits -= information(branches, start, classCount, weight);
      sizeBits += xLog(weight);
    }
    return large < 2 ? undefined : this.candidate(feature, 0, this.gain(bits), sizeBits);
  }

  private numeric(feature: number, entries: Int32Array, first: number, end: number): Candidate | undefined {
    const { branches, weights, known, knownTotal, zeros } = this;
    const { rows, values } = this.columns;
    const { labels, classCount } = this.data;
    const least = Math.max(this.minimum, Math.min(25, (0.1 * knownTotal) / classCount)) - SMALL;
    if (this.knownRows < 2 * least) return undefined;
    for (let c = 0; c < classCount; c++) branches[c] = 0;
    const before = information(known, 0, classCount, knownTotal);
    let cuts = 0;
    let left = 0;
    let best = { gain: 0, left: 0, threshold: 0 };
    let zerosWait = this.zeroRows > 0;
    for (let k = first, last = Number.NaN; k < end || zerosWait; ) {
      const atZeros = zerosWait && (k === end || values[entries[k]] > 0);
      const value = atZeros ? 0 : values[entries[k]];
      if (value > last && left > least && knownTotal - left > least) {
        let bits = before - xLog(left) - xLog(knownTotal - left);
        for (let c = 0; c < classCount; c++) bits += xLog(branches[c]) + xLog(known[c] - branches[c]);
        cuts++;
        const gain = this.gain(bits);
        if (gain > best.gain + SMALL) best = { gain, left, threshold: midpoint(last, value) };
      }
      last = value;
      if (atZeros) {
        for (let c = 0; c < classCount; c++) branches[c] += zeros[c];
        left += sum(zeros);
        zerosWait = false;
      } else {
        const row = rows[entries[k++]];
        branches[labels[row]] += weights[row];
        left += weights[row];
      }
    }
    // Choosing among many cuts costs the bits that name one (Quinlan, 1996).
    const gain = cuts > 1 ? best.gain - Math.log2(cuts) / this.total : best.gain;
    if (gain < SMALL) return undefined;
    return this.candidate(feature, best.threshold, gain, xLog(best.left) + xLog(knownTotal - best.left));
  }

  /** Bits saved per row, counting those whose value is missing. */
  private gain(bits: number): number {
    return bits * this.knownTotal < SMALL * this.total ? 0 : bits / this.total;
  }

  private candidate(feature: number, threshold: number, gain: number, sizeBits: number): Candidate {
    const splitBits = xLog(this.total) - sizeBits - xLog(this.total - this.knownTotal);
    return { feature, threshold, gain, ratio: splitBits < SMALL ? 0 : (gain * this.total) / splitBits };
  }
}

/** Just past the middle, so that rounding cannot hide a training value that lies exactly there. */
function midpoint(low: number, high: number): number {
  const middle = low + (high - low) * (0.5 + SMALL);
  return middle < high ? middle : low;
}
