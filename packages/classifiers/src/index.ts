export { type DatasetOptions, type NamedDataset, readArffDataset } from "./arff/dataset.js";
export type { ArffAttribute, ArffHeader, ArffRow, ArffValue } from "./arff/model.js";
export { type ArffFile, type ArffOptions, readArff } from "./arff/read.js";
export type { ReadRow } from "./arff/rows.js";
export { formatArffHeader, formatArffRow, writeArff } from "./arff/write.js";
export { type Classifier, createClassifier, loadModel, type Model, type SavedModel } from "./classifier.js";
export {
  CLUSTER_METHODS,
  type Clustering,
  type ClusterMethod,
  type ClusterOptions,
  cluster,
  nearestCluster,
  STOPPING_RULE_NAMES,
  type StoppingRule,
} from "./clustering/cluster.js";
export { type ClusterMatch, matchClusters } from "./clustering/matching.js";
export { type Dataset, subset } from "./dataset.js";
export { expectedCalibrationError } from "./evaluation/calibration.js";
export { type ConfusionTable, confusionTable, type LabelScores } from "./evaluation/confusion.js";
export { type CrossValidation, crossValidate } from "./evaluation/cross-validate.js";
export { type Fold, type FoldOptions, makeFolds } from "./evaluation/folds.js";
export { LEARNER_NAMES, type LearnerName, type LearnerOptions } from "./learners/table.js";
export { type DualFit, DualRidge, type DualRidgeOptions } from "./linear/dual-ridge.js";
export { foldRidges } from "./linear/fold-ridges.js";
export { type Gram, gramMatrix } from "./linear/gram.js";
export { type PrimalRidgeOptions, primalRidge } from "./linear/primal-ridge.js";
export { fitRidge, MAX_DUAL_ROWS } from "./linear/ridge.js";
export { oneHot, type RidgeOptions } from "./linear/ridge-options.js";
export { type MixedRow, RowMatrix } from "./linear/row-matrix.js";
export { type LinearWeights, linearScores, type RidgeWeights } from "./linear/weights.js";
export { argmax } from "./lists.js";
export { pearson, ranks, spearman } from "./statistics/correlation.js";
export { studentTails } from "./statistics/distributions.js";
export {
  type BootstrapOptions,
  bootstrapInterval,
  type Interval,
  meanInterval,
  pairedTTest,
  type TTest,
} from "./statistics/inference.js";
export { mean, standardDeviation } from "./statistics/summary.js";
