import { largest } from "@cuikit/vectors";
import { listsHolding, logLikelihood } from "./association.js";
import { TARGET, type Words } from "./words.js";

const SHOWN = 10;

export interface TellingWords {
  /** The words that most of its instances hold. */
  readonly descriptive: readonly string[];
  /** The words that best tell it from the other clusters, by log-likelihood ratio. */
  readonly discriminating: readonly string[];
}

/** For the members of each cluster, its telling words. */
export function tellingWords(
  clusters: readonly (readonly Words[])[],
  wordOf: (stem: number) => string,
): TellingWords[] {
  const overall = listsHolding(clusters.flat()).counts;
  const total = clusters.reduce((sum, { length }) => sum + length, 0);
  const top = (words: readonly number[], scoreOf: (word: number) => number): string[] => {
    const scores = new Float64Array(words).map(scoreOf);
    const { indices } = largest({ indices: new Int32Array(words.length).map((_, i) => i), values: scores }, SHOWN);
    const best = [...indices].filter((i) => scores[i] > 0).sort((a, b) => scores[b] - scores[a]);
    return best.map((i) => wordOf(words[i]));
  };
  return clusters.map((members) => {
    const { found, counts } = listsHolding(members);
    const words = found.filter((word) => word !== TARGET);
    return {
      descriptive: top(words, (word) => counts[word]),
      discriminating: top(words, (word) => logLikelihood(counts[word], members.length, overall[word], total)),
    };
  });
}
