import type { Span } from "@cuikit/text";
import { firstWhere } from "@cuikit/vectors";

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Spans in text order. They may overlap each other. */
export class SpanIndex<Item extends Span> {
  private readonly items: readonly Item[];
  /** The furthest end of the items up to each. */
  private readonly reach: number[] = [];

  constructor(items: readonly Item[]) {
    this.items = [...items].sort((a, b) => a.start - b.start);
    for (const { end } of this.items) this.reach.push(Math.max(end, this.reach.at(-1) ?? 0));
  }

  overlapping(span: Span): Item[] {
    const { items, reach } = this;
    const first = firstWhere(items.length, (place) => reach[place] > span.start);
    const found: Item[] = [];
    for (let i = first; i < items.length && items[i].start < span.end; i++) {
      if (items[i].end > span.start) found.push(items[i]);
    }
    return found;
  }
}

const indexes = new WeakMap<readonly Span[], SpanIndex<Span>>();

/** The index of a list, which is made once however many mentions of a document ask for it. */
export function indexOf<Item extends Span>(items: readonly Item[]): SpanIndex<Item> {
  const index = indexes.get(items) ?? new SpanIndex(items);
  indexes.set(items, index);
  return index as SpanIndex<Item>;
}
