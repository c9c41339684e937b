/** The features of a term's contexts: single words, or pairs of words. Each is one number, its key. */
import { logLikelihood, tally } from "./association.js";
import { TARGET, type Words } from "./words.js";

export const FEATURE_KINDS = ["unigram", "bigram", "cooccurrence", "target-cooccurrence"] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export interface FeatureRule {
  readonly features: FeatureKind;
  readonly span: number;
  readonly frequencyCutoff: number;
  readonly associationCutoff?: number;
}

const STEMS = 2 ** 24;
export const firstOf = (pair: number): number => Math.floor(pair / STEMS);
export const secondOf = (pair: number): number => pair % STEMS;

/** The keys in a context, with repeats. */
export function keysIn(words: Words, { features, span }: FeatureRule): number[] {
  if (features === "unigram") return words.filter((word) => word !== TARGET);
  const keys: number[] = [];
  for (let i = 0; i < words.length; i++) {
    for (let j = i + 1; j < Math.min(words.length, i + span); j++) {
      const [a, b] = [words[i], words[j]];
      if (features === "target-cooccurrence" && (a === TARGET) === (b === TARGET)) continue;
      keys.push(features === "bigram" || a < b ? a * STEMS + b : b * STEMS + a);
    }
  }
  return keys;
}

/** Each pair's log-likelihood ratio among all pairs of its order, the target's or not. */
function associations(contexts: readonly Words[], rule: FeatureRule): (pair: number, count: number) => number {
  const ordered = rule.features === "bigram";
  const firsts = new Map<number, number>();
  const seconds = ordered ? new Map<number, number>() : firsts;
  let total = 0;
  for (const words of contexts) {
    const pairs = keysIn(words, { ...rule, features: "bigram" });
    tally(pairs.map(firstOf), firsts);
    tally(pairs.map(secondOf), seconds);
    total += pairs.length * (ordered ? 1 : 2);
  }
  return (pair, count) => logLikelihood(count, firsts.get(firstOf(pair)) ?? 0, seconds.get(secondOf(pair)) ?? 0, total);
}

/** The keys that pass the cutoffs, each with its count, or with its association where that has a cutoff. */
export function selectFeatures(contexts: readonly Words[], rule: FeatureRule): Map<number, number> {
  const counts = new Map<number, number>();
  for (const words of contexts) tally(keysIn(words, rule), counts);
  const frequent = [...counts].filter(([, count]) => count >= rule.frequencyCutoff);
  const { associationCutoff } = rule;
  if (associationCutoff === undefined) return new Map(frequent);
  const association = associations(contexts, rule);
  const scored = frequent.map(([pair, count]) => [pair, association(pair, count)] as const);
  return new Map(scored.filter(([, score]) => score >= associationCutoff));
}
