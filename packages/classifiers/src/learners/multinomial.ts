import { type SparseVector, softmax } from "@cuikit/vectors";
import { badData, checkModelSize, checkPositive } from "../checks.js";
import type { Schema } from "../dataset.js";
import { filled, plain, sum, toShares } from "../lists.js";
import { blockStarts } from "../row-store.js";
import { addEntries } from "../scatter.js";
import { classWeights } from "./features.js";
import type { Learner } from "./learner.js";

export interface MultinomialOptions {
  /** Added to every count. The default is 1. */
  smoothing?: number;
}

/** Known for each schema's list, which all its folds share. */
const manyValued = new WeakMap<readonly number[], boolean>();

function hasManyValued(arities: readonly number[]): boolean {
  const has = manyValued.get(arities) ?? arities.some((arity) => arity > 2);
  manyValued.set(arities, has);
  return has;
}

/** A numeric feature is a word's count. A nominal one has a word for each value but the first, which means absent. */
function wordsOf({ arities }: Schema): { count: number; of(row: SparseVector): SparseVector } {
  if (!hasManyValued(arities)) return { count: arities.length, of: (row) => row };
  const starts = blockStarts(arities, (arity) => Math.max(1, arity - 1));
  return {
    count: starts[arities.length],
    of: ({ indices, values }) => ({
      indices: indices.map((f, k) => starts[f] + (arities[f] > 0 && values[k] > 0 ? values[k] - 1 : 0)),
      values: values.map((value, k) => (arities[indices[k]] > 0 && value > 0 ? 1 : value)),
    }),
  };
}

function knownCount(value: number): number {
  if (value >= 0) return value;
  if (value < 0) throw badData("A feature is negative, so it is no count.", "Use another learner.");
  return 0;
}

/** Multinomial Naive Bayes (McCallum and Nigam, 1998), as in WEKA's NaiveBayesMultinomial. */
export const multinomial: Learner<MultinomialOptions, "priors" | "counts" | "totals"> = {
  defaults: { smoothing: 1 },
  check: ({ smoothing }) => checkPositive(smoothing, "smoothing"),

  train(data, { smoothing }) {
    const { rows, labels, weights, places, classCount } = data;
    const words = wordsOf(data);
    checkModelSize(words.count * classCount);
    const counts = new Float64Array(words.count * classCount).fill(smoothing);
    const totals = filled(classCount, words.count * smoothing);
    const { sums } = data.store;
    for (let i = 0; i < rows.length; i++) {
      const found = words.of(rows[i]);
      const isPlain = found === rows[i] && sums[places[i]] >= 0;
      const values = isPlain ? found.values : found.values.map(knownCount);
      addEntries(counts, labels[i] * words.count, found.indices, values, 0, values.length, weights[i]);
      totals[labels[i]] += weights[i] * (isPlain ? sums[places[i]] : sum(values));
    }
    return { priors: toShares(classWeights(data).map((weight) => weight + 1)), counts, totals };
  },

  lengths: (_, schema) => ({
    priors: schema.classCount,
    counts: wordsOf(schema).count * schema.classCount,
    totals: schema.classCount,
  }),

  scorer({ priors, counts, totals }, schema) {
    const words = wordsOf(schema);
    return (row) => {
      const found = words.of(row);
      const logs = plain(priors);
      for (let c = 0; c < logs.length; c++) logs[c] = logJoint(found, priors[c], counts, c * words.count, totals[c]);
      return softmax(logs);
    };
  },
};

/** The log probability of a class and a row's words. The class's counts start at `first`, and sum to `total`. */
function logJoint(words: SparseVector, prior: number, counts: Float64Array, first: number, total: number): number {
  const { indices, values } = words;
  const scale = 1 / total;
  let log = 0;
  // Single words are multiplied up, since a logarithm for each is slow.
  let product = prior;
  for (let k = 0; k < indices.length; k++) {
    const share = counts[first + indices[k]] * scale;
    if (values[k] === 1 && product * share > 1e-300) product *= share;
    else {
      log += Math.log(product) + knownCount(values[k]) * Math.log(share);
      product = 1;
    }
  }
  return log + Math.log(product);
}
