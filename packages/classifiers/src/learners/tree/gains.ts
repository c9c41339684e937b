import { floats } from "@cuikit/vectors";
import { type Cells, NEGLIGIBLE } from "../../store/cells.js";
import type { Choice } from "./choice.js";
import { xLog } from "./entropy.js";
import { SMALL } from "./node.js";

/** Weighs features by C4.5's information gain, from a node's tallies, and proposes a test for each useful one. */
export class Gains {
  /** The least weight in each of at least two branches. */
  minimum = 1;
  /** Class weights for the current feature: where it is known, where it is 0, and before a cut. */
  private readonly known: Float64Array;
  private readonly zeros: Float64Array;
  private readonly before: Float64Array;
  /** For each class, x log₂ x of its weight before the cut, plus that of its weight after it. */
  private readonly bits: Float64Array;
  /** The current node's weight, and x log₂ x of that. */
  private total = Number.NaN;
  private totalBits = Number.NaN;
  /** The share of the weight that each side of a cut needs. */
  private readonly sideShare: number;

  constructor(
    private readonly cells: Cells,
    private readonly tallies: Float64Array,
    private readonly classCount: number,
    private readonly choice: Choice,
    /** Whether so many of the node's rows, whatever their weights, have a value for a feature. */
    private readonly hasKnown?: (feature: number, count: number) => boolean,
  ) {
    this.sideShare = 0.1 / classCount;
    this.known = floats(classCount);
    this.zeros = floats(classCount);
    this.bits = floats(classCount);
    this.before = floats(classCount);
  }

  /** Starts on the node whose tallies have just been made. */
  enter(): void {
    let total = 0;
    for (let c = 0; c < this.classCount; c++) total += this.tallies[c];
    this.total = total;
    this.totalBits = xLog(total);
  }

  /** Weighs a nominal feature. Returns whether it could divide these rows, or some of them. */
  weighValues(feature: number, arity: number): boolean {
    const { tallies, classCount } = this;
    const first = this.cells.firsts[feature];
    const end = first + arity * classCount;
    const least = this.minimum - SMALL;
    let knownTotal = this.total;
    let stored = 0;
    for (let c = 0; c < classCount; c++) knownTotal -= tallies[first + c];
    for (let cell = first + classCount; cell < end; cell++) stored += tallies[cell];
    // Two branches must be large. Checking that first saves most of the logarithms.
    if (stored <= least || (arity === 2 && knownTotal - stored <= least)) return false;
    let sizeBits = xLog(knownTotal - stored);
    let large = Number(knownTotal - stored > least);
    for (let start = first + classCount; start < end; start += classCount) {
      let weight = 0;
      for (let c = 0; c < classCount; c++) weight += tallies[start + c];
      if (weight > least) large++;
      sizeBits += xLog(weight);
    }
    if (large < 2) return false;
    let bits = xLog(knownTotal) - sizeBits;
    for (let c = 0; c < classCount; c++) {
      const known = tallies[c] - tallies[first + c];
      let zeros = known;
      for (let cell = first + classCount + c; cell < end; cell += classCount) {
        zeros -= tallies[cell];
        bits += xLog(tallies[cell]);
      }
      bits += xLog(zeros) - xLog(known);
    }
    const gain = bits * knownTotal < SMALL * this.total ? 0 : bits / this.total;
    this.propose(feature, 0, gain, sizeBits, knownTotal);
    return true;
  }

  /** Weighs a numeric feature, whose cells at this node are listed from `start` up to `listEnd`, and weigh `stored`. */
  weighCuts(feature: number, list: Int32Array, start: number, listEnd: number, stored: number): void {
    const { tallies, known, zeros, before, bits, classCount } = this;
    const { values, labels } = this.cells;
    const end = this.findKnown(list, start, listEnd);
    let knownTotal = 0;
    for (let c = 0; c < classCount; c++) knownTotal += known[c];
    const least = Math.max(this.minimum, Math.min(25, this.sideShare * knownTotal)) - SMALL;
    if (knownTotal < 2 * least || this.hasKnown?.(feature, 2 * least) === false) return;
    let classBits = 0;
    for (let c = 0; c < classCount; c++) {
      before[c] = 0;
      bits[c] = xLog(known[c]);
      classBits += bits[c];
    }
    const whole = xLog(knownTotal) - classBits;
    const margin = SMALL * this.total;
    if (whole < margin) return;
    let cuts = 0;
    let left = 0;
    let bestSaved = 0;
    let bestLeft = 0;
    let threshold = 0;
    let zerosLeft = this.total - stored > NEGLIGIBLE * this.total ? classCount : 0;
    if (zerosLeft > 0) this.findZeros(list, start, end);
    for (let k = start, last = Number.NaN; k < end || zerosLeft > 0; ) {
      const atZeros = zerosLeft > 0 && (k === end || values[list[k]] > 0);
      const value = atZeros ? 0 : values[list[k]];
      if (value > last && left > least) {
        cuts++;
        const saved = whole + classBits - xLog(left) - xLog(knownTotal - left);
        if (saved > bestSaved + margin) {
          bestSaved = saved;
          bestLeft = left;
          threshold = midpoint(last, value);
        }
      }
      last = value;
      // The zeros cross the cut one class at a time, as if each were a cell.
      const c = atZeros ? --zerosLeft : labels[list[k]];
      const weight = atZeros ? zeros[c] : tallies[list[k++]];
      left += weight;
      if (knownTotal - left <= least) break;
      const moved = before[c] + weight;
      const own = xLog(moved) + xLog(known[c] - moved);
      classBits += own - bits[c];
      bits[c] = own;
      before[c] = moved;
    }
    // Choosing among many cuts costs the bits that name one (Quinlan, 1996).
    const gain = (cuts > 1 ? bestSaved - xLog(cuts) / cuts : bestSaved) / this.total;
    if (gain >= SMALL) this.propose(feature, threshold, gain, xLog(bestLeft) + xLog(knownTotal - bestLeft), knownTotal);
  }

  /** Sets `known`, and returns where the cells of missing values begin. */
  private findKnown(list: Int32Array, start: number, end: number): number {
    const { tallies, known } = this;
    const { values, labels } = this.cells;
    for (let c = 0; c < known.length; c++) known[c] = tallies[c];
    let k = end;
    for (; k > start && Number.isNaN(values[list[k - 1]]); k--) known[labels[list[k - 1]]] -= tallies[list[k - 1]];
    return k;
  }

  private findZeros(list: Int32Array, start: number, end: number): void {
    const { tallies, known, zeros } = this;
    const { labels } = this.cells;
    for (let c = 0; c < zeros.length; c++) zeros[c] = known[c];
    for (let k = start; k < end; k++) zeros[labels[list[k]]] -= tallies[list[k]];
  }

  /** @param gain - Bits saved per row, counting those whose value is missing. */
  private propose(feature: number, threshold: number, gain: number, sizeBits: number, knownTotal: number): void {
    const splitBits = this.totalBits - sizeBits - xLog(this.total - knownTotal);
    this.choice.propose(feature, threshold, gain, splitBits < SMALL ? 0 : (gain * this.total) / splitBits);
  }
}

/** Just past the middle, so that rounding cannot hide a training value that lies exactly there. */
function midpoint(low: number, high: number): number {
  const middle = low + (high - low) * (0.5 + SMALL);
  return middle < high ? middle : low;
}
