import type { SparseVector } from "@cuikit/vectors";
import { roundUpToTile, TILE } from "../../linear/tile.js";
import { range, reals } from "../../lists.js";
import type { HiddenLayer, HiddenWeights, LayerSettings } from "./hidden-layer.js";
import { sigmoid } from "./sigmoid.js";

/** A step's momentum is spent once this share of it is left. */
const SPENT = 1e-8;

/** For how many rows a step goes on moving weights. */
export function memoryOf(momentum: number): number {
  return Math.max(1, Math.ceil(Math.log(SPENT) / Math.log(momentum)));
}

/**
 * A hidden layer that learns at the cost of each row's non-zeros.
 *
 * Plain backpropagation touches every input's weights at every step, for two reasons, and both are avoided here.
 * Inputs are dense, but only by the constant `origin`, which acts as two more inputs. And momentum goes on moving
 * weights after their step; here a step's whole movement is made at once, and the part that is not yet due is taken
 * off the next few rows' activations, through their dot products with that step's row.
 */
export class SparseLayer implements HiddenLayer {
  readonly activations: number[];
  readonly steps: number[];
  private readonly totals: Float64Array;
  /** The number of hidden units, padded to whole tiles. */
  private readonly stride: number;
  /**
   * A line of `stride` numbers for each input. Two more follow: the multiple of `origin` that each unit's weights
   * have gained, and the unit's activation at `origin` without that.
   */
  private readonly table: Float64Array;
  /** Row i uses the lines listed from `starts[i]` on: it reads them by `reads`, and its step adds by `writes`. */
  private readonly starts: Int32Array;
  private readonly lines: Int32Array;
  private readonly reads: Float64Array;
  private readonly writes: Float64Array;
  /** A ring with a line for each of the last `memory` steps, and how much of each is not yet due, row by row. */
  private readonly memory: number;
  private readonly recent: Float64Array;
  private readonly recentLines: Int32Array;
  private readonly undue: Float64Array;
  private newest = 0;
  /** `origin` · `origin`, with 1 for the bias. */
  private readonly originSquare: number;

  constructor(
    private readonly settings: LayerSettings,
    first: Float64Array,
  ) {
    const { rows, origin, hidden, momentum } = settings;
    this.stride = roundUpToTile(hidden);
    this.memory = memoryOf(momentum);
    this.originSquare = origin.reduce((total, value) => total + value * value, 1);
    this.table = new Float64Array((origin.length + 2) * this.stride);
    this.starts = new Int32Array(rows.length + 1);
    for (let i = 0; i < rows.length; i++) this.starts[i + 1] = this.starts[i] + rows[i].indices.length + 2;
    this.lines = new Int32Array(this.starts[rows.length]);
    this.reads = new Float64Array(this.lines.length);
    this.writes = new Float64Array(this.lines.length);
    this.recent = new Float64Array(this.memory * this.stride);
    this.recentLines = range(2 * this.memory).map((age) => (age % this.memory) * this.stride);
    this.undue = new Float64Array(rows.length * this.memory);
    this.totals = new Float64Array(this.stride);
    this.activations = reals(hidden);
    this.steps = reals(hidden);
    this.setWeights(first);
    this.planRows();
  }

  advance(row: number): void {
    const { starts, totals, activations, memory, recent } = this;
    this.takeSteps((row || starts.length - 1) - 1);
    for (let h = 0; h < totals.length; h++) totals[h] = 0;
    gather(this.table, this.lines, starts[row], this.reads, starts[row], starts[row + 1] - starts[row], totals);
    gather(recent, this.recentLines, this.newest, this.undue, row * memory, memory, totals);
    for (let h = 0; h < activations.length; h++) activations[h] = sigmoid(totals[h]);
  }

  finish(): HiddenWeights {
    const { rows, origin, hidden, momentum } = this.settings;
    const { table, stride, memory } = this;
    this.takeSteps(rows.length - 1);
    for (let age = 0; age < memory; age++) {
      this.move(rows.length - 1 - (age % rows.length), (this.newest + age) % memory, -(momentum ** (age + 1)));
    }
    const along = table.subarray(origin.length * stride);
    const hiddenWeights = new Float64Array(origin.length * hidden);
    for (let input = 0, at = 0; input < origin.length; input++) {
      for (let h = 0; h < hidden; h++) hiddenWeights[at++] = table[input * stride + h] + along[h] * origin[input];
    }
    return {
      hiddenWeights,
      hiddenBiases: along.slice(0, hidden).map((gained, h) => gained * this.originSquare + along[stride + h]),
    };
  }

  private setWeights(first: Float64Array): void {
    const { origin, hidden } = this.settings;
    const { table, stride } = this;
    const atOrigin = table.subarray((origin.length + 1) * stride);
    atOrigin.set(first.subarray(0, hidden));
    for (let input = 0, at = hidden; input < origin.length; input++) {
      for (let h = 0; h < hidden; h++, at++) {
        table[input * stride + h] = first[at];
        atOrigin[h] += first[at] * origin[input];
      }
    }
  }

  private planRows(): void {
    const { rows, origin, momentum } = this.settings;
    const { starts, stride, memory, originSquare } = this;
    const overlaps = rows.map((row) => denseDot(row, origin));
    const spread = new Float64Array(origin.length);
    rows.forEach(({ indices, values }, i) => {
      this.lines.set(
        [...indices, origin.length, origin.length + 1].map((input) => input * stride),
        starts[i],
      );
      this.reads.set([...values, originSquare + overlaps[i], 1], starts[i]);
      this.writes.set([...values, 1, overlaps[i]], starts[i]);
      for (let k = 0; k < indices.length; k++) spread[indices[k]] = values[k];
      for (let age = 0, j = i; age < memory; age++) {
        j = (j || rows.length) - 1;
        const product = originSquare + overlaps[i] + overlaps[j] + denseDot(rows[j], spread);
        this.undue[i * memory + age] = -(momentum ** (age + 1)) * product;
      }
      for (const index of indices) spread[index] = 0;
    });
  }

  /** Makes the whole movement of a row's steps, which becomes the newest line of `recent`. */
  private takeSteps(row: number): void {
    const { steps, recent } = this;
    const whole = 1 / (1 - this.settings.momentum);
    this.newest = (this.newest || this.memory) - 1;
    for (let h = 0, line = this.newest * this.stride; h < steps.length; h++) recent[line + h] = steps[h] * whole;
    this.move(row, this.newest, 1);
  }

  /** Adds a share of a recent step, which `row` took, to the weights. */
  private move(row: number, step: number, share: number): void {
    const { table, lines, writes, recent, stride } = this;
    const start = this.starts[row];
    const end = this.starts[row + 1];
    for (let h = 0, from = step * stride; h < stride; h += TILE, from += TILE) {
      const e0 = share * recent[from];
      const e1 = share * recent[from + 1];
      const e2 = share * recent[from + 2];
      const e3 = share * recent[from + 3];
      for (let k = start; k < end; k++) {
        const at = (lines[k] + h) | 0;
        const amount = writes[k];
        table[at] += amount * e0;
        table[at | 1] += amount * e1;
        table[at | 2] += amount * e2;
        table[at | 3] += amount * e3;
      }
    }
  }
}

function denseDot({ indices, values }: SparseVector, dense: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < indices.length; k++) total += values[k] * dense[indices[k]];
  return total;
}

/** Adds `count` lines of `table` to `totals`, each times its amount. */
function gather(
  table: Float64Array,
  lines: Int32Array,
  firstLine: number,
  amounts: Float64Array,
  firstAmount: number,
  count: number,
  totals: Float64Array,
): void {
  const end = (firstLine + count) | 0;
  for (let h = 0; h < totals.length; h += TILE) {
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let k = firstLine, j = firstAmount; k < end; k++, j = (j + 1) | 0) {
      const at = (lines[k] + h) | 0;
      const amount = amounts[j];
      s0 += amount * table[at];
      s1 += amount * table[at | 1];
      s2 += amount * table[at | 2];
      s3 += amount * table[at | 3];
    }
    totals[h] += s0;
    totals[h + 1] += s1;
    totals[h + 2] += s2;
    totals[h + 3] += s3;
  }
}
