import { checkModelSize } from "../../checks.js";
import type { JavaRandom } from "../../java-random.js";
import { DenseLayer } from "./dense-layer.js";
import type { HiddenLayer, HiddenWeights, LayerSettings } from "./hidden-layer.js";
import { sigmoid } from "./sigmoid.js";
import { memoryOf, SparseLayer } from "./sparse-layer.js";

/** Weights laid out input by input, and hidden unit by hidden unit. */
export type Layers = HiddenWeights & Record<"outputWeights" | "outputBiases", Float64Array>;

/** The two layers learn the same weights, so this takes the one with less work for a row. */
function hiddenLayer(settings: LayerSettings, first: Float64Array): HiddenLayer {
  const { rows, origin, momentum } = settings;
  const stored = rows.reduce((count, { indices }) => count + indices.length, 0) / rows.length;
  const isDense = 1.2 * origin.length < 2 * (stored + 2) + memoryOf(momentum);
  return isDense ? new DenseLayer(settings, first) : new SparseLayer(settings, first);
}

/** A network with one hidden layer, trained row by row with momentum. */
export class Network {
  private readonly layer: HiddenLayer;
  /** The last block holds the biases, as the weights of a hidden unit that is always 1. */
  private readonly weights: Float64Array;
  private readonly speeds: Float64Array;
  private readonly errors: Float64Array;
  private readonly activations: Float64Array;

  constructor(
    private readonly settings: LayerSettings,
    outputs: number,
    random: JavaRandom,
  ) {
    const { rows, origin, hidden, momentum } = settings;
    checkModelSize((origin.length + outputs) * hidden + rows.length * memoryOf(momentum));
    const drawn = (length: number): Float64Array =>
      new Float64Array(length).map(() => random.nextDouble() * 0.1 - 0.05);
    // The first weights are drawn in WEKA's order.
    this.weights = new Float64Array((hidden + 1) * outputs);
    this.weights.set(drawn(outputs), hidden * outputs);
    this.layer = hiddenLayer(settings, drawn((origin.length + 1) * hidden));
    this.weights.set(drawn(hidden * outputs));
    this.speeds = new Float64Array(this.weights.length);
    this.errors = new Float64Array(outputs);
    this.activations = new Float64Array(hidden + 1).fill(1);
  }

  /** A step down the squared error for each row in turn. */
  epoch(labels: Int32Array, rates: Float64Array): void {
    const { layer, weights, speeds, errors, activations } = this;
    const { totals, steps } = layer;
    const { momentum, hidden } = this.settings;
    const outputs = errors.length;
    for (let row = 0; row < labels.length; row++) {
      layer.advance(row);
      for (let h = 0; h < hidden; h++) activations[h] = sigmoid(totals[h]);
      for (let o = 0; o < outputs; o++) {
        let total = 0;
        for (let h = 0, at = o; h <= hidden; h++, at = (at + outputs) | 0) total += activations[h] * weights[at];
        const output = sigmoid(total);
        errors[o] = (Number(o === labels[row]) - output) * (rates[row] * output * (1 - output));
      }
      for (let h = 0, at = 0; h <= hidden; h++) {
        const activation = activations[h];
        let error = 0;
        for (let o = 0; o < outputs; o++, at = (at + 1) | 0) {
          const own = errors[o];
          const weight = weights[at];
          const speed = own * activation + momentum * speeds[at];
          error += own * weight;
          speeds[at] = speed;
          weights[at] = weight + speed;
        }
        if (h < hidden) steps[h] = error * (activation * (1 - activation));
      }
    }
  }

  finish(): Layers {
    const biases = this.weights.length - this.errors.length;
    const { weights } = this;
    return { ...this.layer.finish(), outputWeights: weights.slice(0, biases), outputBiases: weights.slice(biases) };
  }
}
