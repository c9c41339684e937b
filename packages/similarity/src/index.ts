export { asSimilarity } from "./as-similarity.js";
export type { Explanation, Measure, MeasureInfo, Neighbour } from "./contract.js";
export { type Counts, type InformationOptions, informationContent } from "./information-content.js";
export { MEASURES, measure } from "./measure.js";
export type { MeasureDescription, MeasureFamily, MeasureOptions } from "./measures/recipe.js";
export { bestMatchAverage, bestPair, type ScoredPair } from "./sets.js";
export { type HierarchyOptions, Taxonomy } from "./taxonomy.js";
