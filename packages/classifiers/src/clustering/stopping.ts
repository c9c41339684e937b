import { mean, standardDeviation } from "../statistics/summary.js";

export interface Evidence {
  /** I2 for 1, 2, … clusters. There are at least two values. */
  readonly criteria: readonly number[];
  /** The log of the dispersion, points less I2, for the same numbers of clusters. */
  readonly logDispersions: readonly number[];
  /** The same for each of several data sets without clusters. It clusters them when called. */
  references(): number[][];
}

const PK1_THRESHOLD = -0.7;

/**
 * The number of clusters, from 2, whose ratio passes 1 by a standard deviation and by the least; 1 if none does.
 * A lone ratio has no deviation, and need only pass 1.
 */
function lastRise(ratios: readonly number[]): number {
  const bar = 1 + (standardDeviation(ratios) || 0);
  const least = Math.min(...ratios.filter((ratio) => ratio > bar));
  return least === Infinity ? 1 : ratios.indexOf(least) + 2;
}

/** Rules for the number of clusters: PK1 to PK3 of Pedersen and Kulkarni (2006), and Tibshirani and others' (2001) gap. */
export const STOPPING_RULES = {
  pk1({ criteria }: Evidence): number {
    const bar = mean(criteria) + PK1_THRESHOLD * standardDeviation(criteria);
    return Math.max(
      1,
      criteria.findIndex((criterion) => criterion > bar),
    );
  },

  pk2: ({ criteria }: Evidence): number => lastRise(criteria.slice(1).map((criterion, i) => criterion / criteria[i])),

  pk3: ({ criteria }: Evidence): number =>
    lastRise(criteria.slice(1).map((criterion, i) => (2 * criterion) / (criteria[i] + (criteria[i + 2] ?? criterion)))),

  gap({ logDispersions, references }: Evidence): number {
    const sets = references();
    const expected = logDispersions.map((_, i) => sets.map((set) => set[i]));
    const gaps = logDispersions.map((observed, i) => mean(expected[i]) - observed);
    const errors = expected.map((values) => standardDeviation(values) * Math.sqrt(1 + 1 / sets.length));
    return gaps.findIndex((gap, i) => i === gaps.length - 1 || gap >= gaps[i + 1] - errors[i + 1]) + 1;
  },
};
