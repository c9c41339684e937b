import type { Learner, NoOptions } from "../learner.js";
import { estimate, type Field, parameterStarts } from "./estimates.js";
import { BayesScorer } from "./scorer.js";

/**
 * WEKA's NaiveBayes (John and Langley, 1995). Nominal features have add-one counts. Numeric ones are rounded to the
 * mean gap between their distinct values, and have a Gaussian for each class. Missing values are skipped.
 * Zeros count as evidence but cost nothing: a row starts from the score of the empty row.
 */
export const naiveBayes: Learner<NoOptions, Field> = {
  defaults: {},
  train: estimate,

  lengths: (_, schema) => ({
    priors: schema.classCount,
    precisions: schema.arities.length,
    parameters: parameterStarts(schema)[schema.arities.length],
    atZero: schema.arities.length * schema.classCount,
  }),

  scorer(state, schema) {
    const scorer = new BayesScorer(state, schema);
    return (row) => scorer.probabilities(row);
  },
};
