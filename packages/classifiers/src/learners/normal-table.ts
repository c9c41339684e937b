import { normalCdf } from "../statistics/distributions.js";

/** Beyond this many deviations, a tail holds less than 1e-76. */
const REACH = 18.6;
const STEPS_PER_UNIT = 32;
const TERMS = 9;

/** The Taylor series of the upper tail at each step. The density's own follow from φ′ = −x φ. */
function tailSeries(): Float64Array {
  const series = new Float64Array((Math.ceil(REACH * STEPS_PER_UNIT) + 1) * TERMS);
  for (let at = 0; at < series.length; at += TERMS) {
    const x = at / TERMS / STEPS_PER_UNIT;
    series[at] = normalCdf(-x);
    for (let k = 1, before = 0, term = Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI); k < TERMS; k++) {
      series[at + k] = -term / k;
      [before, term] = [term, -(x * term + before) / k];
    }
  }
  return series;
}

const SERIES = /* @__PURE__ */ tailSeries();

/** `normalCdf` from a table, to ten significant digits or more, with 0 for less than 1e-76. */
export function quickNormalCdf(z: number): number {
  const x = Math.abs(z);
  if (!(x < REACH)) return z > 0 ? 1 : 0;
  const step = (x * STEPS_PER_UNIT + 0.5) | 0;
  const h = x - step / STEPS_PER_UNIT;
  const at = step * TERMS;
  let tail = SERIES[at + TERMS - 1];
  for (let k = TERMS - 2; k > 0; k -= 2) tail = tail * (h * h) + (SERIES[at + k] * h + SERIES[at + k - 1]);
  return z > 0 ? 1 - tail : tail;
}
