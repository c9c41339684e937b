/** Our default with labels, beside the other methods. */
import { mean } from "@cuikit/classifiers";
import { SUPERVISED_BLOCKS } from "@cuikit/kcui";
import { TUNING_NOTE } from "../data/words.js";
import { comparison } from "../experiments/comparison.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { type Entry, intervalCells, scoresOf } from "../experiments/scores.js";
import { scikitLearn } from "../peers/scikit-learn.js";

const DEFAULT: Entry = { label: "Our default", method: "supervised" };

const OTHERS: Entry[] = [
  { label: "K-CUI", method: "kcui" },
  { label: "Majority sense", method: "commonest-label" },
];

function generalEnglish(set: "line" | "hard"): Experiment {
  return {
    id: `supervised-${set}`,
    title: `General English: “${set}”`,
    note: "The same ten folds. The interval is over instances.",
    async run(bench) {
      const results = await scoresOf(bench, set, DEFAULT);
      const ours = results.flatMap(({ answers = [] }) => answers.map(([, right]) => 100 * Number(right)));
      const theirs = (await scikitLearn(bench, set, "tfidf-svm")).right.map((right) => 100 * right);
      const rows = Object.entries({ "Our default": ours, "scikit-learn, tf-idf with a linear SVM": theirs }).map(
        ([name, right]) => ({ Method: name, Accuracy: mean(right), ...intervalCells(right) }),
      );
      return { rows, figures: { [`lead.${set}`]: mean(ours) - mean(theirs) } };
    },
  };
}

const shared = { admits: "with labels", otherTerms: true, againstFirst: true } as const;

export const withLabels: Suite = {
  name: "with-labels",
  title: "With labels",
  note: `Ten stratified folds, None kept. Accuracy is the mean over terms, in per cent, with its 95% interval over terms. ${TUNING_NOTE}`,
  kind: "accuracy",
  experiments: [
    ...comparison({
      ...shared,
      id: "supervised-nlm",
      title: "NLM-WSD",
      note: "The best that the thesis reports is 88.",
      set: "nlm-wsd",
      entries: [{ ...DEFAULT, figure: "supervised.nlm" }, ...OTHERS],
      byTerm: true,
    }),
    ...comparison({
      ...shared,
      id: "supervised-hard-words",
      title: "The 15 hard words of NLM-WSD",
      note: "The best that the thesis reports is 80.",
      set: "nlm-wsd",
      conditions: { subset: "Leroy" },
      entries: [{ ...DEFAULT, figure: "supervised.leroy" }, ...OTHERS],
    }),
    ...comparison({
      ...shared,
      id: "supervised-msh",
      title: "MSH WSD",
      note: "The published figure is 96.0, on all 203 terms.",
      set: "msh-wsd",
      entries: [{ ...DEFAULT, figure: "supervised.msh" }, ...OTHERS],
      byTerm: true,
    }),
    generalEnglish("line"),
    generalEnglish("hard"),
    ...comparison({
      id: "supervised-ablation",
      title: "Ablation on NLM-WSD",
      set: "nlm-wsd",
      entries: [
        DEFAULT,
        ...["prior", ...Object.keys(SUPERVISED_BLOCKS)].map((signal) => ({
          label: `Without ${signal}`,
          method: "supervised-without",
          options: { signal },
        })),
      ],
      againstFirst: true,
      otherTerms: true,
    }),
  ],
};
