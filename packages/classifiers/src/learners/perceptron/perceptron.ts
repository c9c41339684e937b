import type { SparseVector } from "@cuikit/vectors";
import { checkCount, checkOption } from "../../checks.js";
import { JavaRandom } from "../../java-random.js";
import { plain, range, toShares } from "../../lists.js";
import { Encoder, type EncoderField, encoderLengths, fitEncoder, inputCount } from "../encoder.js";
import type { Learner } from "../learner.js";
import { type Layers, Network } from "./network.js";
import { sigmoid } from "./sigmoid.js";

export interface PerceptronOptions {
  /** The number of hidden units. The default, 0, means half the sum of the inputs and the classes. */
  hidden?: number;
  /** The default is 0.3. */
  rate?: number;
  /** The default is 0.2. */
  momentum?: number;
  /** The default is 500. */
  epochs?: number;
  seed?: number;
}

/** Inputs run from −1 to 1, twice the encoder's range. */
function doubled({ indices, values }: SparseVector): SparseVector {
  return { indices, values: values.map((value) => 2 * value) };
}

/** WEKA's MultilayerPerceptron: one hidden layer of sigmoid units, trained by backpropagation of squared error. */
export const perceptron: Learner<PerceptronOptions, EncoderField | keyof Layers> = {
  defaults: { hidden: 0, rate: 0.3, momentum: 0.2, epochs: 500, seed: 0 },

  check({ hidden, rate, momentum, epochs, seed }) {
    checkCount(hidden, "hidden", 0);
    checkOption(rate > 0 && rate <= 1, "rate", "above 0 and at most 1");
    checkOption(momentum >= 0 && momentum <= 0.99, "momentum", "from 0 to 0.99");
    checkCount(epochs, "epochs");
    checkCount(seed, "seed", 0);
  },

  train(training, options) {
    const data = training.examples();
    const { labels, weights, classCount: outputs } = data;
    const encoding = fitEncoder(data, { scaled: true, missing: "middle" });
    const encoder = new Encoder(encoding, data);
    const origin = encoder.origin().map((value, input) => (encoding.scales[input] > 0 ? 2 * value - 1 : 0));
    const hidden = options.hidden || Math.max(1, Math.floor((origin.length + outputs) / 2));
    const random = new JavaRandom(options.seed);
    const order = plain(random.shuffle(range(data.rows.length)));
    const rows = order.map((i) => doubled(encoder.encode(data.rows[i])));
    const network = new Network({ rows, origin, hidden, momentum: options.momentum }, outputs, random);
    const wanted = Int32Array.from(order, (i) => labels[i]);
    const rates = Float64Array.from(order, (i) => options.rate * weights[i]);
    for (let epoch = 0; epoch < options.epochs; epoch++) network.epoch(wanted, rates);
    return { ...encoding, ...network.finish() };
  },

  lengths: ({ hiddenBiases }, schema) => ({
    ...encoderLengths(schema),
    hiddenWeights: inputCount(schema) * hiddenBiases.length,
    hiddenBiases: hiddenBiases.length,
    outputWeights: hiddenBiases.length * schema.classCount,
    outputBiases: schema.classCount,
  }),

  scorer(state, schema) {
    const encoder = new Encoder(state, schema);
    const indices = range(state.hiddenBiases.length);
    return (row) => {
      const hidden = activate(doubled(encoder.encode(row)), state.hiddenWeights, state.hiddenBiases);
      return toShares(activate({ indices, values: new Float64Array(hidden) }, state.outputWeights, state.outputBiases));
    };
  },
};

function activate({ indices, values }: SparseVector, weights: Float64Array, biases: Float64Array): number[] {
  const totals = plain(biases);
  for (let k = 0; k < indices.length; k++) {
    for (let unit = 0; unit < totals.length; unit++)
      totals[unit] += values[k] * weights[indices[k] * totals.length + unit];
  }
  return totals.map(sigmoid);
}
