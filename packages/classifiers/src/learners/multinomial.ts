import { type SparseVector, softmax } from "@cuikit/vectors";
import { badData, checkModelSize, checkPositive } from "../checks.js";
import type { Schema } from "../dataset.js";
import { plain, toShares, zeros } from "../lists.js";
import { blockStarts } from "../row-store.js";
import { classWeights } from "./features.js";
import type { Learner } from "./learner.js";

export interface MultinomialOptions {
  /** Added to every count. The default is 1. */
  smoothing?: number;
}

function hasManyValued(arities: readonly number[]): boolean {
  for (let f = 0; f < arities.length; f++) if (arities[f] > 2) return true;
  return false;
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

/** Adds a row's words, times `weight`, to the counts from `first` on, and returns how much it added. */
function addWords({ indices, values }: SparseVector, weight: number, counts: Float64Array, first: number): number {
  let total = 0;
  for (let k = 0, length = indices.length; k < length; k++) {
    const count = knownCount(values[k]) * weight;
    counts[first + indices[k]] += count;
    total += count;
  }
  return total;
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
    const { rows, labels, weights, classCount } = data;
    const words = wordsOf(data);
    checkModelSize(words.count * classCount);
    const counts = new Float64Array(words.count * classCount).fill(smoothing);
    const totals = zeros(classCount).fill(words.count * smoothing);
    for (let i = 0; i < rows.length; i++) {
      totals[labels[i]] += addWords(words.of(rows[i]), weights[i], counts, labels[i] * words.count);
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
