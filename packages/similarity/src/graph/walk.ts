import { IntList, type IntRows } from "@cuikit/vectors";

/** The length of the link from one concept to the next. It must be positive. */
export type LinkLength = (from: number, to: number) => number;

/**
 * A reusable search for the shortest routes from one concept, along the links of one or more tables. A search
 * costs what it reaches, whatever the size of the graph, and cycles do not trouble it.
 */
export class Walk {
  /** The concepts reached so far, the start first. */
  readonly reached = new IntList();
  private readonly distance: Float64Array;
  /** The concept that each was reached from, plus one; 0 where it was not reached. */
  private readonly previous: Int32Array;
  private readonly queue = new IntList();
  private head = 0;

  constructor(
    private readonly links: readonly IntRows[],
    private readonly lengthOf?: LinkLength,
  ) {
    this.distance = new Float64Array(links[0].rowCount);
    this.previous = new Int32Array(links[0].rowCount);
  }

  /** Forgets the last search and begins another. */
  begin(start: number): this {
    const { reached, previous, queue } = this;
    for (let i = 0; i < reached.length; i++) previous[reached.data[i]] = 0;
    reached.length = queue.length = this.head = 0;
    this.arrive(start, start, 0);
    return this;
  }

  /** Adds another start to a search that has just begun, as if it lay `distance` from the first. */
  alsoFrom(start: number, distance: number): void {
    if (this.previous[start] === 0) this.arrive(start, start, distance);
  }

  /** The number of concepts whose links are still to be followed. */
  get waiting(): number {
    return this.queue.length - this.head;
  }

  /** Follows the links of the waiting concepts, one step. */
  step(): void {
    const { distance, previous, queue, lengthOf } = this;
    const end = queue.length;
    for (const { offsets, items } of this.links) {
      for (let i = this.head; i < end; i++) {
        const from = queue.data[i];
        for (let at = offsets[from]; at < offsets[from + 1]; at++) {
          const to = items[at];
          const length = distance[from] + (lengthOf === undefined ? 1 : lengthOf(from, to));
          if (previous[to] === 0 || length < distance[to]) this.arrive(to, from, length);
        }
      }
    }
    this.head = end;
  }

  /** Searches everything that can be reached from `start`. */
  from(start: number): this {
    this.begin(start);
    while (this.waiting > 0) this.step();
    return this;
  }

  /** `NaN` for a concept that was not reached. */
  distanceTo(concept: number): number {
    return this.previous[concept] === 0 ? Number.NaN : this.distance[concept];
  }

  /** The concepts from the start to `end`, which was reached. */
  routeTo(end: number): number[] {
    const route = [end];
    for (let at = end; this.previous[at] - 1 !== at; at = this.previous[at] - 1) route.push(this.previous[at] - 1);
    return route.reverse();
  }

  private arrive(concept: number, from: number, distance: number): void {
    if (this.previous[concept] === 0) this.reached.push(concept);
    this.previous[concept] = from + 1;
    this.distance[concept] = distance;
    this.queue.push(concept);
  }
}

/** Two routes that end at the same concept, as one from the start of the first to the start of the second. */
export function joinRoutes(first: number[], second: number[]): number[] {
  return first.concat(second.slice(0, -1).reverse());
}
