export type { ArffAttribute, ArffHeader, ArffRow, ArffValue } from "./arff/model.js";
export { type ArffFile, type ArffOptions, readArff } from "./arff/read.js";
export type { ReadRow } from "./arff/rows.js";
export { formatArffHeader, formatArffRow, writeArff } from "./arff/write.js";
