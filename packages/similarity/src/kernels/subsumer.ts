/** Measures of the common ancestor with the greatest value, such as its information content. */
import type { IntRows } from "@cuikit/vectors";
import type { Scorer } from "../contract.js";
import { Ancestry, isWithin } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { Landmarks } from "../graph/landmarks.js";

/** A score from the values of the best common ancestor and of the two concepts. `NaN` in gives `NaN` out. */
export type SubsumerFormula = (shared: number, a: number, b: number) => number;

export interface SubsumerRule {
  /** `NaN` for a concept that has no value. */
  readonly weigh: (concept: number) => number;
  readonly formula: SubsumerFormula;
  /** The score of a concept with itself, where the formula could divide by zero. */
  readonly identity?: number;
  /** `formula` over a row of shared values, in place. A loop that serves one formula alone can inline it. */
  readonly overRow?: (shared: Float64Array, a: number, others: Float64Array) => void;
}

function paint(scores: Float64Array, { offsets, items }: IntRows, row: number, value: number): void {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) scores[items[at]] = value;
}

function applyFormula(scores: Float64Array, formula: SubsumerFormula, own: number, others: Float64Array): void {
  for (let i = 0, end = scores.length; i < end; i++) scores[i] = formula(scores[i], own, others[i]);
}

export function subsumerScorer(hierarchy: Hierarchy, rule: SubsumerRule): Scorer {
  const { weigh, formula, identity, overRow } = rule;
  const values = new Float64Array(hierarchy.size);
  // A concept is in its own list, so its value is stored by the time that its list is fetched.
  const costOf = (ancestor: number): number => {
    values[ancestor] = weigh(ancestor);
    return Number.isNaN(values[ancestor]) ? Number.MAX_VALUE : -values[ancestor];
  };
  const ancestry = new Ancestry(hierarchy, costOf);
  const landmarks = new Landmarks(hierarchy, ancestry, costOf);

  /** Lists start with their best, so the first match wins. */
  function bestSubsumer(a: number, b: number): number {
    ancestry.makeRoom();
    const startA = ancestry.listOf(a);
    const startB = ancestry.listOf(b);
    const positions = ancestry.mark(startA);
    const { items } = ancestry;
    const endA = items[startA - 1];
    for (let atB = startB, endB = items[startB - 1]; atB < endB; atB++) {
      if (isWithin(positions[items[atB]], startA, endA)) return items[atB];
    }
    return -1;
  }

  function pair(a: number, b: number): number {
    let top = landmarks.bestShared(a, b);
    if (top < 0) top = bestSubsumer(a, b);
    if (top < 0) return Number.NaN;
    const score = formula(values[top], values[a], values[b]);
    return a === b && identity !== undefined && !Number.isNaN(score) ? identity : score;
  }

  /** Each ancestor of the row, worst first, writes its value over the columns below it. */
  const against: Scorer["against"] = (columns) => {
    const { rowOf, entries } = ancestry.indexColumns(columns);
    const columnValues = Float64Array.from(columns, (concept) => values[concept]);
    return (a, scores) => {
      ancestry.makeRoom();
      const start = ancestry.listOf(a);
      const { items } = ancestry;
      // Nothing worse than an ancestor of all the columns can show.
      let at = start;
      const isAboveAll = (row = -1): boolean => row >= 0 && entries.sizeOf(row) === columns.length;
      while (at < items[start - 1] && !isAboveAll(rowOf.get(items[at]))) at++;
      scores.fill(at < items[start - 1] ? values[items[at]] : Number.NaN);
      while (at-- > start) {
        const row = rowOf.get(items[at]);
        if (row !== undefined) paint(scores, entries, row, values[items[at]]);
      }
      if (overRow) overRow(scores, values[a], columnValues);
      else applyFormula(scores, formula, values[a], columnValues);
      const own = rowOf.get(a);
      if (own === undefined) return;
      for (const column of entries.row(own)) if (columns[column] === a) scores[column] = pair(a, a);
    };
  };

  return {
    pair,
    against,
    evidence(a, b) {
      const best = bestSubsumer(a, b);
      const subsumer = a === b && values[a] === values[best] ? a : best;
      return { subsumer, path: ancestry.route(a, subsumer, b) };
    },
  };
}
