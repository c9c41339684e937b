import { seededRandom } from "@cuikit/vectors";
import { checkCount, checkOption } from "../checks.js";
import { studentQuantile, studentTails } from "./distributions.js";
import { checkSamples, mean, standardDeviation } from "./summary.js";

export interface TTest {
  /** The mean of a − b. */
  readonly difference: number;
  /** Infinite where every pair differs by the same amount, and 0 where none differs. */
  readonly t: number;
  readonly degreesOfFreedom: number;
  /** The p-value for "a and b differ". */
  readonly twoTailed: number;
  /** The p-value for "a is greater than b". It is above 0.5 where a is the smaller. */
  readonly oneTailed: number;
}

/** Student's t-test on pairs of scores, or `undefined` for fewer than two pairs. */
export function pairedTTest(a: ArrayLike<number>, b: ArrayLike<number>): TTest | undefined {
  checkSamples(a, b);
  if (a.length < 2) return undefined;
  const differences = Float64Array.from(a, (value, i) => value - b[i]);
  const difference = mean(differences);
  const t = difference === 0 ? 0 : difference / standardError(differences);
  const degreesOfFreedom = a.length - 1;
  const twoTailed = studentTails(t, degreesOfFreedom);
  return { difference, t, degreesOfFreedom, twoTailed, oneTailed: t > 0 ? twoTailed / 2 : 1 - twoTailed / 2 };
}

export interface Interval {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

/** The mean with its confidence interval from Student's t, or `undefined` for fewer than two values. */
export function meanInterval(values: ArrayLike<number>, level = 0.95): Interval | undefined {
  checkSamples(values);
  checkLevel(level);
  if (values.length < 2) return undefined;
  const estimate = mean(values);
  const margin = studentQuantile((1 + level) / 2, values.length - 1) * standardError(values);
  return { estimate, low: estimate - margin, high: estimate + margin };
}

export interface BootstrapOptions {
  /** The default is 0.95. */
  level?: number;
  /** The default is 2,000. */
  resamples?: number;
  seed?: number;
}

/**
 * Any statistic with its percentile bootstrap interval (Efron, 1979). Resamples on which the statistic is undefined
 * are left out. The result is `undefined` for fewer than two items, or where the statistic of the whole sample is.
 */
export function bootstrapInterval<T>(
  items: readonly T[],
  statistic: (sample: readonly T[]) => number | undefined,
  { level = 0.95, resamples = 2000, seed = 1 }: BootstrapOptions = {},
): Interval | undefined {
  checkLevel(level);
  checkCount(resamples, "resamples");
  const estimate = items.length < 2 ? undefined : statistic(items);
  if (estimate === undefined || Number.isNaN(estimate)) return undefined;
  const random = seededRandom(seed);
  const draw = (): T => items[Math.floor(random() * items.length)];
  const results = Float64Array.from({ length: resamples }, () => statistic(items.map(draw)) ?? Number.NaN);
  const sorted = results.filter((value) => !Number.isNaN(value)).sort();
  if (sorted.length === 0) return undefined;
  return { estimate, low: quantile(sorted, (1 - level) / 2), high: quantile(sorted, (1 + level) / 2) };
}

function quantile(sorted: Float64Array, p: number): number {
  const place = p * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (place % 1) * (sorted[Math.ceil(place)] - below);
}

function standardError(values: ArrayLike<number>): number {
  return standardDeviation(values) / Math.sqrt(values.length);
}

function checkLevel(level: number): void {
  checkOption(level > 0 && level < 1, "level", "between 0 and 1, such as 0.95");
}
