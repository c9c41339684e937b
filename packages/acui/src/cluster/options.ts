import type { ClusterOptions } from "@cuikit/classifiers";
import { CuikitError } from "@cuikit/text";
import { atLeast, oneOf, wholeNumber } from "../settings.js";
import type { ContextRule } from "./contexts.js";
import { FEATURE_KINDS, type FeatureKind } from "./features.js";

export interface SenseClusterOptions extends ClusterOptions {
  /** The default is `unigram`. */
  readonly features?: FeatureKind;
  /** 1, the default: a context's own features. 2: the mean of its words' vectors. */
  readonly order?: 1 | 2;
  /** Content words on each side of the target. The default is 300, which covers an abstract. */
  readonly window?: number;
  /** The two words of a pair lie within this many. The default is 2, side by side; for target co-occurrences, 5. */
  readonly span?: number;
  /** A feature occurs at least this often. The default is 2. */
  readonly frequencyCutoff?: number;
  /** A pair has at least this log-likelihood ratio: 3.841 is p = 0.05. */
  readonly associationCutoff?: number;
  /** Reduces the vectors to this many dimensions. */
  readonly svd?: number;
}

export function ruleFrom(options: SenseClusterOptions): ContextRule & { readonly window: number } {
  const { features = "unigram", order = 1, window = 300, frequencyCutoff = 2, associationCutoff, svd, seed } = options;
  const { span = features === "target-cooccurrence" ? 5 : 2 } = options;
  if (features === "unigram" && (options.span ?? associationCutoff) !== undefined) {
    const fix = "Choose bigram or cooccurrence as the features.";
    throw new CuikitError("BAD_OPTION", "A span and an association cutoff are for pairs of words.", { fix });
  }
  if (features === "target-cooccurrence" && order === 2) {
    const problem = "Target co-occurrences give every word the same second-order vector.";
    throw new CuikitError("BAD_OPTION", problem, { fix: "Use them with first-order vectors." });
  }
  return {
    features: oneOf("features", features, FEATURE_KINDS),
    order: oneOf("order", order, [1, 2]),
    window: wholeNumber("window", window, 1, 10_000),
    span: wholeNumber("span", span, 2, 20),
    frequencyCutoff: atLeast("frequencyCutoff", frequencyCutoff, 0),
    associationCutoff: associationCutoff === undefined ? undefined : atLeast("associationCutoff", associationCutoff, 0),
    svd: svd === undefined ? undefined : wholeNumber("svd", svd, 1, 500),
    seed,
  };
}
