import type { RowStore } from "../../store/row-store.js";
import type { Learner, NoOptions } from "../learner.js";
import { estimatorOf, type Field, parameterStarts } from "./estimates.js";
import { BayesScorer } from "./scorer.js";

/**
 * WEKA's NaiveBayes (John and Langley, 1995). Nominal features have add-one counts. Numeric ones are rounded to the
 * mean gap between their distinct values, and have a Gaussian for each class. Missing values are skipped.
 * Zeros count as evidence but cost nothing: a row starts from the score of the empty row.
 */
export const naiveBayes: Learner<NoOptions, Field> = {
  defaults: {},
  train: (data) => data.store.as(estimatorOf).fit(data),

  lengths: (_, schema) => ({
    priors: schema.classCount,
    precisions: schema.arities.length,
    parameters: parameterStarts(schema)[schema.arities.length],
  }),

  scorer: (state, schema) => new BayesScorer(state, schema).open(),

  scorerOfRows(data) {
    data.store.as(estimatorOf).fit(data);
    return data.store.as(scorerOf).open();
  },
};

/** The folds of a store fill one state in turn, and share its scorer. */
function scorerOf(store: RowStore): BayesScorer {
  return new BayesScorer(store.as(estimatorOf).state, store);
}
