/** The ways to score a method on one term's instances. */
import { decideTerm, type EvaluationOptions, type TermOutcome } from "@cuikit/annotator";
import { type Disambiguator, groupByTerm, type Instance } from "@cuikit/text";
import { seededRandom, shuffle } from "@cuikit/vectors";

export interface Setting extends EvaluationOptions {
  readonly seed: number;
  /** The term's place in its set. */
  readonly place: number;
}

type Protocol = (method: Disambiguator, uses: readonly Instance[], setting: Setting) => TermOutcome;

export const unlabelled = ({ sense, votes, ...use }: Instance): Instance => use;

/** Two random halves. */
export function halves(uses: readonly Instance[], seed: number): [Instance[], Instance[]] {
  const mixed = shuffle([...uses], seededRandom(seed));
  return [mixed.slice(0, mixed.length >> 1), mixed.slice(mixed.length >> 1)];
}

/** All of one sense, which rotates from term to term, and a random tenth of each other. */
export function skewed(uses: readonly Instance[], { seed, place }: Setting): Instance[] {
  const bySense = [...groupByTerm(uses.map((use) => ({ term: use.sense ?? "", use }))).values()];
  return bySense.flatMap((group, sense) => {
    const count = sense === place % bySense.length ? group.length : Math.ceil(group.length / 10);
    return shuffle(group, seededRandom(seed))
      .slice(0, count)
      .map(({ use }) => use);
  });
}

export const PROTOCOLS = {
  /** Ten folds for a method that learns from labels, and one instance at a time for any other. */
  plain: decideTerm,
  adapted: (method, uses, setting) => decideTerm(method, uses, { ...setting, adapt: true }),
  skewed: (method, uses, setting) => decideTerm(method, skewed(uses, setting), setting),
  "adapted-skewed": (method, uses, setting) => decideTerm(method, skewed(uses, setting), { ...setting, adapt: true }),
  "adapted-unseen": (method, uses, setting) => {
    const [seen, unseen] = halves(uses, setting.seed);
    return decideTerm(method.adapt?.(seen.map(unlabelled)) ?? method, unseen, setting);
  },
} satisfies Record<string, Protocol>;
