export type { FeatureKind } from "./features.js";
export type { SenseClusterOptions } from "./options.js";
export {
  type Assignment,
  type ClusterScore,
  clusterSenses,
  type SenseCluster,
  type SenseClusters,
} from "./sense-clusters.js";
export { type AssignedInstance, type ClusterReport, clusterTerms, type TermClusters } from "./terms.js";
