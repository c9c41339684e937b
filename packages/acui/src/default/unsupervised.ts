import { decideWithModels, type Learned, restoreLearned, type Space, saveLearned } from "@cuikit/profiles";
import { type Disambiguator, groupByTerm, type Instance } from "@cuikit/text";
import { seededRandom, shuffle } from "@cuikit/vectors";
import { ADAPT_BLOCKS, adaptTerm, MIN_ADAPT_USES } from "./adapt.js";
import { ProfileMethod, SIGNAL_WEIGHTS, type SignalWeights } from "./profile-method.js";

/** `adapt` learns from at most this many uses of each term, drawn at random: its cost is cubic in them. */
export const ADAPT_SAMPLE = 600;

function learn(space: Space, prior: Disambiguator, instances: readonly Instance[]): Learned {
  const terms = [...groupByTerm(instances.filter(({ senses }) => senses.length > 1))]
    .filter(([, uses]) => uses.length >= MIN_ADAPT_USES)
    .map(
      ([term, uses]) => [term, adaptTerm(space, prior, shuffle(uses, seededRandom(1)).slice(0, ADAPT_SAMPLE))] as const,
    );
  return { blocks: ADAPT_BLOCKS, wordVectors: space.wordVectors.fingerprint, terms: new Map(terms) };
}

function withLearned(space: Space, prior: Disambiguator, learned?: Learned): Disambiguator {
  return {
    disambiguate: (instance, options) =>
      learned ? decideWithModels(space, prior, learned, instance, options) : prior.disambiguate(instance, options),
    adapt: (instances) => withLearned(space, prior, learn(space, prior, instances)),
    save: learned && (() => saveLearned(learned)),
    restore: (saved) => withLearned(space, prior, restoreLearned(saved)),
  };
}

/**
 * cuikit's default without labels. It compares the context with each sense's profile, and `adapt` refines that
 * from unlabelled uses.
 *
 * @param weights - For experiments: a signal with the weight 0 is left out.
 */
export function unsupervised(space: Space, weights: Partial<SignalWeights> = {}): Disambiguator {
  return withLearned(space, new ProfileMethod(space, { ...SIGNAL_WEIGHTS, ...weights }));
}
