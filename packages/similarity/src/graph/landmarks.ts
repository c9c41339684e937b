/**
 * Most pairs share nothing but a few very general concepts, the landmarks. Two integers per concept prove that
 * without reading its ancestors: a bit for each landmark above it, and a hashed bit for each gateway above it. A
 * gateway is a topmost concept among the rest, so any common ancestor that is no landmark lies at or below one.
 */
import type { Ancestry } from "./ancestry.js";
import type { Hierarchy } from "./hierarchy.js";

const MAX_LANDMARKS = 31;
/** Set in every stored mask, so that 0 means "not worked out yet". */
const KNOWN = 1 << MAX_LANDMARKS;

/** The concepts with the most descendants. */
function mostGeneral({ subsumed, linkedCount }: Hierarchy): number[] {
  const count = Math.min(MAX_LANDMARKS, linkedCount >> 2);
  const top: number[] = [];
  for (let concept = 0, least = 1; concept < subsumed.length && count > 0; concept++) {
    if (subsumed[concept] <= least) continue;
    top.push(concept);
    top.sort((a, b) => subsumed[b] - subsumed[a]).splice(count);
    if (top.length === count) least = subsumed[top[count - 1]];
  }
  return top;
}

export class Landmarks {
  /** Cheapest first, as in the lists of ancestors. */
  private readonly concepts: Int32Array;
  private readonly bitOf: Map<number, number>;
  /** Two for each concept: its landmarks and its gateways. */
  private readonly masks: Int32Array;

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly ancestry: Ancestry,
    costOf: (concept: number) => number,
  ) {
    const ordered = mostGeneral(hierarchy).sort((a, b) => costOf(a) - costOf(b) || a - b);
    this.concepts = Int32Array.from(ordered);
    this.bitOf = new Map(ordered.map((concept, rank) => [concept, 1 << rank]));
    this.masks = new Int32Array(2 * hierarchy.size);
  }

  /** The cheapest common ancestor where the masks settle that it is a landmark, and otherwise -1. */
  bestShared(a: number, b: number): number {
    const { masks } = this;
    if (masks[2 * a] === 0) this.fill(a);
    if (masks[2 * b] === 0) this.fill(b);
    const shared = masks[2 * a] & masks[2 * b];
    if (shared === KNOWN || (masks[2 * a + 1] & masks[2 * b + 1]) !== 0) return -1;
    return this.concepts[31 - Math.clz32(shared & -shared)];
  }

  private isGateway(concept: number): boolean {
    const { depth, parents } = this.hierarchy;
    for (let at = parents.offsets[concept]; at < parents.offsets[concept + 1]; at++) {
      const parent = parents.items[at];
      if (depth[parent] < depth[concept] && !this.bitOf.has(parent)) return false;
    }
    return true;
  }

  private fill(concept: number): void {
    const { ancestry, masks } = this;
    ancestry.makeRoom();
    const start = ancestry.listOf(concept);
    masks[2 * concept] = KNOWN;
    for (let at = start; at < ancestry.items[start - 1]; at++) {
      const ancestor = ancestry.items[at];
      const bit = this.bitOf.get(ancestor);
      if (bit !== undefined) masks[2 * concept] |= bit;
      else if (this.isGateway(ancestor)) masks[2 * concept + 1] |= 1 << (Math.imul(ancestor, 0x9e3779b1) >>> 27);
    }
  }
}
