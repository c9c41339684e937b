import type { SparseVector } from "@cuikit/vectors";
import { checkModelSize } from "../checks.js";
import type { JavaRandom } from "../java-random.js";
import { roundUpToTile, TILE } from "../linear/tile.js";
import { range } from "../lists.js";

export function sigmoid(x: number): number {
  if (x < -45) return 0;
  return x > 45 ? 1 : 1 / (1 + Math.exp(-x));
}

/** Weights laid out input by input, and hidden unit by hidden unit. */
export type Layers = Record<"hiddenWeights" | "hiddenBiases" | "outputWeights" | "outputBiases", Float64Array>;

export interface NetworkSettings {
  /** In the order that every epoch visits them. A row's inputs are `origin` plus its sparse vector. */
  readonly rows: readonly SparseVector[];
  readonly origin: readonly number[];
  readonly hidden: number;
  readonly outputs: number;
  readonly momentum: number;
}

/** A step's momentum is spent once this share of it is left. */
const SPENT = 1e-8;

/**
 * A network with one hidden layer, trained row by row with momentum, at the cost of each row's non-zeros.
 *
 * Plain backpropagation touches every input's weights at every step, for two reasons, and both are avoided here.
 * Inputs are dense, but only by the constant `origin`, which acts as two more inputs. And momentum goes on moving
 * weights after their step; here a step's whole movement is made at once, and the part that is not yet due is taken
 * off the next few rows' activations, through their dot products with that step's row.
 */
export class Network {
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
  /** The last block holds the biases, as the weights of a hidden unit that is always 1. */
  private readonly outputWeights: Float64Array;
  private readonly outputSpeeds: Float64Array;
  private readonly outputErrors: Float64Array;
  private readonly totals: Float64Array;
  private readonly activations: Float64Array;
  /** `origin` · `origin`, with 1 for the bias. */
  private readonly originSquare: number;

  constructor(
    private readonly settings: NetworkSettings,
    random: JavaRandom,
  ) {
    const { rows, origin, hidden, outputs, momentum } = settings;
    this.stride = roundUpToTile(hidden);
    this.memory = Math.max(1, Math.ceil(Math.log(SPENT) / Math.log(momentum)));
    checkModelSize((origin.length + outputs) * hidden + rows.length * this.memory);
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
    this.outputWeights = new Float64Array((hidden + 1) * outputs);
    this.outputSpeeds = new Float64Array(this.outputWeights.length);
    this.outputErrors = new Float64Array(outputs);
    this.totals = new Float64Array(this.stride);
    this.activations = new Float64Array(hidden + 1).fill(1);
    this.drawWeights(random);
    this.planRows();
  }

  /** One step down the squared error. Rows must come in their order, epoch after epoch. */
  learn(row: number, label: number, rate: number): void {
    const { starts, totals, activations, memory, recent } = this;
    const count = starts[row + 1] - starts[row];
    for (let h = 0; h < totals.length; h++) totals[h] = 0;
    gather(this.table, this.lines, starts[row], this.reads, starts[row], count, totals);
    gather(recent, this.recentLines, this.newest, this.undue, row * memory, memory, totals);
    for (let h = 0; h < activations.length - 1; h++) activations[h] = sigmoid(totals[h]);
    this.newest = (this.newest === 0 ? memory : this.newest) - 1;
    this.learnOutputs(label, rate);
    this.move(row, this.newest, 1);
  }

  /** Ends training after a whole epoch. Returns the weights for sparse vectors, with `origin` folded into the biases. */
  finish(): Layers {
    const { rows, origin, hidden, outputs, momentum } = this.settings;
    const { table, stride, memory } = this;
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
      outputWeights: this.outputWeights.slice(0, hidden * outputs),
      outputBiases: this.outputWeights.slice(hidden * outputs),
    };
  }

  /** Draws them in WEKA's order. */
  private drawWeights(random: JavaRandom): void {
    const { origin, hidden, outputs } = this.settings;
    const { table, stride, outputWeights } = this;
    const draw = (): number => random.nextDouble() * 0.1 - 0.05;
    const atOrigin = table.subarray((origin.length + 1) * stride);
    for (let o = 0; o < outputs; o++) outputWeights[hidden * outputs + o] = draw();
    for (let h = 0; h < hidden; h++) atOrigin[h] = draw();
    for (let input = 0; input < origin.length; input++) {
      for (let h = 0; h < hidden; h++) {
        table[input * stride + h] = draw();
        atOrigin[h] += table[input * stride + h] * origin[input];
      }
    }
    for (let at = 0; at < hidden * outputs; at++) outputWeights[at] = draw();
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

  /** Updates the output layer, and leaves the hidden units' whole step as the newest line of `recent`. */
  private learnOutputs(label: number, rate: number): void {
    const { outputWeights, outputSpeeds, outputErrors, activations, recent } = this;
    const { momentum } = this.settings;
    const outputs = outputErrors.length;
    const hidden = activations.length - 1;
    for (let o = 0; o < outputs; o++) {
      let total = 0;
      for (let h = 0, at = o; h <= hidden; h++, at += outputs) total += activations[h] * outputWeights[at];
      const output = sigmoid(total);
      outputErrors[o] = rate * ((o === label ? 1 : 0) - output) * output * (1 - output);
    }
    const whole = 1 / (1 - momentum);
    for (let h = 0, at = 0, line = this.newest * this.stride; h <= hidden; h++) {
      const activation = activations[h];
      let error = 0;
      for (let o = 0; o < outputs; o++, at++) {
        const own = outputErrors[o];
        const weight = outputWeights[at];
        const speed = own * activation + momentum * outputSpeeds[at];
        error += own * weight;
        outputSpeeds[at] = speed;
        outputWeights[at] = weight + speed;
      }
      if (h < hidden) recent[line + h] = error * activation * (1 - activation) * whole;
    }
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
