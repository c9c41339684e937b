import { bootstrapInterval } from "@cuikit/classifiers";
import { places } from "./experiment.js";

/** What one document or sentence adds to a micro-averaged score. */
export interface Counts {
  readonly right: number;
  readonly found: number;
  readonly gold: number;
}

const total = (items: readonly Counts[], field: keyof Counts): number => items.reduce((sum, it) => sum + it[field], 0);
const f1 = (items: readonly Counts[]): number =>
  (2 * total(items, "right")) / (total(items, "found") + total(items, "gold"));

/** Precision, recall and F1, with a bootstrap interval of F1 over the items. */
export function f1Cells(items: readonly Counts[], seed: number) {
  const interval = bootstrapInterval(items, f1, { seed, resamples: 1000 });
  const right = total(items, "right");
  return {
    Precision: right / total(items, "found"),
    Recall: right / total(items, "gold"),
    F1: f1(items),
    "95% from": interval?.low,
    "95% to": interval?.high,
  };
}

export const F1_DIGITS = places(3, "Precision", "Recall", "F1", "95% from", "95% to");
