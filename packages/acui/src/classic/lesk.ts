/** Methods that count the words which a sense's gloss shares with its context, or with the glosses there. */
import type { Space } from "@cuikit/profiles";
import { glossesFrom, phraseScorer, stemReader } from "@cuikit/similarity";
import type { Disambiguator, Sense } from "@cuikit/text";
import { type AgainstConcept, type KnownSense, knownSense, perPair, perSense } from "../senses.js";
import { extentOf, oneOf, type Window } from "../settings.js";
import { annealedLesk } from "./annealing.js";
import { Context } from "./context.js";
import { describer, namesOf, partsOf, stemsOf } from "./descriptions.js";
import { scoredMethod } from "./scored.js";

export type LeskVariant = "original" | "simplified" | "extended" | "annealing";

export interface LeskOptions {
  readonly variant?: LeskVariant;
  readonly window?: Window;
  /** The parts of a gloss, such as `CUI` and `PAR`. */
  readonly representation?: readonly string[];
}

const PRESETS: Record<LeskVariant, Required<Omit<LeskOptions, "variant">>> = {
  original: { window: 10, representation: ["CUI"] },
  simplified: { window: "abstract", representation: ["CUI"] },
  extended: { window: 2, representation: ["CUI", "PAR", "CHD", "RB", "RN"] },
  annealing: { window: "sentence", representation: ["CUI"] },
};

/** Stands for the sense among the numbers of concepts. */
const SENSE = -1;

type Gloss = (sense: KnownSense) => string[];

/** The overlap of a sense's gloss with a concept's, where a shared phrase counts its length to `power`. */
function glossOverlaps(space: Space, gloss: Gloss, power: number): (sense: Sense) => AgainstConcept {
  const reader = stemReader();
  const concepts = glossesFrom((concept) => gloss(knownSense(space, space.kb.conceptAt(concept).id)), reader);
  let current: Int32Array = new Int32Array(0);
  const of = (concept: number): Int32Array => (concept === SENSE ? current : concepts.of(concept));
  const scorer = phraseScorer({ words: reader.words, of }, (length) => length ** power);
  return perPair(space, (sense) => {
    const words = glossesFrom(() => gloss(sense), reader).of(0);
    return (concept) => {
      current = words;
      return scorer.pair(SENSE, concept) || 0;
    };
  });
}

/**
 * The Lesk family. Every variant counts the words of the context that the sense's gloss holds. `original` adds its
 * overlaps with the glosses of the terms there, `extended` does so with related concepts' glosses and phrases
 * squared, and `annealing` chooses the senses of a whole sentence together.
 *
 * Lesk (1986); Cowie, Guthrie and Guthrie (1992); Banerjee and Pedersen (2003).
 */
export function lesk(space: Space, options: LeskOptions = {}): Disambiguator {
  const variant = oneOf("variant", options.variant ?? "original", Object.keys(PRESETS) as LeskVariant[]);
  const extent = extentOf(options.window ?? PRESETS[variant].window);
  const describe = describer(space.kb, partsOf(options.representation ?? PRESETS[variant].representation));
  const gloss: Gloss = (sense) => {
    const texts = describe(sense);
    return texts.length > 0 ? texts : namesOf(space.kb, sense);
  };
  const wordsOf = perSense(
    space,
    (sense) => new Set(stemsOf(space, gloss(sense))),
    ({ size }) => 4 * size,
  );
  if (variant === "annealing") return annealedLesk(space, extent, wordsOf);
  const overlapsOf = glossOverlaps(space, gloss, variant === "extended" ? 2 : 1);
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent);
    const concepts = variant === "simplified" ? [] : context.concepts();
    const features = [...new Set(context.words()), ...concepts];
    const byFeature = senses.map((sense) => {
      const words = wordsOf(sense);
      const overlap = concepts.length > 0 ? overlapsOf(sense) : () => 0;
      return features.map((feature) => (space.isConcept(feature) ? overlap(feature) : Number(words.has(feature))));
    });
    return {
      scores: byFeature.map((counts) => counts.reduce((sum, count) => sum + count, 0)),
      evidence: (best, second) =>
        features.flatMap((feature, i) => context.evidence(feature, byFeature[best][i] - byFeature[second][i])),
    };
  });
}
