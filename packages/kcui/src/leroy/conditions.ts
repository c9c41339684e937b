/** Leroy and Rindflesch's names: main word, part of speech, types of the phrase and sentence, relations, activation. */
export const LEROY_FEATURES = ["mw", "pos", "ptypes", "stypes", "ncore", "core", "ncsa", "csa"] as const;
export type LeroyFeature = (typeof LEROY_FEATURES)[number];

export const NORMALISATIONS = ["none", "division", "percentage", "logarithm"] as const;
export type Normalisation = (typeof NORMALISATIONS)[number];

export interface Condition {
  readonly features: readonly LeroyFeature[];
  readonly normalisation: Normalisation;
}

const CONTEXT = ["mw", "pos", "ptypes", "stypes"] as const;
const raw = (...features: LeroyFeature[]): Condition => ({ features, normalisation: "none" });
const normalised = (...features: LeroyFeature[]): Condition => ({ features, normalisation: "logarithm" });

/** The two minimal conditions, and those of their table 1. */
export const CONDITIONS = {
  mw: raw("mw"),
  "mw-pos": raw("mw", "pos"),
  "1": raw(...CONTEXT),
  "2a": raw(...CONTEXT, "ncore"),
  "3a": raw(...CONTEXT, "ncore", "core"),
  "2b": normalised(...CONTEXT, "ncore"),
  "3b": normalised(...CONTEXT, "ncore", "core"),
  "4a": raw(...CONTEXT, "ncsa"),
  "5a": raw(...CONTEXT, "ncsa", "csa"),
  "4b": normalised(...CONTEXT, "ncsa"),
  "5b": normalised(...CONTEXT, "ncsa", "csa"),
} as const;

export type ConditionName = keyof typeof CONDITIONS;
export const CONDITION_NAMES = Object.keys(CONDITIONS) as readonly ConditionName[];

/** The value of a feature with `found` of its `possible` relations, where at least one was found. */
export function normalise(normalisation: Normalisation, found: number, possible: number): number {
  const share = found / possible;
  return { none: found, division: share, percentage: 100 * share, logarithm: Math.log(share) }[normalisation];
}
