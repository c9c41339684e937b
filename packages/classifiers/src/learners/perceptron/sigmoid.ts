/** Further from 0 than this, the sigmoid is 0 or 1, as in WEKA. */
const REACH = 45;
const STEPS_PER_UNIT = 64;
const EXPONENTIALS = new Float64Array(2 * REACH * STEPS_PER_UNIT + 1);
for (let step = 0; step < EXPONENTIALS.length; step++) EXPONENTIALS[step] = Math.exp(REACH - step / STEPS_PER_UNIT);

/** 1 / (1 + e⁻ˣ), to twelve digits. A table and a short series are several times quicker than `Math.exp`. */
export function sigmoid(x: number): number {
  if (!(x >= -REACH && x <= REACH)) return x > 0 ? 1 : 0;
  const step = (x * STEPS_PER_UNIT + (REACH * STEPS_PER_UNIT + 0.5)) | 0;
  const h = step / STEPS_PER_UNIT - REACH - x;
  const square = h * h;
  return 1 / (1 + EXPONENTIALS[step] * (1 + h + square * (1 / 2 + h * (1 / 6) + square * (1 / 24))));
}
