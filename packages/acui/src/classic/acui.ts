import type { Space } from "@cuikit/profiles";
import type { Measure } from "@cuikit/similarity";
import { CuikitError, type Disambiguator } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";
import { type KnownSense, perSense } from "../senses.js";
import { atLeast, extentOf, listOf, oneOf, type Window } from "../settings.js";
import { type ConceptVectorOptions, conceptVectors, type WordVectorOptions, wordVectors } from "./acui-senses.js";
import { Context } from "./context.js";
import { FeatureSet, THESIS_STOP_WORDS } from "./feature-set.js";
import { scoredMethod } from "./scored.js";
import { SecondOrder } from "./second-order.js";
import { FIRST_ORDER, type VectorKind } from "./vector-kind.js";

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

type Metric = "cosine" | "dice" | "weighted-dice" | "euclidean";
/** The similarity of two vectors, from their dot product and their squared lengths. */
type Similarity = (dot: number, a: number, b: number) => number;

const cosine: Similarity = (dot, a, b) => dot && dot / (Math.sqrt(a) * Math.sqrt(b));
const dice: Similarity = (dot, a, b) => dot && (2 * dot) / (a + b);
const METRICS: Record<Metric, Similarity> = {
  cosine,
  dice,
  "weighted-dice": dice,
  euclidean: (dot, a, b) => 1 / (1 + Math.sqrt(Math.max(0, a + b - 2 * dot))),
};
const THESIS_CUTOFF = 5;

/** A vector of either order, with its squared length. */
interface Raised {
  readonly vector: unknown;
  readonly squares: number;
}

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
  return FeatureSet.of(space, { kind: features, cutoff, stopWords: listOf("stopWords", stopWords) });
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
  const similarity = METRICS[oneOf("metric", metric, Object.keys(METRICS) as Metric[])];
  const features = featuresFor(space, options);
  const firstOrder = firstOrderSenses(space, features, options);
  const kind: VectorKind<unknown> =
    oneOf("order", order, [1, 2]) === 2 ? SecondOrder.over(space, features) : FIRST_ORDER;
  const raise = (present: SparseVector): Raised => {
    const vector = metric === "dice" ? kind.setOf(present) : kind.of(present);
    return { vector, squares: kind.dot(vector, vector) };
  };
  const compare = (a: Raised, b: Raised, by: Similarity): number =>
    by(kind.dot(a.vector, b.vector), a.squares, b.squares);
  const vectorOf = perSense(
    space,
    (sense) => raise(firstOrder(sense)),
    ({ vector }) => kind.sizeOf(vector),
  );
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    const found = options.features === "concepts" ? context.concepts() : context.words();
    const present = features.vectorOf(found);
    const vector = raise(present);
    const vectors = senses.map(vectorOf);
    return {
      scores: vectors.map((sense) => compare(vector, sense, similarity)),
      evidence: (best, second) =>
        [...present.indices].flatMap((feature) => {
          const alone = raise(features.vectorOf([feature]));
          return context.evidence(
            feature,
            compare(alone, vectors[best], cosine) - compare(alone, vectors[second], cosine),
          );
        }),
    };
  });
}
