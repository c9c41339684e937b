/** Measures of the shortest route when it may turn up and down freely. No list of ancestors can answer that. */
import type { RowScorer, Scorer } from "../contract.js";
import { BATCH, BatchSearch } from "../graph/batch-search.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { joinRoutes, Walk } from "../graph/walk.js";

export function undirectedScorer(hierarchy: Hierarchy, formula: (links: number) => number): Scorer {
  const links = [hierarchy.parents, hierarchy.children];
  const [fromA, fromB] = [new Walk(links), new Walk(links)];

  /** Searches from both ends, widening the narrower search, and gives the concept where they meet or -1. */
  function meet(a: number, b: number): number {
    fromA.begin(a);
    fromB.begin(b);
    if (a === b) return a;
    while (fromA.waiting > 0 && fromB.waiting > 0) {
      const [near, far] = fromA.waiting <= fromB.waiting ? [fromA, fromB] : [fromB, fromA];
      const { reached } = near;
      const known = reached.length;
      near.step();
      for (let i = known; i < reached.length; i++) if (far.distanceTo(reached.data[i]) >= 0) return reached.data[i];
    }
    return -1;
  }

  function pair(a: number, b: number): number {
    const middle = meet(a, b);
    return middle < 0 ? Number.NaN : formula(fromA.distanceTo(middle) + fromB.distanceTo(middle));
  }

  /** Searching the whole graph pays unless the rows are so short that searching their pairs is less work. */
  function against(columns: Int32Array, rows: Int32Array): RowScorer | undefined {
    if (columns.length * Math.min(rows.length, BATCH) < Math.sqrt(hierarchy.linkedCount)) return undefined;
    const search = new BatchSearch(links, columns);
    let next = 0;
    return (_a, scores) => {
      if (next % BATCH === 0) search.from(rows.subarray(next, next + BATCH));
      const distances = search.distancesFrom(next++ % BATCH);
      for (let i = 0; i < scores.length; i++) scores[i] = distances[i] < 0 ? Number.NaN : formula(distances[i]);
    };
  }

  return {
    pair,
    against,
    searchesRows: true,
    evidence(a, b) {
      const middle = meet(a, b);
      return { path: joinRoutes(fromA.routeTo(middle), fromB.routeTo(middle)) };
    },
  };
}
