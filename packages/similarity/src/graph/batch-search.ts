import type { IntRows } from "@cuikit/vectors";

/** The searches that run together, one in each bit of an integer. */
export const BATCH = 32;

/** Breadth-first searches from several concepts in one pass, which gives the links from each to fixed targets. */
export class BatchSearch {
  private readonly seen: Int32Array;
  private arrived: Int32Array;
  private arriving: Int32Array;
  private frontier: Int32Array;
  private nextFrontier: Int32Array;
  private readonly distances: Int32Array;

  constructor(
    private readonly links: readonly IntRows[],
    private readonly targets: Int32Array,
  ) {
    const perConcept = (): Int32Array => new Int32Array(links[0].rowCount);
    this.seen = perConcept();
    this.arrived = perConcept();
    this.arriving = perConcept();
    this.frontier = perConcept();
    this.nextFrontier = perConcept();
    this.distances = new Int32Array(BATCH * targets.length);
  }

  from(starts: Int32Array): void {
    this.seen.fill(0);
    this.distances.fill(-1);
    let count = 0;
    starts.forEach((start, search) => {
      if (this.seen[start] === 0) this.frontier[count++] = start;
      this.arrived[start] = this.seen[start] |= 1 << search;
    });
    for (let distance = 0; count > 0; distance++) {
      this.record(distance);
      count = this.step(count);
    }
  }

  /** The links from the start with this position to each target, or -1. */
  distancesFrom(search: number): Int32Array {
    return this.distances.subarray(search * this.targets.length, (search + 1) * this.targets.length);
  }

  private record(distance: number): void {
    const { targets, arrived, distances } = this;
    for (let target = 0; target < targets.length; target++) {
      for (let bits = arrived[targets[target]]; bits !== 0; bits &= bits - 1) {
        distances[(31 - Math.clz32(bits & -bits)) * targets.length + target] = distance;
      }
    }
  }

  /** Moves every search one link on from the `count` concepts of the frontier, and gives the new count. */
  private step(count: number): number {
    const { seen, arrived, arriving, frontier, nextFrontier } = this;
    let nextCount = 0;
    for (const { offsets, items } of this.links) {
      for (let i = 0; i < count; i++) {
        const bits = arrived[frontier[i]];
        for (let at = offsets[frontier[i]], end = offsets[frontier[i] + 1]; at < end; at++) {
          const to = items[at];
          const fresh = bits & ~seen[to];
          if (fresh === 0) continue;
          if (arriving[to] === 0) nextFrontier[nextCount++] = to;
          arriving[to] |= fresh;
          seen[to] |= fresh;
        }
      }
    }
    for (let i = 0; i < count; i++) arrived[frontier[i]] = 0;
    [this.arrived, this.arriving, this.frontier, this.nextFrontier] = [arriving, arrived, nextFrontier, frontier];
    return nextCount;
  }
}
