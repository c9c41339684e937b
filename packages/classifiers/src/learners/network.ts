import type { SparseVector } from "@cuikit/vectors";
import type { JavaRandom } from "../java-random.js";

export function sigmoid(x: number): number {
  if (x < -45) return 0;
  return x > 45 ? 1 : 1 / (1 + Math.exp(-x));
}

/** Weights laid out input by input, and hidden unit by hidden unit. */
export type Layers = Record<"hiddenWeights" | "hiddenBiases" | "outputWeights" | "outputBiases", Float64Array>;

export interface NetworkSettings {
  /** A row's inputs are `origin` plus its sparse vector. */
  readonly origin: readonly number[];
  readonly hidden: number;
  readonly outputs: number;
  readonly momentum: number;
}

/** Past this many steps, any momentum has died away. */
const MOMENTUM_STEPS = 2 ** 14;

/**
 * A network with one hidden layer, trained row by row with momentum, at the cost of each row's non-zeros.
 *
 * A step adds a multiple of the whole input to each hidden unit's weights. The part along `origin` and the bias is
 * kept as one number per unit, `along`. The sparse part goes into `weights`, and an input's momentum is applied only
 * when a row next holds that input. The result equals that of the dense algorithm.
 */
export class Network {
  private readonly weights: Float64Array;
  private readonly speeds: Float64Array;
  /** The step at which each input's weights were last brought up to date. */
  private readonly updated: Float64Array;
  private readonly biases: Float64Array;
  private readonly along: Float64Array;
  private readonly alongSpeeds: Float64Array;
  /** For each hidden unit, its first bias plus `weights` · `origin`. */
  private readonly atOrigin: Float64Array;
  private readonly atOriginSpeeds: Float64Array;
  /** The last block holds the biases, as the weights of a hidden unit that is always 1. */
  private readonly outputWeights: Float64Array;
  private readonly outputSpeeds: Float64Array;
  private readonly activations: Float64Array;
  private readonly hiddenErrors: Float64Array;
  private readonly outputErrors: Float64Array;
  /** How far a unit of speed carries a weight in each number of idle steps, and how much of it is then left. */
  private readonly drifts: number[] = [0];
  private readonly decays: number[];
  private readonly originSquare: number;
  private steps = 0;

  constructor(
    private readonly settings: NetworkSettings,
    random: JavaRandom,
  ) {
    const { origin, hidden, outputs, momentum } = settings;
    const draw = (count: number): Float64Array => new Float64Array(count).map(() => random.nextDouble() * 0.1 - 0.05);
    this.outputWeights = new Float64Array((hidden + 1) * outputs);
    this.outputWeights.set(draw(outputs), hidden * outputs);
    this.biases = draw(hidden);
    this.weights = draw(origin.length * hidden);
    this.outputWeights.set(draw(hidden * outputs));
    this.speeds = new Float64Array(this.weights.length);
    this.updated = new Float64Array(origin.length);
    this.along = new Float64Array(hidden);
    this.alongSpeeds = new Float64Array(hidden);
    this.atOrigin = this.biases.slice();
    for (let at = 0; at < this.weights.length; at++) {
      this.atOrigin[at % hidden] += this.weights[at] * origin[Math.floor(at / hidden)];
    }
    this.atOriginSpeeds = new Float64Array(hidden);
    this.outputSpeeds = new Float64Array(this.outputWeights.length);
    this.activations = new Float64Array(hidden + 1).fill(1);
    this.hiddenErrors = new Float64Array(hidden);
    this.outputErrors = new Float64Array(outputs);
    this.originSquare = origin.reduce((total, value) => total + value * value, 1);
    this.decays = [momentum];
    for (let idle = 0; this.decays[idle] > 1e-18 && idle < MOMENTUM_STEPS; idle++) {
      this.drifts.push(this.drifts[idle] + this.decays[idle]);
      this.decays.push(this.decays[idle] * momentum);
    }
  }

  /** One step down the squared error. `overlap` is `row` · `origin`. */
  learn(row: SparseVector, overlap: number, label: number, rate: number): void {
    this.activateHidden(row, overlap);
    this.learnOutputs(label, rate);
    this.learnHidden(row, overlap);
  }

  /** The weights for sparse vectors, with `origin` folded into the biases. */
  layers(): Layers {
    const { origin, hidden, outputs } = this.settings;
    const hiddenWeights = this.weights.map((weight, at) => {
      const input = Math.floor(at / hidden);
      return weight + this.speeds[at] * this.drifts[this.idle(input)] + this.along[at % hidden] * origin[input];
    });
    return {
      hiddenWeights,
      hiddenBiases: this.atOrigin.map((value, h) => value + this.along[h] * this.originSquare),
      outputWeights: this.outputWeights.slice(0, hidden * outputs),
      outputBiases: this.outputWeights.slice(hidden * outputs),
    };
  }

  private idle(input: number): number {
    return Math.min(this.steps - this.updated[input], this.drifts.length - 1) | 0;
  }

  private activateHidden({ indices, values }: SparseVector, overlap: number): void {
    const { weights, speeds, activations, atOrigin, along } = this;
    const hidden = along.length;
    const reach = this.originSquare + overlap;
    for (let h = 0; h < hidden; h++) activations[h] = atOrigin[h] + along[h] * reach;
    for (let k = 0; k < indices.length; k++) {
      const value = values[k];
      const drift = this.drifts[this.idle(indices[k])];
      for (let h = 0, at = indices[k] * hidden; h < hidden; h++, at++) {
        activations[h] += value * (weights[at] + speeds[at] * drift);
      }
    }
    for (let h = 0; h < hidden; h++) activations[h] = sigmoid(activations[h]);
  }

  private learnOutputs(label: number, rate: number): void {
    const { outputWeights, outputSpeeds, outputErrors, hiddenErrors, activations } = this;
    const { hidden, outputs, momentum } = this.settings;
    for (let o = 0; o < outputs; o++) {
      let total = 0;
      for (let h = 0, at = o; h <= hidden; h++, at += outputs) total += activations[h] * outputWeights[at];
      const output = sigmoid(total);
      outputErrors[o] = rate * ((o === label ? 1 : 0) - output) * output * (1 - output);
    }
    for (let h = 0, at = 0; h <= hidden; h++) {
      const activation = activations[h];
      let error = 0;
      for (let o = 0; o < outputs; o++, at++) {
        const speed = outputErrors[o] * activation + momentum * outputSpeeds[at];
        error += outputErrors[o] * outputWeights[at];
        outputSpeeds[at] = speed;
        outputWeights[at] += speed;
      }
      if (h < hidden) hiddenErrors[h] = error * activation * (1 - activation);
    }
  }

  private learnHidden({ indices, values }: SparseVector, overlap: number): void {
    const { weights, speeds, hiddenErrors, along, alongSpeeds, atOrigin, atOriginSpeeds } = this;
    const { hidden, momentum } = this.settings;
    for (let h = 0; h < hidden; h++) {
      alongSpeeds[h] = hiddenErrors[h] + momentum * alongSpeeds[h];
      along[h] += alongSpeeds[h];
      atOriginSpeeds[h] = hiddenErrors[h] * overlap + momentum * atOriginSpeeds[h];
      atOrigin[h] += atOriginSpeeds[h];
    }
    for (let k = 0; k < indices.length; k++) {
      const value = values[k];
      const idle = this.idle(indices[k]);
      const drift = this.drifts[idle];
      const decay = this.decays[idle];
      for (let h = 0, at = indices[k] * hidden; h < hidden; h++, at++) {
        const before = speeds[at];
        const speed = before * decay + hiddenErrors[h] * value;
        weights[at] += before * drift + speed;
        speeds[at] = speed;
      }
      this.updated[indices[k]] = this.steps + 1;
    }
    this.steps++;
  }
}
