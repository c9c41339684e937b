import type { Candidates } from "../match.js";

/** One concept that a wording may mean. As a class, all have one shape, which V8 reads quickest. */
export class Sense {
  constructor(
    readonly concept: number,
    readonly prior: number,
    readonly derived: boolean,
  ) {}
}

export const totalPrior = (senses: readonly Sense[]): number => senses.reduce((sum, { prior }) => sum + prior, 0);

/** The concepts, each once, with equal shares of `mass`. */
export function share(concepts: readonly number[], mass: number, derived: boolean): Sense[] {
  const distinct = concepts.length === 1 ? concepts : [...new Set(concepts)];
  return distinct.map((concept) => new Sense(concept, mass / distinct.length, derived));
}

export const scaled = (senses: readonly Sense[], factor: number): Sense[] =>
  senses.map(({ concept, prior, derived }) => new Sense(concept, prior * factor, derived));

/** `scaled`, for a wording that the vocabulary does not list for them. */
export const asDerived = (senses: readonly Sense[], factor = 1): Sense[] =>
  senses.map(({ concept, prior }) => new Sense(concept, prior * factor, true));

/** `senses`, with the odds of some concepts multiplied and the sum of the priors as it was. */
export function favouring(senses: readonly Sense[], concepts: ReadonlySet<number>, odds: number): Sense[] {
  const weighed = senses.map((sense) =>
    concepts.has(sense.concept) ? new Sense(sense.concept, sense.prior * odds, sense.derived) : sense,
  );
  return scaled(weighed, totalPrior(senses) / totalPrior(weighed));
}

/** `senses`, and those of `others` that are new, scaled down where their priors would sum to more than 1. */
export function merged(senses: readonly Sense[], others: readonly Sense[]): readonly Sense[] {
  if (others.length === 0) return senses;
  if (senses.length === 0) return others;
  const known = new Set(senses.map(({ concept }) => concept));
  const all = [...senses, ...others.filter(({ concept }) => !known.has(concept))];
  return scaled(all, 1 / Math.max(1, totalPrior(all)));
}

export function toCandidates(senses: readonly Sense[]): Candidates | undefined {
  if (senses.length === 0) return undefined;
  const ranked = senses.length === 1 ? senses : senses.toSorted((a, b) => b.prior - a.prior || a.concept - b.concept);
  const concepts = ranked.map(({ concept }) => concept);
  return {
    concepts,
    priors: ranked.map(({ prior }) => prior),
    derived: ranked.map(({ derived }) => derived),
    sole: ranked.length === 1 ? concepts[0] : -1,
    share: Math.min(1, totalPrior(ranked)),
  };
}
