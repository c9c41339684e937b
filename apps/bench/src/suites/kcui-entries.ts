/** K-CUI's settings in chapter 4 of the thesis, each with its published figures. */
import type { MethodOptions } from "@cuikit/annotator";
import type { Entry } from "../experiments/scores.js";
import { controlsFor } from "./kcui-controls.js";

export interface Setting {
  readonly label: string;
  readonly options: MethodOptions;
  /** With Naive Bayes, and with the SVM. */
  readonly accuracy: readonly [number, number];
  /** The size of the feature set, and the non-zero elements of a test vector. */
  readonly counts?: readonly [number, number?];
}

/** The thesis's folds are plain random ones. */
export const THESIS_FOLDS = { stratified: false };

export const BASELINE: Entry = { label: "Majority sense", method: "commonest-label", published: 78 };

export const LEARNERS = [
  ["Naive Bayes", "naive-bayes"],
  ["SVM", "svm"],
] as const;

export const byLearner = (settings: readonly Setting[]): Entry[] =>
  LEARNERS.flatMap(([name, learner], i) =>
    settings.map(({ label, options, accuracy }) => ({
      label: `${name}, ${label}`,
      method: "kcui",
      options: { ...options, learner },
      published: accuracy[i],
      controls: controlsFor(options),
      figure: Object.keys(options).length === 0 ? `kcui.${learner}` : undefined,
    })),
  );

const NO_CUTOFF: Setting = { label: "no cutoff", options: {}, accuracy: [85, 85], counts: [3752.64, 63.49] };

export const WINDOWS: Setting[] = [
  { label: "phrase", options: { window: "phrase" }, accuracy: [81, 81], counts: [61.16] },
  { label: "sentence", options: { window: "sentence" }, accuracy: [84, 84], counts: [726.17] },
  { ...NO_CUTOFF, label: "abstract", counts: [1444.37] },
];

export const FREQUENCY: Setting[] = [
  { ...NO_CUTOFF, counts: [2455.48, 50.77] },
  { label: "frequency 2", options: { frequencyCutoff: 2 }, accuracy: [84, 84], counts: [1426.98, 44.92] },
  { label: "frequency 4", options: { frequencyCutoff: 4 }, accuracy: [79, 81], counts: [865.89, 38.19] },
  { label: "frequency 6", options: { frequencyCutoff: 6 }, accuracy: [74, 77], counts: [559.25, 32.77] },
];

export const MMI: Setting[] = [
  NO_CUTOFF,
  { label: "MMI 10", options: { mmiCutoff: 10 }, accuracy: [84, 84], counts: [1489.92, 18.58] },
  { label: "MMI 20", options: { mmiCutoff: 20 }, accuracy: [82, 82], counts: [669.3, 5.91] },
];

const similar = (measure: string, similarityCutoff: number) => ({
  label: `${measure} ${similarityCutoff}`,
  options: { measure, similarityCutoff },
});

export const SIMILARITY: Setting[] = [
  NO_CUTOFF,
  { ...similar("path", 0.1), accuracy: [81, 81], counts: [621.22, 18.37] },
  { ...similar("path", 0.2), accuracy: [77, 78], counts: [38.85, 1.7] },
  { ...similar("wup", 0.1), accuracy: [83, 83], counts: [1026.38, 25.62] },
  { ...similar("wup", 0.2), accuracy: [81, 81], counts: [498.65, 13.27] },
];

export const UNIGRAMS: Setting[] = [
  { label: "unigrams", options: { features: "words" }, accuracy: [85, 85] },
  { label: "unigrams, frequency 2", options: { features: "words", frequencyCutoff: 2 }, accuracy: [84, 84] },
  { label: "unigrams, frequency 4", options: { features: "words", frequencyCutoff: 4 }, accuracy: [77, 78] },
];

export const COMBINED: Setting[] = [
  { ...NO_CUTOFF, label: "concepts" },
  UNIGRAMS[0],
  { label: "concepts and unigrams", options: { features: "both" }, accuracy: [86, 86] },
];
