/** A stand-in for umls-similarity.pl of the Perl package UMLS::Similarity: its formulas, files and output. */
export { UmlsSimilarity, type UmlsSimilarityOptions } from "./comparer.js";
export { readItems, readPairs } from "./lines.js";
