import { firstWhere } from "@cuikit/vectors";

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/** Converts between JavaScript string indexes, which the library uses, and the code points of files and HTTP. */
export interface OffsetConverter {
  toCodePoints(index: number): number;
  toIndex(codePoints: number): number;
}

const countBelow = (sorted: readonly number[], limit: number): number =>
  firstWhere(sorted.length, (i) => sorted[i] >= limit);

/** The converter for `text`, or `undefined` in the usual case that both counts agree. */
export function offsetConverter(text: string): OffsetConverter | undefined {
  if (text.search(SURROGATE_PAIR) < 0) return undefined;
  const indexes = Array.from(text.matchAll(SURROGATE_PAIR), (match) => match.index);
  const points = indexes.map((index, pairsBefore) => index - pairsBefore);
  return {
    toCodePoints: (index) => index - countBelow(indexes, index - 1),
    toIndex: (codePoints) => codePoints + countBelow(points, codePoints),
  };
}
