/** The low 32 and the low 16 bits of the multiplier, and all its bits above those 16. */
const LOW_32 = 0xdeece66d | 0;
const LOW_16 = 0xe66d;
const ABOVE_16 = 0x5deec;

/** The sequence of `java.util.Random`, so that a seed gives the folds and first weights that it gives in WEKA. */
export class JavaRandom {
  /** The top 32 and the low 16 bits of the state. */
  private high = 0;
  private low = 0;

  constructor(seed: number) {
    this.high = Math.floor(seed / 2 ** 16) ^ ABOVE_16;
    this.low = (seed & 0xffff) ^ LOW_16;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  nextInt(bound: number): number {
    if ((bound & (bound - 1)) === 0) return (this.next(31) >> (Math.clz32(bound) - 1)) >> 1;
    for (;;) {
      const bits = this.next(31);
      const value = bits % bound;
      if (bits - value <= 0x7fffffff - (bound - 1)) return value;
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
    const product = (Math.imul(this.low, LOW_16) + 0xb) | 0;
    this.high = (Math.imul(this.high, LOW_32) + Math.imul(this.low, ABOVE_16) + (product >>> 16)) | 0;
    this.low = product & 0xffff;
    return (this.high >>> (32 - bits)) | 0;
  }
}

export function swap(items: Int32Array, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}
