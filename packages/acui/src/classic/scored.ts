import {
  type Disambiguator,
  decide,
  type Evidence,
  type Instance,
  NONE,
  type Sense,
  senseId,
  strongestEvidence,
} from "@cuikit/text";

export interface Scores {
  /** One for each sense. None is negative, and the highest wins. */
  readonly scores: readonly number[];
  /** What speaks for one sense over another, both given by their places. */
  evidence?(best: number, second: number): Iterable<Evidence>;
}

/**
 * A method from a way to score two or more senses. Confidences are the scores' shares, and are equal where all
 * scores are 0. "None of these" is never scored, so it is the answer only where nothing else is listed.
 */
export function scoredMethod(score: (instance: Instance, senses: readonly Sense[]) => Scores): Disambiguator {
  return {
    disambiguate(instance, options) {
      const senses = instance.senses.filter((sense) => senseId(sense) !== NONE);
      if (senses.length === 0) return decide([NONE], [1]);
      const { scores, evidence }: Scores = senses.length > 1 ? score(instance, senses) : { scores: [1] };
      const total = scores.reduce((sum, value) => sum + value, 0);
      const shares = scores.map((value) => (total > 0 ? value / total : 1 / senses.length));
      const decision = decide(senses, shares);
      if (options?.explain && evidence) {
        const [best, second] = [...shares.keys()].sort((a, b) => shares[b] - shares[a]);
        decision.evidence = strongestEvidence(evidence(best, second));
      }
      if (senses.length < instance.senses.length) decision.alternatives.push({ sense: NONE, confidence: 0 });
      return decision;
    },
  };
}
