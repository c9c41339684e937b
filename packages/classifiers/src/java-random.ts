const HALF = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** The sequence of `java.util.Random`, so that a seed gives the folds and first weights that it gives in WEKA. */
export class JavaRandom {
  /** The halves of the 48-bit state, small enough to multiply exactly. */
  private high: number;
  private low: number;

  constructor(seed: number) {
    const state = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
    this.high = Number(state >> 24n);
    this.low = Number(state & 0xffffffn);
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  nextInt(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor(this.next(31) / (2 ** 31 / bound));
    for (;;) {
      const bits = this.next(31);
      const value = bits % bound;
      if (bits - value <= 2 ** 31 - bound) return value;
    }
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  shuffle(items: Int32Array): Int32Array {
    for (let i = items.length - 1; i > 0; i--) swap(items, i, this.nextInt(i + 1));
    return items;
  }

  private next(bits: number): number {
    const product = this.low * MULTIPLIER_LOW + 0xb;
    const carry = Math.floor(product / HALF);
    this.high = (Math.imul(this.high, MULTIPLIER_LOW) + Math.imul(this.low, MULTIPLIER_HIGH) + carry) & (HALF - 1);
    this.low = product - carry * HALF;
    return (this.high << (bits - 24)) | (this.low >>> (48 - bits));
  }
}

export function swap(items: Int32Array, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}
