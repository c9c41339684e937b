import { logLikelihood, tally } from "./association.js";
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
  const overall = new Map<number, number>();
  const total = clusters.reduce((sum, { length }) => sum + length, 0);
  const counted = clusters.map((members) => {
    const counts = new Map<number, number>();
    for (const words of members) tally(new Set(words), counts);
    counts.delete(TARGET);
    for (const [word, count] of counts) overall.set(word, (overall.get(word) ?? 0) + count);
    return [...counts];
  });
  const top = (scored: readonly (readonly [number, number])[]): string[] =>
    scored
      .filter(([, score]) => score > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, SHOWN)
      .map(([word]) => wordOf(word));
  return counted.map((counts, i) => ({
    descriptive: top(counts),
    discriminating: top(
      counts.map(([word, count]) => [word, logLikelihood(count, clusters[i].length, overall.get(word) ?? 0, total)]),
    ),
  }));
}
