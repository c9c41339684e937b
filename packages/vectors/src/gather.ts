/**
 * Sets `into[i]` to `table[places[i] * width]`, for each `i` below `count`. Where the table is larger than the
 * processor's cache this is far quicker than reading each value when it is needed: in so short a loop many reads are
 * under way at once. The rest of each row is then in the cache too.
 */
export function gather(table: Int32Array, places: Int32Array, width: number, count: number, into: Int32Array): void {
  for (let i = 0; i < count; i++) into[i] = table[places[i] * width];
}

/** The elements of 32 bits in one line of the processor's cache. */
const LINE = 16;
/** The cache holds no more than this many lines of one table. */
const MOST_LINES = 1 << 15;
/** Keeps the compiler from dropping the reads. */
const sink = new Float64Array(1);

/**
 * Draws the start of a table into the processor's cache, before about `reads` scattered reads of it. In order, a line
 * costs a thirtieth of what it does when it is waited for. It reads no more lines than there will be reads.
 */
export function warm(table: Int32Array | Float32Array, reads: number): void {
  const end = Math.min(table.length, MOST_LINES * LINE);
  if (end > reads * LINE) return;
  let sum = 0;
  for (let i = 0; i < end; i += LINE) sum += table[i];
  sink[0] = sum;
}
