import { type Classifier, LearnerClassifier } from "../classifier.js";
import type { Dataset } from "../dataset.js";
import type { Scorer } from "../learners/learner.js";
import { argmax } from "../lists.js";
import { RowStore } from "../store/row-store.js";
import { TrainingSet } from "../store/training-set.js";
import { type FoldOptions, FoldPlan } from "./folds.js";

export interface CrossValidation {
  /** For each row, the class given by the model that did not see it. */
  readonly predictions: Int32Array;
  /** For each row, that model's probability for each class. */
  readonly probabilities: number[][];
  /** The weighted share of labelled rows that are right, pooled over the folds. */
  readonly accuracy: number;
  /** The same within each fold, for paired tests. It is NaN for a fold with no labelled row. */
  readonly foldAccuracies: number[];
}

/** Fits a fresh model for each fold. To choose features inside each fold too, use `makeFolds` directly. */
export function crossValidate(classifier: Classifier, data: Dataset, options: FoldOptions = {}): CrossValidation {
  const store = new RowStore(data);
  const plan = new FoldPlan(data.labels, options);
  const { rows, labels, weights } = store;
  const predictions = new Int32Array(rows.length);
  const probabilities = new Array<number[]>(rows.length);
  const foldAccuracies: number[] = [];
  let allRight = 0;
  let allWeight = 0;
  eachTrainingSet(store, plan, (training, fold) => {
    const score = scorerOf(classifier, training.checked());
    let right = 0;
    let weight = 0;
    for (let at = plan.startOf(fold), end = plan.startOf(fold + 1); at < end; at++) {
      const row = plan.order[at];
      const shares = score(rows[row]);
      const predicted = argmax(shares);
      probabilities[row] = shares;
      predictions[row] = predicted;
      weight += weights[row];
      if (predicted === labels[row]) right += weights[row];
    }
    foldAccuracies.push(right / weight);
    allRight += right;
    allWeight += weight;
  });
  return { predictions, probabilities, accuracy: allRight / allWeight, foldAccuracies };
}

/** Visits the folds in turn. It halves the held-out folds down to one, so that each half builds on a common base. */
function eachTrainingSet(store: RowStore, plan: FoldPlan, visit: (training: TrainingSet, fold: number) => void): void {
  function holdOut(first: number, end: number, base?: TrainingSet): void {
    const isFold = end - first === 1;
    const sequence = isFold ? () => plan.train(first) : undefined;
    const training = new TrainingSet(store, plan.order, plan.startOf(first), plan.startOf(end), base, sequence);
    if (isFold) visit(training, first);
    else {
      holdOut(first, (first + end) >> 1, training);
      holdOut((first + end) >> 1, end, training);
    }
  }
  holdOut(0, plan.folds);
}

/** The package's own learners work on the store, whose rows are checked already. Any other gets a plain data set. */
function scorerOf(classifier: Classifier, training: TrainingSet): Scorer {
  if (classifier instanceof LearnerClassifier) return classifier.scorerOf(training);
  const model = classifier.fit({ ...training.examples(), featureCount: training.arities.length });
  return (row) => model.probabilities(row);
}
