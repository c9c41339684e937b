import type { Classifier } from "../classifier.js";
import { type Dataset, TrainingSet } from "../dataset.js";
import { argmax, plain, range, sum } from "../lists.js";
import { type FoldOptions, makeFolds } from "./folds.js";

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
  const select = TrainingSet.source(data);
  const { rows, labels, weights } = data;
  const predictions = new Int32Array(rows.length);
  const probabilities = new Array<number[]>(rows.length);
  const weightOf = (i: number): number => (labels[i] < 0 ? 0 : (weights?.[i] ?? 1));
  const accuracyOn = (places: number[]): number =>
    sum(places.filter((i) => predictions[i] === labels[i]).map(weightOf)) / sum(places.map(weightOf));
  const foldAccuracies = makeFolds(labels, options).map(({ train, test }) => {
    const model = classifier.fit(select(train));
    for (const i of test) {
      probabilities[i] = model.probabilities(rows[i]);
      predictions[i] = argmax(probabilities[i]);
    }
    return accuracyOn(plain(test));
  });
  return { predictions, probabilities, accuracy: accuracyOn(plain(range(rows.length))), foldAccuracies };
}
