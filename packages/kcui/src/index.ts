export { type ArffPair, arffFiles } from "./analysis/arff.js";
export { type FeatureCounts, type FeatureOverlap, featureCounts, featureOverlap } from "./analysis/features.js";
export { type DataSetMeasures, dataSetMeasures } from "./analysis/measures.js";
export { mergeSenses, type SenseMerge } from "./analysis/merge.js";
export { type Agreement, labelledBy, raterAgreement, ratersOf } from "./analysis/raters.js";
export { SUPERVISED_BLOCKS, supervised } from "./default/supervised.js";
export {
  KCUI_FEATURES,
  KCUI_WINDOWS,
  type KcuiFeatureOptions,
  type KcuiOptions,
  kcui,
  kcuiFeatures,
} from "./kcui/kcui.js";
export { classifying, classifyingWithTestFoldFeatures, type Learner, majority } from "./learning/classifying.js";
export type { FeatureSource, Observation } from "./learning/feature-source.js";
export {
  CONDITION_NAMES,
  CONDITIONS,
  type ConditionName,
  LEROY_FEATURES,
  type LeroyFeature,
  NORMALISATIONS,
  type Normalisation,
} from "./leroy/conditions.js";
export { HeadTypes } from "./leroy/head-types.js";
export { type LeroyFeatureOptions, type LeroyOptions, leroy, leroyFeatures } from "./leroy/leroy.js";
