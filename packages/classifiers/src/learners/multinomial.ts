import { type SparseVector, softmax } from "@cuikit/vectors";
import { badData, checkModelSize, checkPositive } from "../checks.js";
import { blockStarts, classWeights, type Schema } from "../dataset.js";
import { toShares, zeros } from "../lists.js";
import type { Learner } from "./learner.js";

export interface MultinomialOptions {
  /** Added to every count. The default is 1. */
  smoothing?: number;
}

/** A numeric feature is a word's count. A nominal one has a word for each value but the first, which means absent. */
function wordStarts({ arities }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity === 0 ? 1 : arity - 1));
}

function wordVisitor(schema: Schema): (row: SparseVector, visit: (word: number, count: number) => void) => void {
  const starts = wordStarts(schema);
  return ({ indices, values }, visit) => {
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      if (values[k] < 0) throw badData(`Feature ${f} is negative, so it is no count.`, "Use another learner.");
      if (!(values[k] > 0)) continue;
      if (schema.arities[f] === 0) visit(starts[f], values[k]);
      else visit(starts[f] + values[k] - 1, 1);
    }
  };
}

/** Multinomial Naive Bayes (McCallum and Nigam, 1998), as in WEKA's NaiveBayesMultinomial. */
export const multinomial: Learner<MultinomialOptions, "priors" | "shares"> = {
  defaults: { smoothing: 1 },
  check: ({ smoothing }) => checkPositive(smoothing, "smoothing"),

  train(data, { smoothing }) {
    const { rows, labels, weights, classCount } = data;
    const words = wordStarts(data)[data.arities.length];
    checkModelSize(words * classCount);
    const shares = zeros(words * classCount);
    const totals = zeros(classCount).fill(words * smoothing);
    const eachWord = wordVisitor(data);
    let i = 0;
    const add = (word: number, count: number): void => {
      shares[word * classCount + labels[i]] += count * weights[i];
      totals[labels[i]] += count * weights[i];
    };
    for (; i < rows.length; i++) eachWord(rows[i], add);
    for (let at = 0; at < shares.length; at++) shares[at] = (shares[at] + smoothing) / totals[at % classCount];
    return { priors: toShares(classWeights(data).map((weight) => weight + 1)), shares };
  },

  lengths: (_, schema) => ({
    priors: schema.classCount,
    shares: wordStarts(schema)[schema.arities.length] * schema.classCount,
  }),

  scorer({ priors, shares }, schema) {
    const eachWord = wordVisitor(schema);
    return (row) => {
      const logs = priors.map(Math.log);
      eachWord(row, (word, count) => {
        for (let c = 0; c < logs.length; c++) logs[c] += count * Math.log(shares[word * logs.length + c]);
      });
      return softmax(logs);
    };
  },
};
