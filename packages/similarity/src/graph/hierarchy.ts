/** A hierarchy as typed arrays, with the facts that need a pass over all of it. The rest is worked out on demand. */
import type { Edges } from "@cuikit/umls-core";
import { type Arrays, arrayOf, IntList, IntRows, nest, unnest } from "@cuikit/vectors";
import { type Condensation, condense, distinctLinks, sumOverDescendants } from "./condensation.js";

/** The version of the arrays that {@link compileHierarchy} makes. */
export const HIERARCHY_VERSION = 1;

function longestRoutes({ groupOf, parents }: Condensation): { depth: Int32Array; height: Int32Array } {
  const { offsets, items, rowCount } = parents;
  const depths = new Int32Array(rowCount).fill(1);
  const heights = new Int32Array(rowCount);
  for (let group = 0; group < rowCount; group++) {
    for (let at = offsets[group]; at < offsets[group + 1]; at++) {
      depths[group] = Math.max(depths[group], depths[items[at]] + 1);
    }
  }
  for (let group = rowCount - 1; group >= 0; group--) {
    for (let at = offsets[group]; at < offsets[group + 1]; at++) {
      heights[items[at]] = Math.max(heights[items[at]], heights[group] + 1);
    }
  }
  return { depth: groupOf.map((group) => depths[group]), height: groupOf.map((group) => heights[group]) };
}

function shortestDepths({ groupOf, parents }: Condensation): Int32Array {
  const depths = new Int32Array(parents.rowCount);
  for (let group = 0; group < parents.rowCount; group++) {
    let least = 0;
    for (let at = parents.offsets[group]; at < parents.offsets[group + 1]; at++) {
      if (least === 0 || depths[parents.items[at]] < least) least = depths[parents.items[at]];
    }
    depths[group] = least + 1;
  }
  return groupOf.map((group) => depths[group]);
}

/** Compiles the links from children (`from`) to parents (`to`) among `size` concepts. */
export function compileHierarchy(size: number, { from, to }: Edges): Arrays {
  const parents = distinctLinks(size, from, to);
  const graph = condense(parents);
  const { depth, height } = longestRoutes(graph);
  const isLeaf = (concept: number): number => (height[concept] === 0 ? 1 : 0);
  const subsumed = Int32Array.from(sumOverDescendants(graph, () => 1));
  const leaves = Int32Array.from(sumOverDescendants(graph, isLeaf));
  let [linkedCount, leafCount, maxDepth] = [0, 0, 1];
  for (let concept = 0; concept < size; concept++) {
    if (isLeaf(concept)) leaves[concept] = 0;
    if (depth[concept] === 1 && subsumed[concept] === 1) continue;
    linkedCount++;
    leafCount += isLeaf(concept);
    maxDepth = Math.max(maxDepth, depth[concept]);
  }
  const totals = Int32Array.of(linkedCount, leafCount, maxDepth);
  const shortestDepth = shortestDepths(graph);
  return { ...nest("parents", parents.toArrays()), depth, shortestDepth, height, subsumed, leaves, totals };
}

/** Each array holds a value per concept. A cycle counts as one level. */
export class Hierarchy {
  readonly size: number;
  readonly parents: IntRows;
  /** The levels on the longest route from a root, which has depth 1. */
  readonly depth: Int32Array;
  /** The levels on the shortest route from a root. */
  readonly shortestDepth: Int32Array;
  /** The levels below, on the longest route to a leaf. */
  readonly height: Int32Array;
  /** The number of descendants, plus one for the concept itself. */
  readonly subsumed: Int32Array;
  /** The number of leaves below. */
  readonly leaves: Int32Array;
  /** The number of concepts that have a parent or a child. */
  readonly linkedCount: number;
  readonly leafCount: number;
  readonly maxDepth: number;
  private transposed?: IntRows;

  constructor(arrays: Arrays) {
    this.parents = IntRows.fromArrays(unnest("parents", arrays));
    this.size = this.parents.rowCount;
    this.depth = arrayOf(arrays, "depth", Int32Array);
    this.shortestDepth = arrayOf(arrays, "shortestDepth", Int32Array);
    this.height = arrayOf(arrays, "height", Int32Array);
    this.subsumed = arrayOf(arrays, "subsumed", Int32Array);
    this.leaves = arrayOf(arrays, "leaves", Int32Array);
    [this.linkedCount, this.leafCount, this.maxDepth] = arrayOf(arrays, "totals", Int32Array);
  }

  get children(): IntRows {
    this.transposed ??= this.parents.transpose(this.size);
    return this.transposed;
  }

  /** Whether the concept has a parent or a child. */
  isLinked(concept: number): boolean {
    return this.depth[concept] > 1 || this.subsumed[concept] > 1;
  }

  /** Whether the concept has descendants and nothing above it, other than a cycle that it is part of. */
  isRoot(concept: number): boolean {
    return this.depth[concept] === 1 && this.subsumed[concept] > 1;
  }

  roots(): number[] {
    const roots: number[] = [];
    for (let concept = 0; concept < this.size; concept++) if (this.isRoot(concept)) roots.push(concept);
    return roots;
  }

  /** The arrays of this hierarchy with one more concept, the parent of every root. They follow from the present ones. */
  underOneRoot(): Arrays {
    const top = this.size;
    const [from, to] = [new IntList(), new IntList()];
    for (let concept = 0; concept < top; concept++) {
      for (let at = this.parents.offsets[concept]; at < this.parents.offsets[concept + 1]; at++) {
        from.push(concept);
        to.push(this.parents.items[at]);
      }
      if (!this.isRoot(concept)) continue;
      from.push(concept);
      to.push(top);
    }
    const extended = (values: Int32Array, last: number): Int32Array => {
      const longer = new Int32Array(top + 1).fill(last, top);
      longer.set(values);
      return longer;
    };
    const lowered = (depth: number, concept: number): number => (this.isLinked(concept) ? depth + 1 : depth);
    return {
      ...nest("parents", IntRows.group(top + 1, from.toArray(), to.toArray()).toArrays()),
      depth: extended(this.depth.map(lowered), 1),
      shortestDepth: extended(this.shortestDepth.map(lowered), 1),
      height: extended(this.height, this.maxDepth),
      subsumed: extended(this.subsumed, this.linkedCount + 1),
      leaves: extended(this.leaves, this.leafCount),
      totals: Int32Array.of(this.linkedCount + 1, this.leafCount, this.maxDepth + 1),
    };
  }
}
