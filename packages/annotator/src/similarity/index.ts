export { MEASURES, type Measure } from "@cuikit/similarity";
export { corpusCounts, corpusPassages, type MeasureForOptions, measureFor } from "./measure-for.js";
export { readCounts, readTermList, readTermPairs } from "./tables.js";
export { TermComparer, type TermComparerOptions } from "./terms.js";
