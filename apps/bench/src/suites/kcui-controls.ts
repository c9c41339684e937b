/** What might set our K-CUI apart from the thesis's, each as a controlled experiment. */
import type { MethodOptions } from "@cuikit/annotator";
import { type Control, OTHER_FOLDS } from "../experiments/gaps.js";

const COVERAGE: Control = {
  suspect: "our mapper finding fewer concepts than MetaMap",
  change: "every content word as a feature too",
  options: { features: "both" },
};

/** The thesis's accuracy falls below the majority sense's on many words, as it would if test vectors lost features. */
const TEST_FOLD: Control = {
  suspect: "a cutoff that also empties the thesis's test vectors",
  change: "the cutoff applied within the test fold too",
  method: "kcui-cut-in-test-fold",
};

export const strictCutoff = (cutoff: number): Control => ({
  suspect: "“more than” for “at least”",
  change: "a cutoff that is one higher",
  options: { frequencyCutoff: cutoff + 1 },
});

/** Depth in MeSH is part of the score, and all of our concepts have one. */
const mmiScale = (cutoff: number): Control => ({
  suspect: "our higher MMI scores",
  change: "three times the cutoff, which keeps about the thesis's share of features",
  options: { mmiCutoff: 3 * cutoff },
});

export function controlsFor({ frequencyCutoff, mmiCutoff, window }: MethodOptions): Control[] {
  if (frequencyCutoff) return [TEST_FOLD, strictCutoff(Number(frequencyCutoff))];
  if (mmiCutoff) return [mmiScale(Number(mmiCutoff)), OTHER_FOLDS];
  return window ? [COVERAGE, OTHER_FOLDS] : [OTHER_FOLDS];
}
