import { IntList, IntRows, withCapacity } from "@cuikit/vectors";
import type { Hierarchy } from "./hierarchy.js";
import { joinRoutes, type LinkLength, Walk } from "./walk.js";

/** A number to keep with an ancestor that lies `up` links above the concept. */
export type AncestorCost = (ancestor: number, up: number) => number;

/** Past this many entries the lists are forgotten, which keeps memory flat on a vocabulary of any size. */
const MAX_ENTRIES = 1 << 23;

/** `start <= position < end` in one comparison. For a stale position the first of two would be a coin toss. */
export function isWithin(position: number, start: number, end: number): boolean {
  return (position - start) >>> 0 < end - start;
}

/** Columns of a matrix grouped by ancestor. Entry `e` of `entries` is column `entries.items[e]`. */
export interface ColumnIndex {
  /** The row of `entries` that lists the columns at or below an ancestor. */
  readonly rowOf: ReadonlyMap<number, number>;
  readonly entries: IntRows;
  readonly ups: Float64Array;
  readonly costs: Float64Array;
}

/**
 * Each concept's ancestors, itself included, cheapest first. A list is made when it is first needed.
 * It occupies the positions from `start = listOf(concept)` up to `items[start - 1]` of the three arrays.
 */
export class Ancestry {
  items: Int32Array = new Int32Array(1024);
  ups: Float64Array = new Float64Array(1024);
  costs: Float64Array = new Float64Array(1024);
  private used = 0;
  private readonly starts: Int32Array;
  private readonly walk: Walk;
  /** For each ancestor of the marked concept, its position. Other elements are stale, and fall outside that list. */
  private readonly positions: Int32Array;

  constructor(
    hierarchy: Hierarchy,
    private readonly costOf: AncestorCost = () => 0,
    lengthOf?: LinkLength,
  ) {
    this.starts = new Int32Array(hierarchy.size);
    this.positions = new Int32Array(hierarchy.size);
    this.walk = new Walk([hierarchy.parents], lengthOf);
  }

  /** Call before the lists of a pair or a row are fetched, never between them: it may move every list. */
  makeRoom(): void {
    if (this.used < MAX_ENTRIES) return;
    this.starts.fill(0);
    this.positions.fill(0);
    this.used = 0;
  }

  /** Where the concept's list starts. This may replace the arrays, so read them afterwards. */
  listOf(concept: number): number {
    return this.starts[concept] || this.addList(concept);
  }

  /** An array that gives the position of each ancestor in the list at `start`, and a position outside it for the rest. */
  mark(start: number): Int32Array {
    const { items, positions } = this;
    for (let at = start, end = items[start - 1]; at < end; at++) positions[items[at]] = at;
    return positions;
  }

  /** The shortest route from `a` up to their common ancestor `top` and down to `b`. */
  route(a: number, top: number, b: number): number[] {
    return joinRoutes(this.walk.from(a).routeTo(top), this.walk.from(b).routeTo(top));
  }

  indexColumns(columns: Int32Array): ColumnIndex {
    const rowOf = new Map<number, number>();
    const counts = new IntList();
    for (let column = 0; column < columns.length; column++) this.countAncestors(columns[column], rowOf, counts);
    const offsets = new Int32Array(counts.length + 1);
    for (let row = 0; row < counts.length; row++) offsets[row + 1] = offsets[row] + counts.data[row];
    const total = offsets[counts.length];
    const entries = new IntRows(offsets, new Int32Array(total));
    const index = { rowOf, entries, ups: new Float64Array(total), costs: new Float64Array(total) };
    const next = offsets.slice();
    for (let column = 0; column < columns.length; column++) this.enter(index, next, columns[column], column);
    return index;
  }

  /** Gives each new ancestor of a concept the next row, and counts the concept in the rows of all. */
  private countAncestors(concept: number, rowOf: Map<number, number>, counts: IntList): void {
    this.makeRoom();
    const start = this.listOf(concept);
    const { items } = this;
    for (let at = start, end = items[start - 1]; at < end; at++) {
      const row = rowOf.get(items[at]);
      if (row !== undefined) counts.data[row]++;
      else {
        rowOf.set(items[at], counts.length);
        counts.push(1);
      }
    }
  }

  /** Writes a column at the `next` place of each of its ancestors' rows. */
  private enter(index: ColumnIndex, next: Int32Array, concept: number, column: number): void {
    this.makeRoom();
    const start = this.listOf(concept);
    const { items, ups, costs } = this;
    for (let at = start, end = items[start - 1]; at < end; at++) {
      const entry = next[index.rowOf.get(items[at]) ?? 0]++;
      index.entries.items[entry] = column;
      index.ups[entry] = ups[at];
      index.costs[entry] = costs[at];
    }
  }

  private addList(concept: number): number {
    const walk = this.walk.from(concept);
    const entries: { ancestor: number; cost: number }[] = [];
    for (let i = 0; i < walk.reached.length; i++) {
      const ancestor = walk.reached.data[i];
      entries.push({ ancestor, cost: this.costOf(ancestor, walk.distanceTo(ancestor)) });
    }
    entries.sort((x, y) => x.cost - y.cost || x.ancestor - y.ancestor);
    const start = this.used + 1;
    this.used = start + entries.length;
    this.items = withCapacity(this.items, this.used);
    this.ups = withCapacity(this.ups, this.items.length);
    this.costs = withCapacity(this.costs, this.items.length);
    this.items[start - 1] = this.used;
    for (let i = 0; i < entries.length; i++) {
      this.items[start + i] = entries[i].ancestor;
      this.ups[start + i] = walk.distanceTo(entries[i].ancestor);
      this.costs[start + i] = entries[i].cost;
    }
    this.starts[concept] = start;
    return start;
  }
}
