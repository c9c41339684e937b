/** Measures of the common ancestor with the greatest value, such as its information content. */
import type { Scorer } from "../contract.js";
import { Ancestry } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";

/** A score from the values of the best common ancestor and of the two concepts. `NaN` in gives `NaN` out. */
export type SubsumerFormula = (shared: number, a: number, b: number) => number;

export interface SubsumerRule {
  /** `NaN` for a concept that has no value. */
  readonly weigh: (concept: number) => number;
  readonly formula: SubsumerFormula;
  /** The score of a concept with itself, where the formula could divide by zero. */
  readonly identity?: number;
}

export function subsumerScorer(hierarchy: Hierarchy, { weigh, formula, identity }: SubsumerRule): Scorer {
  const values = new Float64Array(hierarchy.size);
  // A concept is in its own list, so its value is stored by the time that its list is fetched.
  const ancestry = new Ancestry(hierarchy, (ancestor) => {
    values[ancestor] = weigh(ancestor);
    return Number.isNaN(values[ancestor]) ? Number.MAX_VALUE : -values[ancestor];
  });

  /** Lists start with their best, so the first match wins. */
  function bestSubsumer(a: number, b: number): number {
    ancestry.makeRoom();
    const startA = ancestry.listOf(a);
    const startB = ancestry.listOf(b);
    const positions = ancestry.mark(startA);
    const { items } = ancestry;
    const endA = items[startA - 1];
    for (let atB = startB, endB = items[startB - 1]; atB < endB; atB++) {
      const atA = positions[items[atB]];
      if (atA >= startA && atA < endA) return items[atB];
    }
    return -1;
  }

  function pair(a: number, b: number): number {
    const top = bestSubsumer(a, b);
    if (top < 0) return Number.NaN;
    const score = formula(values[top], values[a], values[b]);
    return a === b && identity !== undefined && !Number.isNaN(score) ? identity : score;
  }

  /** Each ancestor of the row, worst first, writes its value over the columns below it. */
  const against: Scorer["against"] = (columns) => {
    const { rowOf, entries } = ancestry.indexColumns(columns);
    const { offsets, items: columnOf } = entries;
    const columnValues = Float64Array.from(columns, (concept) => values[concept]);
    const rows: number[] = [];
    const rowValues: number[] = [];
    return (a, scores) => {
      ancestry.makeRoom();
      const start = ancestry.listOf(a);
      const { items } = ancestry;
      let count = 0;
      let floor = Number.NaN;
      for (let at = start; at < items[start - 1]; at++) {
        const row = rowOf.get(items[at]);
        if (row === undefined) continue;
        if (entries.sizeOf(row) === columns.length) {
          floor = values[items[at]];
          break;
        }
        rows[count] = row;
        rowValues[count++] = values[items[at]];
      }
      scores.fill(floor);
      while (count-- > 0) {
        const value = rowValues[count];
        for (let at = offsets[rows[count]], end = offsets[rows[count] + 1]; at < end; at++)
          scores[columnOf[at]] = value;
      }
      const own = values[a];
      for (let column = 0; column < scores.length; column++) {
        scores[column] = columns[column] === a ? pair(a, a) : formula(scores[column], own, columnValues[column]);
      }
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
