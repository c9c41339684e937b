/** Measures of the route that goes up from one concept to a common ancestor and down to the other. */
import type { Scorer } from "../contract.js";
import { type AncestorCost, Ancestry } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import type { LinkLength } from "../graph/walk.js";

/** A score from the chosen ancestor `top`, which lies `upA` links above `a` and `upB` above `b`. */
export type MeetingFormula = (upA: number, upB: number, top: number, a: number, b: number) => number;

/** More than any count of links or levels, so that one count can rank ahead of another within a cost. */
const RANK = 2 ** 26;

/** Prefers the shortest route, and among those the ancestor with the greatest `preference`, which is below 2^24. */
export function shortestRoute(preference: (ancestor: number) => number): AncestorCost {
  return (ancestor, up) => up * RANK - preference(ancestor);
}

/** Prefers the deepest ancestor, and among those the shortest route. */
export function deepestAncestor({ depth }: Hierarchy): AncestorCost {
  return (ancestor, up) => up - depth[ancestor] * RANK;
}

/** Scores by the common ancestor whose costs from the two concepts have the least sum; of equals, the first. */
export function meetingScorer(
  hierarchy: Hierarchy,
  costOf: AncestorCost,
  formula: MeetingFormula,
  lengthOf?: LinkLength,
): Required<Scorer> {
  const ancestry = new Ancestry(hierarchy, costOf, lengthOf);
  let lastTop = -1;

  function pair(a: number, b: number): number {
    ancestry.makeRoom();
    const startA = ancestry.listOf(a);
    const startB = ancestry.listOf(b);
    const positions = ancestry.mark(startA);
    const { items, ups, costs } = ancestry;
    const endA = items[startA - 1];
    let least = Infinity;
    let best = -1;
    for (let atB = startB, endB = items[startB - 1]; atB < endB; atB++) {
      const atA = positions[items[atB]];
      if (atA < startA || atA >= endA) continue;
      const cost = costs[atA] + costs[atB];
      if (cost > least || (cost === least && items[atB] > items[best])) continue;
      least = cost;
      best = atB;
    }
    if (best < 0) return Number.NaN;
    lastTop = items[best];
    return formula(ups[positions[lastTop]], ups[best], lastTop, a, b);
  }

  const against: Required<Scorer>["against"] = (columns) => {
    const index = ancestry.indexColumns(columns);
    const { offsets, items: columnOf } = index.entries;
    const { ups: columnUps, costs: columnCosts } = index;
    const least = new Float64Array(columns.length);
    const bestA = new Int32Array(columns.length);
    const bestB = new Int32Array(columns.length);
    return (a, scores) => {
      ancestry.makeRoom();
      const start = ancestry.listOf(a);
      const { items, ups, costs } = ancestry;
      least.fill(Infinity);
      for (let atA = start; atA < items[start - 1]; atA++) {
        const row = index.rowOf.get(items[atA]);
        if (row === undefined) continue;
        for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
          const column = columnOf[entry];
          const cost = costs[atA] + columnCosts[entry];
          if (cost > least[column] || (cost === least[column] && items[atA] > items[bestA[column]])) continue;
          least[column] = cost;
          bestA[column] = atA;
          bestB[column] = entry;
        }
      }
      for (let column = 0; column < columns.length; column++) {
        const atA = bestA[column];
        if (least[column] === Infinity) scores[column] = Number.NaN;
        else scores[column] = formula(ups[atA], columnUps[bestB[column]], items[atA], a, columns[column]);
      }
    };
  };

  return {
    pair,
    against,
    evidence(a, b) {
      pair(a, b);
      return { subsumer: lastTop, path: ancestry.route(a, lastTop, b) };
    },
  };
}
