/** McInnes (2009), chapter 4. */
import type { Subset } from "../data/words.js";
import { type Comparison, comparison } from "../experiments/comparison.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { controlsTable, OTHER_FOLDS } from "../experiments/gaps.js";
import type { Entry } from "../experiments/scores.js";
import { OUR_INPUTS } from "./inputs.js";
import { errors, featureCounts, overlap, rareFeatures } from "./kcui-analyses.js";
import { controlsFor, strictCutoff } from "./kcui-controls.js";
import {
  BASELINE,
  byLearner,
  COMBINED,
  FREQUENCY,
  MMI,
  SIMILARITY,
  THESIS_FOLDS,
  UNIGRAMS,
  WINDOWS,
} from "./kcui-entries.js";

function table(id: string, title: string, entries: Entry[], more: Partial<Comparison> = {}): Experiment[] {
  return comparison({
    id: `kcui-${id}`,
    title,
    set: "nlm-wsd",
    conditions: THESIS_FOLDS,
    entries,
    byTerm: true,
    ...more,
  });
}

/** The baseline; Naive Bayes on the sentence and the abstract; the SVM on both. Then the other systems. */
const RELATED_WORK: readonly (readonly [Subset | undefined, readonly number[], string])[] = [
  [undefined, [79, 84, 85, 84, 85], "Stevenson and others 88"],
  ["Savova", [76, 81, 83, 81, 83], "Stevenson and others 86, Savova and others 86"],
  ["Joshi", [68, 75, 77, 74, 77], "Stevenson and others 80, Savova and others 81, Joshi and others 79"],
  [
    "Leroy",
    [68, 72, 75, 72, 74],
    "Stevenson and others 80, Savova and others 79, Joshi and others 77, Leroy and Rindflesch 66",
  ],
  ["Liu", [72, 80, 82, 79, 81], "Stevenson, Savova and Joshi, each with others, 85; Liu and others 86"],
];

const onSubset = (subset: Subset | undefined, figures: readonly number[]): Entry[] =>
  [BASELINE, ...byLearner(WINDOWS.slice(1))].map((entry, i) => ({
    ...entry,
    subset,
    published: figures[i],
    figure: undefined,
  }));

const relatedWork = RELATED_WORK.flatMap(([subset, figures, others]) => {
  const title = subset ? `Table 4.18: the ${subset} subset` : "Tables 4.17 and 4.18: all words";
  return table(
    `related-${subset?.toLowerCase() ?? "all"}`,
    title,
    [...onSubset(subset, figures), { label: "Our default", method: "supervised" }],
    {
      conditions: { ...THESIS_FOLDS, subset },
      note: `Other systems, as the thesis reports them: ${others}.`,
      admits: "with labels",
      byTerm: subset === undefined,
    },
  );
});

const unigrams = (label: string, method: string, published: (number | undefined)[]): Entry[] =>
  [0, 2, 4].map((cutoff, i) => ({
    label: `${label}, frequency ${cutoff}`,
    method,
    options: { features: "words", learner: "svm", frequencyCutoff: cutoff || undefined },
    published: published[i],
    subset: "Joshi",
    controls: method === "kcui" ? controlsFor({ frequencyCutoff: cutoff }) : [strictCutoff(cutoff), OTHER_FOLDS],
  }));

const FOLD_FEATURES = [
  ...unigrams("Inside", "kcui", [76, 74, 66]),
  ...unigrams("Outside", "kcui-test-fold-features", [undefined, undefined, 77]),
];

const WITH_PUBLISHED_FIGURES = [
  ...byLearner([...WINDOWS, ...FREQUENCY, ...MMI, ...SIMILARITY, ...UNIGRAMS, ...COMBINED]),
  ...RELATED_WORK.flatMap(([subset, figures]) => onSubset(subset, figures)),
  ...FOLD_FEATURES,
];

export const kcui: Suite = {
  name: "kcui",
  title: "K-CUI: McInnes (2009), chapter 4",
  note: `${OUR_INPUTS} NLM-WSD, ten plain folds, None kept.`,
  kind: "accuracy",
  experiments: [
    ...table("windows", "Table 4.1: windows", [BASELINE, ...byLearner(WINDOWS)], { pValues: "4.2" }),
    ...table("frequency", "Table 4.3: the frequency cutoff", [BASELINE, ...byLearner(FREQUENCY)], { pValues: "4.4" }),
    ...table("mmi", "Table 4.7: the MMI cutoff", [BASELINE, ...byLearner(MMI)], {
      pValues: "4.8",
      note: "Our MMI scores follow NLM's formula of 2016.",
    }),
    ...table("similarity", "Table 4.10: the similarity cutoff", [BASELINE, ...byLearner(SIMILARITY)], {
      pValues: "4.11",
    }),
    featureCounts,
    rareFeatures,
    ...table("unigrams", "Table 4.14: concepts and unigrams", byLearner([...FREQUENCY.slice(0, 3), ...UNIGRAMS]), {
      pValues: "4.15",
    }),
    ...table("combined", "Table 4.16: concepts with unigrams", byLearner(COMBINED)),
    ...relatedWork,
    ...table("fold-features", "Table 4.19: unigrams chosen inside and outside the fold", FOLD_FEATURES, {
      note: "The SVM on the Joshi subset. “Outside” lets the test fold help to choose the features. The thesis's first two rows contradict its text, and are taken here as swapped.",
      byTerm: false,
    }),
    errors,
    overlap,
    controlsTable(
      "kcui-gaps",
      WITH_PUBLISHED_FIGURES.map((entry) => ({ ...THESIS_FOLDS, ...entry })),
    ),
  ],
};
