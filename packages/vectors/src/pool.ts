/**
 * Small typed arrays, cut from shared blocks. A buffer of its own costs an array hundreds of nanoseconds, which is often
 * more than the work done in it. No space is handed out twice, so each array starts as zeros and lives as long as any
 * other would. Its `buffer` holds other arrays too: never store or transfer that.
 */

const BLOCK_BYTES = 16_384;
const LARGEST_BYTES = BLOCK_BYTES / 4;

let block = new ArrayBuffer(0);
let free = 0;

/** Where in `block`, which this may replace, so many bytes start. */
function reserve(bytes: number): number {
  if (bytes > free) {
    block = new ArrayBuffer(BLOCK_BYTES);
    free = BLOCK_BYTES;
  }
  free = (free - bytes) & ~7;
  return free;
}

export function floats(length: number): Float64Array {
  if (8 * length > LARGEST_BYTES) return new Float64Array(length);
  const start = reserve(8 * length);
  return new Float64Array(block, start, length);
}

export function ints(length: number): Int32Array {
  if (4 * length > LARGEST_BYTES) return new Int32Array(length);
  const start = reserve(4 * length);
  return new Int32Array(block, start, length);
}

export function floatsOf(values: ArrayLike<number>): Float64Array {
  if (8 * values.length > LARGEST_BYTES) return new Float64Array(values);
  const copy = floats(values.length);
  copy.set(values);
  return copy;
}
