/**
 * Dense vectors of whole numbers, stored as binary digits: a plane of bits for each digit, the lowest first.
 * Sums and products then take 32 elements at a time, and are exact.
 */
export type Planes = readonly Int32Array[];

function commonBits(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) {
    let bits = a[i] & b[i];
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

export function dotOfPlanes(a: Planes, b: Planes): number {
  let sum = 0;
  for (let i = 0, high = 1; i < a.length; i++, high *= 2) {
    // In a square, each pair of different planes comes twice.
    for (let j = 0, worth = high; j < (a === b ? i + 1 : b.length); j++, worth *= 2) {
      sum += (a === b && j < i ? 2 : 1) * worth * commonBits(a[i], b[j]);
    }
  }
  return sum;
}

/** The vector with a 1 wherever some row has one. */
export function union(rows: readonly Int32Array[], width: number): Planes {
  const bits = new Int32Array(width);
  for (const row of rows) for (let i = 0; i < width; i++) bits[i] |= row[i];
  return [bits];
}

/** Adds rows of bits by carry-save addition: three rows of one digit become one of it and one of the next. */
export class PlaneSum {
  private readonly planes: Int32Array[] = [];
  /** For each digit, a row that waits for a second. */
  private readonly waiting: (Int32Array | undefined)[] = [];
  /** Each digit carries into two buffers in turn, as the one before may still be waiting. */
  private readonly carries: [Int32Array, Int32Array][] = [];
  private readonly zero: Int32Array;
  private digits = 0;

  /** @param width - The 32-bit words in a row. */
  constructor(private readonly width: number) {
    this.zero = new Int32Array(width);
  }

  /** Adds a row a whole number of times, below 2³¹. The row must not change before `take`. */
  add(row: Int32Array, times = 1): void {
    for (let digit = 0; times >>> digit !== 0; digit++) if ((times >>> digit) & 1) this.addAt(row, digit);
  }

  /** The sum so far. The next starts from nothing. */
  take(): Planes {
    for (let digit = 0; digit < this.digits; digit++) if (this.waiting[digit]) this.addAt(this.zero, digit);
    const planes = this.planes.slice(0, this.digits).map((plane) => plane.slice());
    for (const plane of this.planes) plane.fill(0);
    this.digits = 0;
    return planes;
  }

  private addAt(row: Int32Array, digit: number): void {
    const { width, planes, waiting, carries } = this;
    while (planes.length <= digit) {
      planes.push(new Int32Array(width));
      carries.push([new Int32Array(width), new Int32Array(width)]);
    }
    this.digits = Math.max(this.digits, digit + 1);
    const other = waiting[digit];
    waiting[digit] = other ? undefined : row;
    if (other === undefined) return;
    const plane = planes[digit];
    const carry = carries[digit][Number(carries[digit][0] === waiting[digit + 1])];
    let carried = 0;
    for (let i = 0; i < width; i++) {
      const odd = row[i] ^ other[i];
      carry[i] = (row[i] & other[i]) | (odd & plane[i]);
      carried |= carry[i];
      plane[i] ^= odd;
    }
    if (carried !== 0) this.addAt(carry, digit + 1);
  }
}
