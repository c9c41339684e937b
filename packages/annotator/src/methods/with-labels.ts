/** The published methods that learn from labels. Each checks the values of its own settings. */
import {
  classifying,
  type FeatureSource,
  type KcuiFeatureOptions,
  kcuiFeatures,
  type Learner,
  type LeroyFeatureOptions,
  leroyFeatures,
  majority,
} from "@cuikit/kcui";
import { CuikitError, suggestChoice } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { measureFor } from "../similarity/measure-for.js";
import type { Method, MethodOptions } from "./method.js";

interface FeatureMethod extends Method {
  features(kb: KnowledgeBase, options: MethodOptions): Promise<FeatureSource>;
}

async function kcui(kb: KnowledgeBase, options: MethodOptions): Promise<FeatureSource> {
  const name = options.measure ?? (options.similarityCutoff === undefined ? undefined : "wup");
  // The thesis measures in SNOMED CT, where all concepts have one root.
  const measure = name === undefined ? undefined : measureFor(kb, String(name), { virtualRoot: true });
  return kcuiFeatures(kb, { ...(options as KcuiFeatureOptions), measure });
}

function leroy(kb: KnowledgeBase, options: MethodOptions): Promise<FeatureSource> {
  const features = options.features === undefined ? undefined : String(options.features).split(",");
  return leroyFeatures(kb, { ...options, features } as LeroyFeatureOptions);
}

function withAnyLearner(description: string, options: string[], features: FeatureMethod["features"]): FeatureMethod {
  return {
    description,
    options: [...options, "learner"],
    features,
    create: async (kb, given) => classifying(await features(kb, given), given.learner as Learner | undefined),
  };
}

const FEATURE_METHODS = new Map(
  Object.entries({
    kcui: withAnyLearner(
      "K-CUI (McInnes, 2009): the concepts of the abstract, with Naive Bayes",
      ["window", "features", "frequencyCutoff", "mmiCutoff", "similarityCutoff", "measure"],
      kcui,
    ),
    leroy: withAnyLearner(
      "Leroy and Rindflesch (2005), condition 1: the semantic types of the sentence, with Naive Bayes",
      ["condition", "features", "normalisation", "unmapped"],
      leroy,
    ),
  }),
);

export const METHODS_WITH_LABELS: Record<string, Method> = {
  ...Object.fromEntries(FEATURE_METHODS),
  majority: { description: "the commonest sense of the training instances", create: majority },
};

/** The features of `kcui` or `leroy` under the same settings as the method's, for export or analysis. */
export async function featuresFor(
  kb: KnowledgeBase,
  name: string,
  options: MethodOptions = {},
): Promise<FeatureSource> {
  const method = FEATURE_METHODS.get(name);
  if (method === undefined) {
    const fix = suggestChoice(name, FEATURE_METHODS.keys());
    throw new CuikitError("BAD_OPTION", `There is no method "${name}" with features to export.`, { fix });
  }
  return method.features(kb, options);
}
