import type { Space } from "@cuikit/profiles";
import type { Measure } from "@cuikit/similarity";
import type { Disambiguator } from "@cuikit/text";
import { type AgainstConcept, perPair } from "../senses.js";
import { extentOf, oneOf, type Window } from "../settings.js";
import { closeness } from "./closeness.js";
import { Context } from "./context.js";
import { scoredMethod } from "./scored.js";
import type { Term } from "./terms.js";

export interface SenseRelateOptions {
  /** The default is 2 terms on each side. */
  readonly window?: Window;
  /** Whether only terms with a concept count towards the window's size. */
  readonly restrict?: boolean;
  /** Whether a term's score is divided by its distance from the target, in tokens. */
  readonly distanceWeighted?: boolean;
  /** How the terms' positive scores are combined. The default is their mean. */
  readonly aggregator?: "avg" | "sum" | "max";
}

const sum = (scores: readonly number[]): number => scores.reduce((total, score) => total + score, 0);

const AGGREGATORS = {
  avg: (scores: readonly number[]) => sum(scores) / (scores.filter((score) => score > 0).length || 1),
  sum,
  max: (scores: readonly number[]) => Math.max(0, ...scores),
};

const closestConcept = ({ concepts }: Term, score: AgainstConcept): number =>
  concepts.reduce((best, concept) => (score(concept) > score(best) ? concept : best));

/**
 * SenseRelate: the sense that is closest to the terms around it, each in the meaning that suits that sense best.
 * Run on every mention of a text, it is the all-words form.
 *
 * Pedersen, Banerjee and Patwardhan (2005). Maximizing semantic relatedness to perform word sense disambiguation.
 */
export function senseRelate(space: Space, measure: Measure, options: SenseRelateOptions = {}): Disambiguator {
  const { window = 2, restrict, distanceWeighted, aggregator = "avg" } = options;
  const extent = extentOf(window);
  const aggregate = AGGREGATORS[oneOf("aggregator", aggregator, ["avg", "sum", "max"] as const)];
  const scorerOf = perPair(space, closeness(space, measure));
  return scoredMethod((instance, senses) => {
    const context = new Context(space, instance, extent, restrict);
    const terms = context.terms.filter(({ concepts }) => concepts.length > 0);
    const scorers = senses.map(scorerOf);
    const byTerm = scorers.map((score) =>
      terms.map((term) => score(closestConcept(term, score)) / (distanceWeighted ? context.distanceTo(term) : 1)),
    );
    return {
      scores: byTerm.map(aggregate),
      evidence: (best, second) =>
        terms.flatMap((term, i) =>
          context.evidence(closestConcept(term, scorers[best]), byTerm[best][i] - byTerm[second][i]),
        ),
    };
  });
}
