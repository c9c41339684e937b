import type { Space } from "@cuikit/profiles";
import type { Measure } from "@cuikit/similarity";
import { CuikitError, type Disambiguator } from "@cuikit/text";
import { cosine, dice, euclidean, type SparseVector } from "@cuikit/vectors";
import { type KnownSense, perSense } from "../senses.js";
import { atLeast, extentOf, listOf, oneOf, type Window } from "../settings.js";
import { type ConceptVectorOptions, conceptVectors, type WordVectorOptions, wordVectors } from "./acui-senses.js";
import { Context } from "./context.js";
import { FeatureSet, THESIS_STOP_WORDS } from "./feature-set.js";
import { scoredMethod } from "./scored.js";
import { SecondOrder } from "./second-order.js";

export interface AcuiOptions extends WordVectorOptions, ConceptVectorOptions {
  /** The default is `words`. `concepts` needs a `measure`. */
  readonly features?: "words" | "concepts";
  readonly measure?: Measure;
  /** First-order vectors, the default, or second-order ones. */
  readonly order?: 1 | 2;
  /** The default is `cosine`. `dice` counts the elements that are not 0, as the thesis does. */
  readonly metric?: Metric;
  /** The default is the abstract. */
  readonly window?: Window;
  /** A feature occurs more often than this in the corpus. The default is 5, and none without a corpus. */
  readonly frequencyCutoff?: number;
  /** Left out beside the function words. The default is the thesis's stop list. */
  readonly stopWords?: readonly string[];
}

const asSet = ({ indices }: SparseVector): SparseVector => ({
  indices,
  values: new Float64Array(indices.length).fill(1),
});

type Metric = "cosine" | "dice" | "weighted-dice" | "euclidean";
const METRICS: Record<Metric, (a: SparseVector, b: SparseVector) => number | undefined> = {
  cosine,
  dice,
  "weighted-dice": dice,
  euclidean: (a, b) => 1 / (1 + euclidean(a, b)),
};
const THESIS_CUTOFF = 5;

const ONLY_WITH = {
  words: ["representation", "fallback", "stopWords"],
  concepts: ["measure", "similarityCutoff", "weighted"],
} as const;

function featuresFor(space: Space, options: AcuiOptions): FeatureSet {
  const { features = "words", frequencyCutoff, stopWords = THESIS_STOP_WORDS } = options;
  const other = oneOf("features", features, ["words", "concepts"]) === "words" ? "concepts" : "words";
  const stray = ONLY_WITH[other].find((name) => options[name] !== undefined);
  if (stray) {
    const fix = `Leave it out, or set features to ${other}.`;
    throw new CuikitError("BAD_OPTION", `The setting ${stray} has no effect with ${features} as features.`, { fix });
  }
  const byDefault = space.corpus && THESIS_CUTOFF;
  const cutoff = frequencyCutoff === undefined ? byDefault : atLeast("frequencyCutoff", frequencyCutoff, 0);
  return new FeatureSet(space, { kind: features, cutoff, stopWords: listOf("stopWords", stopWords) });
}

function firstOrderSenses(
  space: Space,
  features: FeatureSet,
  options: AcuiOptions,
): (sense: KnownSense) => SparseVector {
  if (options.features !== "concepts") return wordVectors(space, features, options);
  if (options.measure) return conceptVectors(space, features, options.measure, options);
  throw new CuikitError("BAD_OPTION", "Concepts as features need a measure.");
}

/**
 * A-CUI: the sense whose vector is closest to that of the context.
 *
 * McInnes (2009). Supervised and knowledge-based methods for disambiguating terms in biomedical text using the UMLS
 * and MetaMap. Chapters 5 and 8.
 */
export function acui(space: Space, options: AcuiOptions = {}): Disambiguator {
  const { order = 1, metric = "cosine", window = "abstract" } = options;
  const extent = extentOf(window);
  const compare = METRICS[oneOf("metric", metric, Object.keys(METRICS) as Metric[])];
  const features = featuresFor(space, options);
  const firstOrder = firstOrderSenses(space, features, options);
  const secondOrder = oneOf("order", order, [1, 2]) === 2 ? new SecondOrder(space, features) : undefined;
  const raise = (vector: SparseVector): SparseVector => {
    const raised = secondOrder?.of(vector) ?? vector;
    return metric === "dice" ? asSet(raised) : raised;
  };
  const vectorOf = perSense(
    space,
    (sense) => raise(firstOrder(sense)),
    ({ indices }) => indices.length,
  );
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    const found = options.features === "concepts" ? context.terms.flatMap((term) => term.concepts) : context.words();
    const present = features.vectorOf(found);
    const vector = raise(present);
    const vectors = senses.map(vectorOf);
    return {
      scores: vectors.map((sense) => compare(vector, sense) ?? 0),
      evidence: (best, second) =>
        [...present.indices].flatMap((feature) => {
          const alone = raise(features.vectorOf([feature]));
          return context.evidence(feature, (cosine(alone, vectors[best]) ?? 0) - (cosine(alone, vectors[second]) ?? 0));
        }),
    };
  });
}
