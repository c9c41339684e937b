/** Vectors of length 1 in 16-bit integers. A large vocabulary keeps tens of thousands of them at hand. */

/** What stands for 1. */
export const UNIT = 0x7fff;

export function shortened(vector: Float64Array, into: Int16Array = new Int16Array(vector.length)): Int16Array {
  for (let i = 0; i < vector.length; i++) into[i] = Math.round(vector[i] * UNIT);
  return into;
}

/** Four sums at once, which do not wait for each other. */
export function shortDot(short: Int16Array, other: Float64Array): number {
  const { length } = short;
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = 0;
  for (; i < length - 3; i += 4) {
    a += short[i] * other[i];
    b += short[i + 1] * other[i + 1];
    c += short[i + 2] * other[i + 2];
    d += short[i + 3] * other[i + 3];
  }
  for (; i < length; i++) a += short[i] * other[i];
  return (a + b + c + d) / UNIT;
}
