import type { Span } from "./document.js";

/** The least span that holds all of `spans`. */
export function enclosing(spans: readonly Span[]): Span {
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}
