/** Ranges this short are sorted by insertion. */
const SHORT = 12;

/** Sorts a range of values, none missing, and moves their tags with them. It gains from every repeated value. */
export function sortTagged(values: Float64Array, tags: Int32Array, start: number, end: number): void {
  while (end - start > SHORT) {
    // The pivot's place is a hash of the range, so that no natural order is slow.
    const pivot = values[start + ((Math.imul(start + 31 * end, 0x9e3779b1) >>> 1) % (end - start))];
    let below = start;
    let above = end;
    for (let at = start; at < above; ) {
      const value = values[at];
      if (value === pivot) at++;
      else {
        const other = value < pivot ? below++ : --above;
        const tag = tags[at];
        values[at] = values[other];
        tags[at] = tags[other];
        values[other] = value;
        tags[other] = tag;
        if (value < pivot) at++;
      }
    }
    // Only the shorter side recurs, which bounds the depth.
    if (below - start < end - above) {
      sortTagged(values, tags, start, below);
      start = above;
    } else {
      sortTagged(values, tags, above, end);
      end = below;
    }
  }
  insertEach(values, tags, start, end);
}

function insertEach(values: Float64Array, tags: Int32Array, start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const value = values[next];
    const tag = tags[next];
    let at = next;
    for (; at > start && values[at - 1] > value; at--) {
      values[at] = values[at - 1];
      tags[at] = tags[at - 1];
    }
    values[at] = value;
    tags[at] = tag;
  }
}
