export { Accumulator } from "./accumulator.js";
export { type Arrays, arrayOf, type NumberArray, nest, unnest } from "./arrays.js";
export { IntList, withCapacity } from "./int-list.js";
export { IntRows, IntRowsBuilder } from "./int-rows.js";
export { type Random, seededRandom, shuffle } from "./random.js";
export { softmax } from "./softmax.js";
export { cosine, dice, dot, euclidean, norm, type SparseVector, sparse } from "./sparse.js";
export { HASH_START, hashStep, Vocabulary } from "./vocabulary.js";
