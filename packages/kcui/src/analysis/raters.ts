/** The single raters' votes behind a gold standard. A rater may have skipped any instance. */
import { mean } from "@cuikit/classifiers";
import type { Instance } from "@cuikit/text";

export function tally(labels: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

/** A blank vote is no vote. */
const votesOf = ({ votes = {} }: Instance): [string, string][] =>
  Object.entries(votes).filter(([, label]) => label.trim() !== "");

/** The labels given to each instance that has at least two votes. */
const ballots = (uses: readonly Instance[]): string[][] =>
  uses.map((use) => votesOf(use).map(([, label]) => label)).filter((labels) => labels.length > 1);

/** Everyone who voted, in order of first appearance. */
export function ratersOf(instances: readonly Instance[]): string[] {
  return [...new Set(instances.flatMap((instance) => votesOf(instance).map(([rater]) => rater)))];
}

/** One rater's own gold standard: the instances that they voted on, with their votes as the labels. */
export function labelledBy(instances: readonly Instance[], rater: string): Instance[] {
  return instances.flatMap((instance) =>
    votesOf(instance).flatMap(([voter, sense]) => (voter === rater ? { ...instance, sense } : [])),
  );
}

/** The instances where no label has more than half of the votes, or `undefined` where none has two votes. */
export function unresolvedCount(uses: readonly Instance[]): number | undefined {
  const rated = ballots(uses);
  if (rated.length === 0) return undefined;
  return rated.filter((labels) => 2 * Math.max(...tally(labels).values()) <= labels.length).length;
}

export interface Agreement {
  /** The instances with at least two votes. */
  readonly instances: number;
  /** The mean over them of the share of pairs of raters who agree. */
  readonly observed: number;
  /** Fleiss's kappa. It is absent where every vote is for one label. */
  readonly kappa?: number;
}

/** How far the raters of one term agree, or `undefined` where no instance has two votes. */
export function raterAgreement(uses: readonly Instance[]): Agreement | undefined {
  const rated = ballots(uses);
  if (rated.length === 0) return undefined;
  const squares = (labels: string[]): number => [...tally(labels).values()].reduce((sum, count) => sum + count ** 2, 0);
  const observed = mean(rated.map((labels) => (squares(labels) / labels.length - 1) / (labels.length - 1)));
  const all = rated.flat();
  const chance = squares(all) / all.length ** 2;
  return { instances: rated.length, observed, ...(chance < 1 && { kappa: (observed - chance) / (1 - chance) }) };
}
