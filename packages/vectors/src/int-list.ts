/** A copy of `array` with room for at least `length` elements, or `array` itself when it has the room. */
export function withCapacity<T extends Int32Array | Uint16Array | Uint8Array | Float32Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const grown = new Kind(Math.max(length, Math.ceil(array.length * 1.5)));
  grown.set(array);
  return grown;
}

/** A growing list of 32-bit integers, kept off the JavaScript heap. */
export class IntList {
  /** The backing store. Only the first `length` elements count, and `push` may replace it. */
  data: Int32Array = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) this.data = withCapacity(this.data, this.length * 2);
    this.data[this.length++] = value;
  }

  /** A copy of the elements. */
  toArray(): Int32Array {
    return this.data.slice(0, this.length);
  }
}
