import type { Hierarchy } from "./hierarchy.js";
import { Walk } from "./walk.js";

/**
 * The number of a concept's ancestors, plus one for itself. A concept with one parent has one more than that parent,
 * so only those with several, or in a cycle, walk their ancestors.
 */
export function subsumerCounts({ size, parents, depth }: Hierarchy): (concept: number) => number {
  const { offsets, items } = parents;
  const walk = new Walk([parents]);
  const counts = new Int32Array(size);
  const parentOf = (concept: number): number => items[offsets[concept]];
  const hangsFromOne = (concept: number): boolean =>
    offsets[concept + 1] - offsets[concept] === 1 && depth[parentOf(concept)] < depth[concept];
  return (concept) => {
    let top = concept;
    let steps = 0;
    for (; counts[top] === 0 && hangsFromOne(top); top = parentOf(top)) steps++;
    counts[top] ||= walk.from(top).reached.length;
    for (let at = concept; steps > 0; at = parentOf(at)) counts[at] = counts[top] + steps--;
    return counts[concept];
  };
}
