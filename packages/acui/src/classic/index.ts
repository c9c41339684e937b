export { knownSense } from "../senses.js";
export type { Window } from "../settings.js";
export { type AcuiOptions, acui } from "./acui.js";
export { FeatureSet, THESIS_STOP_WORDS } from "./feature-set.js";
export { type HumphreyOptions, humphrey } from "./humphrey.js";
export { type LeskOptions, type LeskVariant, lesk } from "./lesk.js";
export { mappedWords } from "./mapped-text.js";
export { randomSense } from "./random.js";
export { type SenseRelateOptions, senseRelate } from "./sense-relate.js";
