import { checkModelSize, checkPositive } from "../checks.js";
import { fitRidge } from "../linear/ridge.js";
import { oneHot } from "../linear/ridge-options.js";
import { linearScores } from "../linear/weights.js";
import { toShares } from "../lists.js";
import { Encoder, type EncoderField, encoderLengths, fitEncoder } from "./encoder.js";
import type { Learner } from "./learner.js";

export interface RidgeClassifierOptions {
  /** The penalty on squared weights. The default is 0.1, which suits rows of about length 1. */
  lambda?: number;
}

/** Ridge regression on one-hot labels, with a free bias. Its outputs, cut off at 0, are scaled to sum to 1. */
export const ridge: Learner<RidgeClassifierOptions, EncoderField | "features" | "weights" | "bias"> = {
  defaults: { lambda: 0.1 },
  check: ({ lambda }) => checkPositive(lambda, "lambda"),

  train(training, { lambda }) {
    const data = training.examples();
    const encoding = fitEncoder(data, { scaled: false, missing: "typical" });
    checkModelSize(encoding.scales.length * data.classCount);
    const encoder = new Encoder(encoding, data);
    const rows = data.rows.map((row) => ({ sparse: encoder.encode(row) }));
    const options = { lambda, bias: Infinity, rowWeights: data.weights };
    const { features, sparse, bias } = fitRidge(rows, oneHot(data.labels, data.classCount), options);
    return { ...encoding, features: new Float64Array(features), weights: sparse, bias };
  },

  lengths: ({ features }, schema) => ({
    ...encoderLengths(schema),
    features: features.length,
    weights: features.length * schema.classCount,
    bias: schema.classCount,
  }),

  scorer(state, schema) {
    const encoder = new Encoder(state, schema);
    const weights = { features: state.features, sparse: state.weights, dense: [], bias: state.bias };
    return (row) => toShares(linearScores(weights, { sparse: encoder.encode(row) }).map((score) => Math.max(0, score)));
  },
};
