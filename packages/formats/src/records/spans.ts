import { isRange, type Mention, offsetConverter, type Span } from "@cuikit/text";
import { isJsonObject } from "@cuikit/text/parse";
import { firstWhere } from "@cuikit/vectors";
import { badRecord } from "../reading.js";
import { numberOf } from "./exact-json.js";

export type SpanReader = (start: unknown, end: unknown, line?: number) => Span;

/** Checks a file's offsets, which count code points, and gives string indexes. */
export function spanReader(text: string | undefined): SpanReader {
  const converter = text === undefined ? undefined : offsetConverter(text);
  return (from, to, line) => {
    const start = numberOf(from);
    const end = numberOf(to);
    const span = converter ? { start: converter.toIndex(start), end: converter.toIndex(end) } : { start, end };
    if (isRange(start, end, end) && span.end <= (text?.length ?? end)) return span;
    const fix = "Count characters from 0, with the end exclusive.";
    throw badRecord("The start and end are not a range of the text.", fix, line);
  };
}

export function spanOf(value: unknown, read: SpanReader): Span {
  return isJsonObject(value) ? read(value.start, value.end) : read(undefined, undefined);
}

export type PointCounter = (index: number) => number;

const same: PointCounter = (index) => index;

/** Turns a string index into the count of code points that files use. */
export function pointCounter(text: string | undefined): PointCounter {
  return (text === undefined ? undefined : offsetConverter(text))?.toCodePoints ?? same;
}

export function inPoints<T extends Span>(span: T, points: PointCounter): T {
  return points === same ? span : { ...span, start: points(span.start), end: points(span.end) };
}

/** A mention's parts: its pieces, its one span, or none if its source gave no position. */
export function piecesOf({ start, end, pieces }: Partial<Mention>): readonly Span[] {
  return pieces ?? (start === undefined || end === undefined ? [] : [{ start, end }]);
}

/** How many of the items, which are in order, start before `index`. */
export function countBefore(items: readonly { start: number }[], index: number): number {
  return firstWhere(items.length, (at) => items[at].start >= index);
}
