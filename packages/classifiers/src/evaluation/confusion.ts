import { badData } from "../checks.js";
import { sum, zeros } from "../lists.js";

/** Precision is `undefined` for a label never predicted, recall for one never true, and F1 for one that is neither. */
export interface LabelScores<T> {
  readonly label: T;
  /** How many rows truly have the label. */
  readonly support: number;
  readonly precision: number | undefined;
  readonly recall: number | undefined;
  readonly f1: number | undefined;
}

export interface ConfusionTable<T> {
  readonly labels: T[];
  /** `counts[a][p]` rows have `labels[a]` and were given `labels[p]`. */
  readonly counts: number[][];
  readonly accuracy: number | undefined;
  /** Cohen's (1960) agreement beyond chance, or `undefined` where chance explains all of it. */
  readonly kappa: number | undefined;
  readonly scores: LabelScores<T>[];
}

function ratio(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}

/** @param declared - Labels to list first, in this order. Others follow as they appear. */
export function confusionTable<T>(
  actual: ArrayLike<T>,
  predicted: ArrayLike<T>,
  declared: Iterable<T> = [],
): ConfusionTable<T> {
  const total = actual.length;
  if (predicted.length !== total) throw badData(`There are ${predicted.length} predictions for ${total} labels.`);
  const labels = [...new Set([...declared, ...Array.from(actual), ...Array.from(predicted)])];
  const places = new Map(labels.map((label, place) => [label, place]));
  const counts = labels.map(() => zeros(labels.length));
  for (let i = 0; i < total; i++) counts[places.get(actual[i]) ?? 0][places.get(predicted[i]) ?? 0]++;
  let right = 0;
  let chance = 0;
  const scores = labels.map((label, place) => {
    const hits = counts[place][place];
    const support = sum(counts[place]);
    const given = sum(counts.map((row) => row[place]));
    right += hits;
    chance += support * given;
    const f1 = ratio(2 * hits, support + given);
    return { label, support, precision: ratio(hits, given), recall: ratio(hits, support), f1 };
  });
  const kappa = ratio(right * total - chance, total * total - chance);
  return { labels, counts, accuracy: ratio(right, total), kappa, scores };
}
