export { FormTable, type Tokens, tokenAt, tokenize } from "./english/tokens.js";
export { fold, STOP_WORDS, stem } from "./english/words.js";
export { type OffsetConverter, offsetConverter } from "./model/code-points.js";
export * from "./model/disambiguator.js";
export type * from "./model/document.js";
export * from "./model/errors.js";
export * from "./model/input.js";
export * from "./model/instance.js";
