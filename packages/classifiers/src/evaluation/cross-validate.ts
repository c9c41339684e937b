import type { Classifier } from "../classifier.js";
import { type Dataset, TrainingSet } from "../dataset.js";
import { argmax, range } from "../lists.js";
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
  const { rows, labels } = data;
  const predictions = new Int32Array(rows.length);
  const probabilities = new Array<number[]>(rows.length);
  const foldAccuracies: number[] = [];
  for (const { train, test } of makeFolds(labels, options)) {
    const model = classifier.fit(select(train));
    for (let k = 0; k < test.length; k++) {
      const i = test[k];
      probabilities[i] = model.probabilities(rows[i]);
      predictions[i] = argmax(probabilities[i]);
    }
    foldAccuracies.push(accuracyOn(test, predictions, data));
  }
  return { predictions, probabilities, accuracy: accuracyOn(range(rows.length), predictions, data), foldAccuracies };
}

function accuracyOn(places: Int32Array, predictions: Int32Array, { labels, weights }: Dataset): number {
  let right = 0;
  let total = 0;
  for (let k = 0; k < places.length; k++) {
    const i = places[k];
    const weight = labels[i] < 0 ? 0 : (weights?.[i] ?? 1);
    total += weight;
    if (predictions[i] === labels[i]) right += weight;
  }
  return right / total;
}
