import { foldsOf, type MethodOptions, measureFor } from "@cuikit/annotator";
import {
  type FeatureCounts,
  type FeatureSource,
  featureCounts,
  type KcuiFeatureOptions,
  kcuiFeatures,
} from "@cuikit/kcui";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { knowledgeBaseAt, termsAt } from "./loaded.js";
import type { Material } from "./trial.js";

/** K-CUI's features under the settings of the `kcui` method. */
export async function featureSource(kb: KnowledgeBase, options: MethodOptions = {}): Promise<FeatureSource> {
  const measure = options.measure ? measureFor(kb, String(options.measure), { virtualRoot: true }) : undefined;
  return kcuiFeatures(kb, { ...(options as KcuiFeatureOptions), measure });
}

/** For each term, the size of K-CUI's feature set and of its test vectors, over ten plain folds. */
export async function countFeatures({ kb, path, seed }: Material, options: MethodOptions): Promise<FeatureCounts[]> {
  const source = await featureSource(knowledgeBaseAt(kb), options);
  return (await termsAt(path)).map((uses) => featureCounts(source, uses, foldsOf(uses, { seed, stratified: false })));
}
