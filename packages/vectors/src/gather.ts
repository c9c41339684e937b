/**
 * Sets `into[i]` to `table[places[i] * width]`, for each `i` below `count`. Where the table is larger than the
 * processor's cache this is far quicker than reading each value when it is needed: in so short a loop many reads are
 * under way at once. The rest of each row is then in the cache too.
 */
export function gather(table: Int32Array, places: Int32Array, width: number, count: number, into: Int32Array): void {
  for (let i = 0; i < count; i++) into[i] = table[places[i] * width];
}
