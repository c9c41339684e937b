/** Measures of the route that goes up from one concept to a common ancestor and down to the other. */
import type { Evidence, RowScorer, Scorer } from "../contract.js";
import { type AncestorCost, Ancestry, type ColumnIndex, isWithin } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import type { LinkLength } from "../graph/walk.js";

/** A score from the chosen ancestor `top`, which lies `upA` links above `a` and `upB` above `b`. */
export type MeetingFormula = (upA: number, upB: number, top: number, a: number, b: number) => number;

export interface MeetingScorer extends Scorer {
  against(columns: Int32Array): RowScorer;
  evidence(a: number, b: number): Evidence<number>;
}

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

/** Costs closer than this may be equal but for rounding. */
const TIE = 1e-3;

/** For one row of a matrix at a time, each column's best common ancestor. */
class BestMeetings {
  private readonly index: ColumnIndex;
  private readonly least: Float64Array;
  /** The best ancestor's position in the row's list, and its entry in the index. */
  private readonly positions: Int32Array;
  private readonly entries: Int32Array;
  private readonly leads = new Map<number, number>();

  constructor(
    private readonly ancestry: Ancestry,
    private readonly columns: Int32Array,
  ) {
    this.index = ancestry.indexColumns(columns);
    this.least = new Float64Array(columns.length);
    this.positions = new Int32Array(columns.length);
    this.entries = new Int32Array(columns.length);
  }

  score(a: number, formula: MeetingFormula, scores: Float64Array): void {
    const { ancestry, index, least, positions, entries, columns } = this;
    ancestry.makeRoom();
    const start = ancestry.listOf(a);
    const { items, ups } = ancestry;
    this.offerAll(start);
    const columnUps = index.ups;
    for (let column = 0; column < columns.length; column++) {
      const at = positions[column];
      if (least[column] === Infinity) scores[column] = Number.NaN;
      else scores[column] = formula(ups[at], columnUps[entries[column]], items[at], a, columns[column]);
    }
  }

  /** Ancestors of every column cost the most to offer, so the first goes unopposed and those that it beats are left. */
  private offerAll(start: number): void {
    const { rowOf, entries } = this.index;
    const { items, costs } = this.ancestry;
    const end = items[start - 1];
    const isAboveAll = (row = -1): boolean => row >= 0 && entries.sizeOf(row) === this.columns.length;
    let first = start;
    while (first < end && !isAboveAll(rowOf.get(items[first]))) first++;
    const firstRow = first < end ? rowOf.get(items[first]) : undefined;
    if (firstRow === undefined) this.least.fill(Infinity);
    else this.giveAll(first, firstRow);
    for (let at = start; at < end; at++) {
      const row = rowOf.get(items[at]);
      if (row === undefined || at === first) continue;
      const isBeaten =
        firstRow !== undefined && isAboveAll(row) && costs[at] - costs[first] + this.leadOf(firstRow, row) > TIE;
      if (!isBeaten) this.offer(at, row);
    }
  }

  /** The least by which one ancestor of every column is cheaper for a column than another is. */
  private leadOf(row: number, other: number): number {
    const { entries, costs } = this.index;
    const key = row * entries.rowCount + other;
    let lead = this.leads.get(key);
    if (lead !== undefined) return lead;
    lead = Infinity;
    for (let column = 0; column < this.columns.length; column++) {
      lead = Math.min(lead, costs[entries.offsets[other] + column] - costs[entries.offsets[row] + column]);
    }
    this.leads.set(key, lead);
    return lead;
  }

  /** Makes the ancestor at position `at`, which every column has, the best of each. */
  private giveAll(at: number, row: number): void {
    const { least, positions, entries } = this;
    const { costs } = this.index;
    const [own, first] = [this.ancestry.costs[at], this.index.entries.offsets[row]];
    for (let column = 0; column < least.length; column++) {
      least[column] = own + costs[first + column];
      positions[column] = at;
      entries[column] = first + column;
    }
  }

  /** Offers the ancestor at position `at` to the columns below it. */
  private offer(at: number, row: number): void {
    const { least, positions, entries } = this;
    const { offsets, items: columnOf } = this.index.entries;
    const { costs } = this.index;
    const { items } = this.ancestry;
    const own = this.ancestry.costs[at];
    for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
      const column = columnOf[entry];
      const cost = own + costs[entry];
      if (cost > least[column] || (cost === least[column] && items[at] > items[positions[column]])) continue;
      least[column] = cost;
      positions[column] = at;
      entries[column] = entry;
    }
  }
}

/** Scores by the common ancestor whose costs from the two concepts have the least sum; of equals, the first. */
export function meetingScorer(
  hierarchy: Hierarchy,
  costOf: AncestorCost,
  formula: MeetingFormula,
  lengthOf?: LinkLength,
): MeetingScorer {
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
      if (!isWithin(atA, startA, endA)) continue;
      const cost = costs[atA] + costs[atB];
      if (cost > least || (cost === least && items[atB] > items[best])) continue;
      least = cost;
      best = atB;
    }
    if (best < 0) return Number.NaN;
    lastTop = items[best];
    return formula(ups[positions[lastTop]], ups[best], lastTop, a, b);
  }

  const against = (columns: Int32Array): RowScorer => {
    const row = new BestMeetings(ancestry, columns);
    return (a, scores) => row.score(a, formula, scores);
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
