import { mean } from "@cuikit/classifiers";

type Point = readonly [megabytesRead: number, megabytesUsed: number];

/** A text takes at least its own size. */
const LEAST_SLOPE = 1;

const slope = (from: Point, to: Point): number => Math.max(LEAST_SLOPE, (to[1] - from[1]) / (to[0] - from[0]));

/**
 * The slope of memory above a size over that below it, which is 1 for linear growth whatever the fixed cost. A heap
 * grows in steps, so it is the mean over all the inner ones of some rising sizes.
 */
export function slopeRatio(points: readonly Point[]): number {
  const [first, last] = [points[0], points[points.length - 1]];
  return mean(points.slice(1, -1).map((inner) => slope(inner, last) / slope(first, inner)));
}
