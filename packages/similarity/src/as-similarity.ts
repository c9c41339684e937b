import type { Measure } from "./contract.js";

/** A similarity as it is, and a distance d as the similarity 1 / (1 + d - the least distance), from 0 to 1. */
export function asSimilarity(measure: Measure): Measure {
  if (measure.kind === "similarity") return measure;
  const invert = (distance: number): number => 1 / (1 + distance - measure.range[0]);
  const inverted = <T extends { score: number }>(result: T): T => ({ ...result, score: invert(result.score) });
  return {
    ...measure,
    kind: "similarity",
    range: [0, 1],
    score(a, b) {
      const distance = measure.score(a, b);
      return distance === undefined ? undefined : invert(distance);
    },
    matrix: (rows, columns) => measure.matrix(rows, columns).map(invert),
    nearest: (id, k, among) => measure.nearest(id, k, among).map(inverted),
    explain(a, b) {
      const explanation = measure.explain(a, b);
      return explanation && inverted(explanation);
    },
  };
}
