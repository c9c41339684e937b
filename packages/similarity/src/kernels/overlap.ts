/** Measures of the two concepts' sets of ancestors, each of which includes the concept itself. */
import type { Scorer } from "../contract.js";
import { Ancestry, isWithin } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { deepestAncestor, type MeetingScorer, meetingScorer } from "./meeting.js";

/** A score from the sizes of the intersection, which is at least 1, and of the union. */
export type OverlapFormula = (shared: number, union: number, same: boolean) => number;

export function overlapScorer(hierarchy: Hierarchy, formula: OverlapFormula): Scorer {
  const ancestry = new Ancestry(hierarchy);
  let meeting: MeetingScorer | undefined;
  return {
    pair(a, b) {
      ancestry.makeRoom();
      const startA = ancestry.listOf(a);
      const startB = ancestry.listOf(b);
      const positions = ancestry.mark(startA);
      const { items } = ancestry;
      const endA = items[startA - 1];
      const endB = items[startB - 1];
      let shared = 0;
      for (let at = startB; at < endB; at++) if (isWithin(positions[items[at]], startA, endA)) shared++;
      return shared === 0 ? Number.NaN : formula(shared, endA - startA + endB - startB - shared, a === b);
    },
    against(columns) {
      const { rowOf, entries } = ancestry.indexColumns(columns);
      const { offsets, items: columnOf } = entries;
      const sizes = new Int32Array(columns.length);
      for (const column of columnOf) sizes[column]++;
      const counts = new Int32Array(columns.length);
      return (a, scores) => {
        ancestry.makeRoom();
        const start = ancestry.listOf(a);
        const end = ancestry.items[start - 1];
        let aboveAll = 0;
        counts.fill(0);
        for (let at = start; at < end; at++) {
          const row = rowOf.get(ancestry.items[at]);
          if (row === undefined) continue;
          if (entries.sizeOf(row) === columns.length) aboveAll++;
          else for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) counts[columnOf[entry]]++;
        }
        for (let column = 0; column < columns.length; column++) {
          const shared = aboveAll + counts[column];
          const union = end - start + sizes[column] - shared;
          scores[column] = shared === 0 ? Number.NaN : formula(shared, union, a === columns[column]);
        }
      };
    },
    evidence(a, b) {
      meeting ??= meetingScorer(hierarchy, deepestAncestor(hierarchy), () => 0);
      return meeting.evidence(a, b);
    },
  };
}
