import { withCapacity } from "@cuikit/vectors";
import { checkModelSize } from "../../checks.js";
import type { TrainingSet } from "../../dataset.js";
import { addAt } from "../../scatter.js";
import { sumOfXLogs, xLog } from "./entropy.js";
import { SMALL, type Test, totalOf } from "./node.js";
import type { Sample, Samples } from "./samples.js";

/**
 * The features that a node's rows have, as a range of the finder's stack. Each feature is followed by a count, and
 * by that many entries of the store's columns: none for a nominal feature, which is tallied row by row instead.
 */
export interface Scope {
  readonly start: number;
  readonly end: number;
}

interface Candidate extends Test {
  readonly gain: number;
  readonly ratio: number;
}

/** Chooses tests by C4.5's gain ratio. The weight of a feature's zeros is whatever its other values leave over. */
export class SplitFinder {
  readonly everything: Scope;
  private stack: Int32Array;
  /** Each stored row's weight in the training set, and at the current node. The latter is 0 between nodes. */
  private readonly trained: Float64Array;
  private readonly weights: Float64Array;
  /** For each class in turn, its weight in each of `slotCount` nominal slots. It is 0 between nodes. */
  private readonly tallies: Float64Array;
  private readonly slotCount: number;
  /** A nominal feature with this many values stays out of the mean gain, which it would inflate. */
  private readonly manyValues: number;
  /** Class weights for the current feature: where it is known, where it is 0, and before a cut. */
  private readonly known: Float64Array;
  private readonly zeros: Float64Array;
  private readonly before: Float64Array;
  /** The current node's sample, its weight, and x log₂ x of that. */
  private sample: Sample;
  private total = Number.NaN;
  private totalBits = Number.NaN;
  private candidates: Candidate[] = [];

  constructor(
    private readonly data: TrainingSet,
    private readonly samples: Samples,
    private readonly minimum: number,
  ) {
    const { store, arities, classCount } = data;
    const { starts } = store.columns;
    let end = 0;
    for (let f = 0; f < arities.length; f++) end += arities[f] > 0 ? 2 : 2 + starts[f + 1] - starts[f];
    const stack = new Int32Array(2 * end);
    for (let f = 0, at = 0; f < arities.length; f++) {
      const count = arities[f] > 0 ? 0 : starts[f + 1] - starts[f];
      stack[at++] = f;
      stack[at++] = count;
      for (let k = 0; k < count; k++) stack[at++] = starts[f] + k;
    }
    this.stack = stack;
    this.everything = { start: 0, end };
    this.sample = samples.all;
    this.trained = data.storeWeights();
    this.weights = new Float64Array(store.rows.length);
    this.slotCount = store.nominal.firsts[arities.length];
    checkModelSize(this.slotCount * classCount);
    this.tallies = new Float64Array(this.slotCount * classCount);
    const many = 0.3 * data.rows.length - SMALL;
    this.manyValues = arities.every((arity) => arity >= many) ? Infinity : many;
    this.known = new Float64Array(classCount);
    this.zeros = new Float64Array(classCount);
    this.before = new Float64Array(classCount);
  }

  /**
   * The best test for a sample, if any is useful, and the part of its parent's scope that is still of use.
   *
   * @param isLast - Whether no sibling needs the parent's scope, which is then overwritten.
   */
  search(sample: Sample, parent: Scope, isLast: boolean): { test?: Test; scope: Scope } {
    const start = isLast ? parent.start : parent.end;
    this.stack = withCapacity(this.stack, start + parent.end - parent.start);
    const { stack } = this;
    const { arities } = this.data;
    this.enter(sample);
    let end = start;
    for (let at = parent.start; at < parent.end; ) {
      const feature = stack[at];
      const from = at + 2;
      at = from + stack[at + 1];
      const kept = arities[feature] > 0 ? this.nominal(feature) : this.numeric(feature, from, at, end + 2);
      if (kept < 0) continue;
      stack[end] = feature;
      stack[end + 1] = kept;
      end += 2 + kept;
    }
    for (let at = sample.start; at < sample.end; at++) this.weights[this.samples.rows[at]] = 0;
    return { test: this.choose(), scope: { start, end } };
  }

  private enter(sample: Sample): void {
    const { tallies, slotCount } = this;
    const { rows, weights, labels } = this.samples;
    const { starts, slots } = this.data.store.nominal;
    for (let at = sample.start; at < sample.end; at++) {
      const row = rows[at];
      this.weights[row] = weights[at];
      addAt(tallies, labels[row] * slotCount, slots, starts[row], starts[row + 1], weights[at]);
    }
    this.sample = sample;
    this.total = totalOf(sample.counts);
    this.totalBits = xLog(this.total);
    this.candidates = [];
  }

  private choose(): Test | undefined {
    const { arities } = this.data;
    let gains = 0;
    let counted = 0;
    for (const { feature, gain } of this.candidates) {
      if (arities[feature] >= this.manyValues) continue;
      gains += gain;
      counted++;
    }
    const least = gains / counted - 1e-3;
    let best: Candidate | undefined;
    for (const each of this.candidates) if (each.gain >= least && each.ratio > (best?.ratio ?? 0) + SMALL) best = each;
    if (!best) return undefined;
    const { feature, threshold } = best;
    return { feature, threshold: arities[feature] > 0 ? 0 : this.valueAtMost(feature, threshold) };
  }

  /** The largest value of a feature, in all the training rows, that does not pass `limit`. */
  private valueAtMost(feature: number, limit: number): number {
    const { starts, rows, values } = this.data.store.columns;
    let largest = -Infinity;
    let stored = 0;
    for (let at = starts[feature]; at < starts[feature + 1]; at++) {
      if (this.trained[rows[at]] === 0) continue;
      stored++;
      if (values[at] <= limit) largest = values[at];
    }
    return stored < this.data.rows.length && limit >= 0 ? Math.max(largest, 0) : largest;
  }

  /** Weighs a nominal feature, and clears its tallies. Returns −1 if no row has it, or else 0. */
  private nominal(feature: number): number {
    const { tallies, known, slotCount } = this;
    const { counts } = this.sample;
    const first = this.data.store.nominal.firsts[feature];
    const arity = this.data.arities[feature];
    let missing = 0;
    let stored = 0;
    for (let c = 0, start = first; c < known.length; c++, start += slotCount) {
      let others = 0;
      for (let at = start + 1; at < start + arity; at++) others += tallies[at];
      missing += tallies[start];
      stored += others;
      known[c] = counts[c] - tallies[start];
      tallies[start] = known[c] - others;
    }
    const knownTotal = this.total - missing;
    // Two branches must be large. Checking that first saves most of the logarithms.
    const mayDivide = stored > this.minimum - SMALL && (arity > 2 || knownTotal - stored > this.minimum - SMALL);
    let bits = mayDivide ? xLog(knownTotal) - sumOfXLogs(known) : 0;
    let sizeBits = 0;
    let large = 0;
    for (let slot = first; slot < first + arity; slot++) {
      let weight = 0;
      for (let at = slot; at < tallies.length; at += slotCount) {
        weight += tallies[at];
        if (mayDivide) bits += xLog(tallies[at]);
        tallies[at] = 0;
      }
      if (weight > this.minimum - SMALL) large++;
      if (mayDivide) sizeBits += xLog(weight);
    }
    if (mayDivide && large > 1) this.propose(feature, 0, this.gain(bits - sizeBits, knownTotal), sizeBits, knownTotal);
    return stored + missing > 0 ? 0 : -1;
  }

  /**
   * Weighs a numeric feature, after copying those of the entries from `from` up to `to` that the node has to `start`.
   * Returns how many they are, or −1 if they weigh too little for a branch here or below.
   */
  private numeric(feature: number, from: number, to: number, start: number): number {
    const { stack, weights, known, zeros } = this;
    const { rows, values } = this.data.store.columns;
    const { labels } = this.samples;
    const { counts } = this.sample;
    let end = start;
    let stored = 0;
    for (let at = from; at < to; at++) {
      const entry = stack[at];
      const weight = weights[rows[entry]];
      stack[end] = entry;
      end += Number(weight > 0);
      stored += weight;
    }
    if (stored < this.minimum - SMALL) return -1;
    for (let c = 0; c < known.length; c++) known[c] = counts[c];
    let knownEnd = end;
    for (; knownEnd > start && Number.isNaN(values[stack[knownEnd - 1]]); knownEnd--) {
      const row = rows[stack[knownEnd - 1]];
      known[labels[row]] -= weights[row];
    }
    const zeroRows = this.sample.end - this.sample.start - (end - start);
    for (let c = 0; c < known.length; c++) zeros[c] = known[c];
    for (let at = start; zeroRows > 0 && at < knownEnd; at++)
      zeros[labels[rows[stack[at]]]] -= weights[rows[stack[at]]];
    this.weighCuts(feature, start, knownEnd, zeroRows);
    return end - start;
  }

  private weighCuts(feature: number, start: number, end: number, zeroRows: number): void {
    const { stack, weights, known, zeros, before } = this;
    const { rows, values } = this.data.store.columns;
    const { labels } = this.samples;
    const classCount = known.length;
    let knownTotal = 0;
    for (let c = 0; c < classCount; c++) {
      knownTotal += known[c];
      before[c] = 0;
    }
    const least = Math.max(this.minimum, Math.min(25, (0.1 * knownTotal) / classCount)) - SMALL;
    if (end - start + zeroRows < 2 * least) return;
    const whole = xLog(knownTotal) - sumOfXLogs(known);
    let cuts = 0;
    let left = 0;
    let bestGain = 0;
    let bestLeft = 0;
    let threshold = 0;
    let zerosWait = zeroRows > 0;
    for (let k = start, last = Number.NaN; (k < end || zerosWait) && knownTotal - left > least; ) {
      const atZeros = zerosWait && (k === end || values[stack[k]] > 0);
      const value = atZeros ? 0 : values[stack[k]];
      if (value > last && left > least) {
        let bits = whole - xLog(left) - xLog(knownTotal - left);
        for (let c = 0; c < classCount; c++) bits += xLog(before[c]) + xLog(known[c] - before[c]);
        cuts++;
        const gain = this.gain(bits, knownTotal);
        if (gain > bestGain + SMALL) {
          bestGain = gain;
          bestLeft = left;
          threshold = midpoint(last, value);
        }
      }
      last = value;
      if (atZeros) {
        for (let c = 0; c < classCount; c++) {
          before[c] += zeros[c];
          left += zeros[c];
        }
        zerosWait = false;
      } else {
        const row = rows[stack[k++]];
        before[labels[row]] += weights[row];
        left += weights[row];
      }
    }
    // Choosing among many cuts costs the bits that name one (Quinlan, 1996).
    const gain = cuts > 1 ? bestGain - Math.log2(cuts) / this.total : bestGain;
    if (gain >= SMALL) this.propose(feature, threshold, gain, xLog(bestLeft) + xLog(knownTotal - bestLeft), knownTotal);
  }

  /** Bits saved per row, counting those whose value is missing. */
  private gain(bits: number, knownTotal: number): number {
    return bits * knownTotal < SMALL * this.total ? 0 : bits / this.total;
  }

  private propose(feature: number, threshold: number, gain: number, sizeBits: number, knownTotal: number): void {
    const splitBits = this.totalBits - sizeBits - xLog(this.total - knownTotal);
    this.candidates.push({ feature, threshold, gain, ratio: splitBits < SMALL ? 0 : (gain * this.total) / splitBits });
  }
}

/** Just past the middle, so that rounding cannot hide a training value that lies exactly there. */
function midpoint(low: number, high: number): number {
  const middle = low + (high - low) * (0.5 + SMALL);
  return middle < high ? middle : low;
}
