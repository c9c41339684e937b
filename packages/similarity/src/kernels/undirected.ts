/** Measures of the shortest route when it may turn up and down freely. No list of ancestors can answer that. */
import type { RowScorer, Scorer } from "../contract.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { joinRoutes, Walk } from "../graph/walk.js";

export function undirectedScorer(hierarchy: Hierarchy, formula: (links: number) => number): Required<Scorer> {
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

  /** One search of the whole graph serves a row, unless the row is so short that searching its pairs is less work. */
  function against(columns: Int32Array): RowScorer {
    const whole = columns.length > Math.sqrt(hierarchy.linkedCount) / 4;
    return (a, scores) => {
      if (whole) fromA.from(a);
      for (let i = 0; i < columns.length; i++) {
        scores[i] = whole ? formula(fromA.distanceTo(columns[i])) : pair(a, columns[i]);
      }
    };
  }

  return {
    pair,
    against,
    evidence(a, b) {
      const middle = meet(a, b);
      return { path: joinRoutes(fromA.routeTo(middle), fromB.routeTo(middle)) };
    },
  };
}
