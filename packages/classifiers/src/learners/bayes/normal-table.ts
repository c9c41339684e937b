import { normalCdf } from "../../statistics/distributions.js";

/**
 * Looks up eight terms of the upper tail's Taylor series, at the nearest of `density` points in each unit. The terms
 * follow from φ′ = −x φ. Beyond `reach`, the tail is 0.
 */
function tabulatedCdf(reach: number, density: number): (z: number) => number {
  const series = new Float64Array(8 * (Math.ceil(reach * density) + 1));
  for (let at = 0; at < series.length; at += 8) {
    const x = at / 8 / density;
    series[at] = normalCdf(-x);
    let term = Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI);
    for (let k = 1, before = 0, unit = 1 / density; k < 8; k++, unit /= density) {
      series[at + k] = (-term / k) * unit;
      const next = -(x * term + before) / k;
      before = term;
      term = next;
    }
  }
  return (z) => {
    if (!(Math.abs(z) < reach)) return z > 0 ? 1 : 0;
    const place = Math.abs(z) * density;
    const point = (place + 0.5) | 0;
    const h = place - point;
    const square = h * h;
    const at = point << 3;
    const low = series[at] + h * series[at | 1] + square * (series[at | 2] + h * series[at | 3]);
    const high = series[at | 4] + h * series[at | 5] + square * (series[at | 6] + h * series[at | 7]);
    const tail = low + square * square * high;
    return z > 0 ? 1 - tail : tail;
  };
}

/** `normalCdf` from a table, to ten significant digits or more, with 0 for less than 1e-76. */
export const quickNormalCdf = /* @__PURE__ */ tabulatedCdf(18.6, 48);
