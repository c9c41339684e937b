/** Scores of sets of concepts: the senses of two terms, or the diagnoses of two patients. */
import type { ConceptId } from "@cuikit/umls-core";
import type { Measure } from "./contract.js";

export interface ScoredPair {
  readonly a: ConceptId;
  readonly b: ConceptId;
  readonly score: number;
}

/** Whether `score` is closer than `best`, which is `NaN` until there is one. */
function beats({ kind }: Measure, score: number, best: number): boolean {
  if (Number.isNaN(best)) return !Number.isNaN(score);
  return kind === "distance" ? score < best : score > best;
}

/** The closest pair with one concept from each list; of equals, the first. `undefined` where no pair has a score. */
export function bestPair(
  measure: Measure,
  first: readonly ConceptId[],
  second: readonly ConceptId[],
): ScoredPair | undefined {
  let best: ScoredPair | undefined;
  for (const a of first) {
    for (const b of second) {
      const score = measure.score(a, b) ?? Number.NaN;
      if (beats(measure, score, best?.score ?? Number.NaN)) best = { a, b, score };
    }
  }
  return best;
}

/**
 * The best-match average: each concept takes its closest in the other set, each set's matches are averaged, and so
 * are the two averages. Repeats count once. A concept with no score against the other set counts as the least
 * similarity, and is left out of a distance, which has no greatest. `undefined` where no pair has a score.
 */
export function bestMatchAverage(
  measure: Measure,
  first: Iterable<ConceptId>,
  second: Iterable<ConceptId>,
): number | undefined {
  const [rows, columns] = [[...new Set(first)], [...new Set(second)]];
  const scores = measure.matrix(rows, columns);
  const [rowBest, columnBest] = [rows.map(() => Number.NaN), columns.map(() => Number.NaN)];
  for (let row = 0, at = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++, at++) {
      if (beats(measure, scores[at], rowBest[row])) rowBest[row] = scores[at];
      if (beats(measure, scores[at], columnBest[column])) columnBest[column] = scores[at];
    }
  }
  if (rowBest.every(Number.isNaN)) return undefined;
  const average = (matches: number[]): number => {
    const unmatched = measure.kind === "similarity" ? [measure.range[0]] : [];
    const counted = matches.flatMap((score) => (Number.isNaN(score) ? unmatched : score));
    return counted.reduce((sum, score) => sum + score, 0) / counted.length;
  };
  return (average(rowBest) + average(columnBest)) / 2;
}
