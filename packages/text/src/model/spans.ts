import type { Span } from "./document.js";

/** The least span that holds all of `spans`. */
export function enclosing(spans: readonly Span[]): Span {
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}

/** Whether `start` and `end` are whole numbers, in order, from 0 to `limit`. */
export function isRange(start: number, end: number, limit: number): boolean {
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= limit;
}
