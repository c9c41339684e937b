import { SMALL } from "./node.js";

/** The tables are local, so that the engine can treat them as constants. */
function tabulatedXLog(): (x: number) => number {
  const wholes = Float64Array.from({ length: 1024 }, (_, x) => x && x * Math.log2(x));
  /** For the middle of each 256th of the range from 1 to 2, its logarithm and its reciprocal. */
  const steps = Float64Array.from({ length: 512 }, (_, at) => {
    const middle = 1 + ((at >> 1) + 0.5) / 256;
    return at % 2 === 0 ? Math.log2(middle) : 1 / middle;
  });
  /** One over each power of two, from 2⁻³² up. */
  const powers = Float64Array.from({ length: 1056 }, (_, at) => 2 ** (32 - at));
  const bits = new DataView(new ArrayBuffer(8));
  const least = SMALL;

  return (x) => {
    if (x === (x & 1023)) return wholes[x & 1023];
    if (x < least) return 0;
    bits.setFloat64(0, x, true);
    const high = bits.getInt32(4, true);
    const exponent = (high >> 20) - 1023;
    const step = (high >> 11) & 510;
    const r = x * powers[exponent + 32] * steps[step + 1] - 1;
    return x * (exponent + steps[step] + Math.LOG2E * r * (1 + r * (-1 / 2 + r * (1 / 3 - r / 4))));
  };
}

/** x log₂ x. Most weights are small whole numbers. The rest take a table and a short series, which beat `Math.log2`. */
export const xLog = /* @__PURE__ */ tabulatedXLog();
