type Point = readonly [megabytesRead: number, megabytesUsed: number];

/** A text takes at least its own size. */
const LEAST_SLOPE = 1;

/**
 * The slope of memory between the last two of three rising sizes, over that between the first two. It is 1 for
 * linear growth, whatever the fixed cost.
 */
export function slopeRatio([small, middle, large]: readonly Point[]): number {
  const slope = (from: Point, to: Point): number => Math.max(LEAST_SLOPE, (to[1] - from[1]) / (to[0] - from[0]));
  return slope(middle, large) / slope(small, middle);
}
