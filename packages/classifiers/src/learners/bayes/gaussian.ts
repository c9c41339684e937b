import { quickNormalCdf } from "./normal-table.js";

/** As in WEKA. It keeps a product of likelihoods within reach of one rescaling. */
export const LEAST_LIKELIHOOD = 1e-75;

/** The share of a Gaussian in a range of width `precision`, whose middle is `offset` from the mean. */
export function massAround(offset: number, precision: number, deviation: number): number {
  const mass =
    quickNormalCdf((offset + precision / 2) / deviation) - quickNormalCdf((offset - precision / 2) / deviation);
  return Math.max(mass, LEAST_LIKELIHOOD);
}

/** The nearest multiple of `step`. A tie goes to the even one. */
export function roundTo(value: number, step: number): number {
  const steps = value / step;
  // A sum this large has no bits for a fraction, so it is rounded in just that way, and more quickly than by `Math.round`.
  return Math.abs(steps) < 2 ** 51 ? (steps + 1.5 * 2 ** 52 - 1.5 * 2 ** 52) * step : Math.round(steps) * step;
}
