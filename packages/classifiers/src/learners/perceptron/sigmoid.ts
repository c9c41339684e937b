/** Further from 0 than this, the sigmoid is 0 or 1, as in WEKA. */
const REACH = 45;
const POINTS_PER_UNIT = 64;

/** Four terms of the Taylor series at each point, for a distance that is measured in points. */
function taylorSeries(): number[] {
  const series: number[] = [];
  const unit = 1 / POINTS_PER_UNIT;
  for (let x = -REACH; x <= REACH; x += unit) {
    const value = 1 / (1 + Math.exp(-x));
    const slope = value * (1 - value) * unit;
    series.push(value, slope, slope * (0.5 - value) * unit, slope * (unit / 6 - slope) * unit);
  }
  return series;
}

/** The numbers are parameters so that the function is short, and the engine can treat them as constants. */
function lookUp(series: readonly number[], density: number, middle: number, reach: number): (x: number) => number {
  return (x) => {
    if (!(Math.abs(x) <= reach)) return x > 0 ? 1 : 0;
    const place = x * density + middle;
    const point = (place + 0.5) | 0;
    const h = place - point;
    const at = point << 2;
    return series[at] + h * series[at | 1] + h * h * (series[at | 2] + h * series[at | 3]);
  };
}

/** 1 / (1 + e⁻ˣ), to nine digits. Training waits for it twice a row, and a table is far quicker than the formula. */
export const sigmoid = /* @__PURE__ */ lookUp(
  /* @__PURE__ */ taylorSeries(),
  POINTS_PER_UNIT,
  REACH * POINTS_PER_UNIT,
  REACH,
);
