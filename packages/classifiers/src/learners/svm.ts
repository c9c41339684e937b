import { floats, floatsOf } from "@cuikit/vectors";
import { checkModelSize, checkPositive } from "../checks.js";
import { toShares, zeros } from "../lists.js";
import { Encoder, type EncoderField, encoderLengths, fitEncoder, inputCount } from "./encoder.js";
import { classWeights } from "./features.js";
import type { Learner } from "./learner.js";
import { solveSvm } from "./svm-solver.js";

export interface SvmOptions {
  /** C, the cost of violating the margin. The default is 1. */
  cost?: number;
  /** The default is 0.001. */
  tolerance?: number;
  /** Whether each feature is scaled to the range 0 to 1, as in WEKA. Turn it off for rows that are already weighted. */
  scaled?: boolean;
}

function pairCount(classes: ArrayLike<number>): number {
  return (classes.length * (classes.length - 1)) / 2;
}

function pairsOf(classes: readonly number[]): [number, number][] {
  return classes.flatMap((first, i) => classes.slice(i + 1).map((second): [number, number] => [first, second]));
}

/** A linear SVM that answers as WEKA's SMO does. A machine for each pair of classes votes; probabilities are shares. */
export const svm: Learner<SvmOptions, EncoderField | "classes" | "weights" | "biases"> = {
  defaults: { cost: 1, tolerance: 0.001, scaled: true },

  check({ cost, tolerance }) {
    checkPositive(cost, "cost");
    checkPositive(tolerance, "tolerance");
  },

  train(training, { cost, tolerance, scaled }) {
    const data = training.examples();
    const encoding = fitEncoder(data, { scaled, missing: "typical" });
    const width = encoding.scales.length;
    const classes = classWeights(data).flatMap((weight, c) => (weight > 0 ? [c] : []));
    checkModelSize((width + 1) * pairCount(classes));
    const encoder = new Encoder(encoding, data);
    const encoded = encoder.pack(data.rows);
    const members = Array.from({ length: data.classCount }, (): number[] => []);
    for (let i = 0; i < data.rows.length; i++) members[data.labels[i]].push(i);
    const weights = floats(width * pairCount(classes));
    const biases = pairsOf(classes).map(([first, second], pair) => {
      const places = members[first].concat(members[second]);
      const machine = solveSvm({
        rows: encoded,
        places: new Int32Array(places),
        signs: floats(places.length).fill(1).fill(-1, 0, members[first].length),
        costs: floatsOf(places.map((i) => cost * data.weights[i])),
        width,
        tolerance,
      });
      weights.set(machine.weights, pair * width);
      return machine.bias;
    });
    return { ...encoding, classes: floatsOf(classes), weights, biases: floatsOf(biases) };
  },

  lengths: ({ classes }, schema) => ({
    ...encoderLengths(schema),
    classes: Math.max(1, classes.filter((c) => Number.isInteger(c) && c >= 0 && c < schema.classCount).length),
    weights: inputCount(schema) * pairCount(classes),
    biases: pairCount(classes),
  }),

  scorer(state, schema) {
    const { classes, weights, biases } = state;
    const width = state.scales.length;
    const encoder = new Encoder(state, schema);
    const pairs = pairsOf([...classes]);
    return (row) => {
      const { starts, indices, values } = encoder.pack([row]);
      const votes = zeros(schema.classCount);
      if (pairs.length === 0) votes[classes[0]] = 1;
      pairs.forEach((sides, pair) => {
        let output = biases[pair];
        for (let k = 0; k < starts[1]; k++) output += weights[pair * width + indices[k]] * values[k];
        votes[sides[output > 0 ? 1 : 0]]++;
      });
      return toShares(votes);
    };
  },
};
