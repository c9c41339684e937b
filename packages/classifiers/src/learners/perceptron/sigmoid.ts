/**
 * A sigmoid that looks up four terms of the Taylor series at the nearest of `density` points in each unit. Further
 * from 0 than `reach`, it is 0 or 1.
 */
function tabulatedSigmoid(reach: number, density: number): (x: number) => number {
  const middle = reach * density;
  const series: number[] = [];
  for (let point = -middle; point <= middle; point++) {
    const value = 1 / (1 + Math.exp(-point / density));
    const slope = value * (1 - value);
    series.push(
      value,
      slope / density,
      (slope * (0.5 - value)) / density ** 2,
      (slope * (1 / 6 - slope)) / density ** 3,
    );
  }
  return (x) => {
    if (!(Math.abs(x) <= reach)) return x > 0 ? 1 : 0;
    const place = x * density + middle;
    const point = (place + 0.5) | 0;
    const h = place - point;
    const at = point << 2;
    return series[at] + h * series[at | 1] + h * h * (series[at | 2] + h * series[at | 3]);
  };
}

/** 1 / (1 + e⁻ˣ) to nine digits, with WEKA's reach. Training waits for it twice a row, and the formula is slow. */
export const sigmoid = /* @__PURE__ */ tabulatedSigmoid(45, 64);
