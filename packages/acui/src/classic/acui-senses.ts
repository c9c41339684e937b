/** A-CUI's first-order vectors of senses. */
import type { Space } from "@cuikit/profiles";
import type { Measure } from "@cuikit/similarity";
import type { SparseVector } from "@cuikit/vectors";
import type { KnownSense } from "../senses.js";
import { atLeast, oneOf } from "../settings.js";
import { closeness } from "./closeness.js";
import { describer, namesOf, partsOf, stemsOf } from "./descriptions.js";
import type { FeatureSet } from "./feature-set.js";
import { MAPPED_PART, mappedWords } from "./mapped-text.js";

type SenseVectors = (sense: KnownSense) => SparseVector;

export interface WordVectorOptions {
  /**
   * Where a sense's words come from: `CUI` (its definitions, the default), a relation such as `PAR` (those concepts'
   * definitions), `PT` (its preferred term), `AT` (all its terms), or `CUI50`, `TERM100` and the like (the corpus).
   */
  readonly representation?: readonly string[];
  /** What a sense gets where that gives no word: its `names`, the default, or `none`, as in the thesis. */
  readonly fallback?: "names" | "none";
}

export function wordVectors(space: Space, features: FeatureSet, options: WordVectorOptions): SenseVectors {
  const { representation = ["CUI"], fallback = "names" } = options;
  const parts = partsOf(representation);
  const written = parts.filter((part) => !MAPPED_PART.test(part));
  const describe = describer(space.kb, written, ", CUI50, CUI100, TERM50, TERM100");
  const mapped = parts.filter((part) => MAPPED_PART.test(part)).map((part) => mappedWords(space, features, part));
  const fallsBack = oneOf("fallback", fallback, ["names", "none"]) === "names";
  return (sense) => {
    const vector = features.vectorOf([...stemsOf(space, describe(sense)), ...mapped.flatMap((words) => words(sense))]);
    if (vector.indices.length > 0 || !fallsBack) return vector;
    return features.vectorOf(stemsOf(space, namesOf(space.kb, sense)));
  };
}

export interface ConceptVectorOptions {
  /** A concept is in a sense's vector if its similarity is above this. The default is 0.1. */
  readonly similarityCutoff?: number;
  /** Whether its element is then the similarity, in place of 1. */
  readonly weighted?: boolean;
}

export function conceptVectors(
  space: Space,
  features: FeatureSet,
  measure: Measure,
  { similarityCutoff = 0.1, weighted }: ConceptVectorOptions,
): SenseVectors {
  atLeast("similarityCutoff", similarityCutoff, 0);
  const concepts = features.list();
  const scorerOf = closeness(space, measure);
  return (sense) => {
    const scores = Float64Array.from(concepts, scorerOf(sense));
    const values = scores.filter((score) => score > similarityCutoff);
    return {
      indices: concepts.filter((_, i) => scores[i] > similarityCutoff),
      values: weighted ? values : values.fill(1),
    };
  };
}
