import { Option } from "commander";
import { numberFrom } from "../parse-flags.js";

/** The settings that only `kcui` and `leroy` take. The methods check the values. */
export const withLabelsFlags = (): Option[] => [
  new Option(
    "--learner <name>",
    "naive-bayes (default), svm, tree, unpruned-tree, perceptron, multinomial, knn or ridge",
  ),
  new Option("--mmi-cutoff <score>", "keep the concepts with at least this MMI score").argParser(numberFrom(0, 1000)),
  new Option("--condition <name>", "Leroy and Rindflesch's: mw, mw-pos, 1 (default), or 2a, 2b and so on to 5b"),
  new Option("--normalisation <name>", "of relation counts: none, division, percentage or logarithm"),
  new Option("--unmapped <treatment>", "infer (default) a semantic type for words with no concept, or skip them"),
];
