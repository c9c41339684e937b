import { SMALL } from "./node.js";

const WHOLE_LOGS = Float64Array.from({ length: 1024 }, (_, x) => x && x * Math.log2(x));

/** For the middle of each 256th of the range from 1 to 2, its logarithm and its reciprocal. */
const STEPS = Float64Array.from({ length: 512 }, (_, at) => {
  const middle = 1 + ((at >> 1) + 0.5) / 256;
  return at % 2 === 0 ? Math.log2(middle) : 1 / middle;
});
/** One over each power of two, from 2⁻³² up. */
const POWERS = Float64Array.from({ length: 1056 }, (_, at) => 2 ** (32 - at));
const BITS = new DataView(new ArrayBuffer(8));

/** x log₂ x. Most weights are small whole numbers. The rest take a table and a short series, which beat `Math.log2`. */
export function xLog(x: number): number {
  if (x < 1024 && x === (x | 0) && x >= 0) return WHOLE_LOGS[x | 0];
  if (x < SMALL) return 0;
  BITS.setFloat64(0, x, true);
  const high = BITS.getInt32(4, true);
  const exponent = (high >> 20) - 1023;
  const step = (high >> 11) & 510;
  const r = x * POWERS[exponent + 32] * STEPS[step + 1] - 1;
  return x * (exponent + STEPS[step] + Math.LOG2E * r * (1 + r * (-1 / 2 + r * (1 / 3 - r / 4))));
}

export function sumOfXLogs(weights: Float64Array): number {
  let bits = 0;
  for (let at = 0; at < weights.length; at++) bits += xLog(weights[at]);
  return bits;
}
