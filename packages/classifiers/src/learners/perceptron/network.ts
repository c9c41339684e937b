import { checkModelSize } from "../../checks.js";
import type { JavaRandom } from "../../java-random.js";
import { DenseLayer } from "./dense-layer.js";
import type { HiddenLayer, HiddenWeights, LayerSettings } from "./hidden-layer.js";
import { OutputLayer, type OutputWeights } from "./output-layer.js";
import { memoryOf, SparseLayer } from "./sparse-layer.js";

export type Layers = HiddenWeights & OutputWeights;

/** The two layers learn the same weights, so this takes the one with less work for a row. */
function hiddenLayer(settings: LayerSettings, first: Float64Array): HiddenLayer {
  const { rows, origin, momentum } = settings;
  const stored = rows.reduce((count, { indices }) => count + indices.length, 0) / rows.length;
  const isDense = 1.2 * origin.length < 2 * (stored + 2) + memoryOf(momentum);
  return isDense ? new DenseLayer(settings, first) : new SparseLayer(settings, first);
}

/** A network with one hidden layer, trained row by row with momentum. */
export class Network {
  private readonly hidden: HiddenLayer;
  private readonly output: OutputLayer;

  constructor(settings: LayerSettings, outputs: number, random: JavaRandom) {
    const { rows, origin, hidden, momentum } = settings;
    checkModelSize((origin.length + outputs) * hidden + rows.length * memoryOf(momentum));
    const drawn = (length: number): Float64Array =>
      new Float64Array(length).map(() => random.nextDouble() * 0.1 - 0.05);
    // The first weights are drawn in WEKA's order.
    const biases = drawn(outputs);
    this.hidden = hiddenLayer(settings, drawn((origin.length + 1) * hidden));
    this.output = new OutputLayer(settings, outputs, [...biases, ...drawn(hidden * outputs)]);
  }

  /** A step down the squared error for each row in turn. */
  epoch(labels: Int32Array, rates: Float64Array): void {
    const { hidden, output } = this;
    for (let row = 0; row < labels.length; row++) {
      hidden.advance(row);
      output.learn(hidden, labels[row], rates[row]);
    }
  }

  finish(): Layers {
    return { ...this.hidden.finish(), ...this.output.finish() };
  }
}
