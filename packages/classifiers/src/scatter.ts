/**
 * The innermost loops over sparse entries: those from `from` up to `to`, whose indices count from `offset` in `dense`.
 * Each takes four entries a turn, since a turn of a loop costs the engine as much as an entry does.
 */

/** Adds `amount` at each index. */
export function addAt(
  dense: Float64Array,
  offset: number,
  indices: Int32Array,
  from: number,
  to: number,
  amount: number,
): void {
  let k = from;
  for (; k + 3 < to; k += 4) {
    dense[offset + indices[k]] += amount;
    dense[offset + indices[k + 1]] += amount;
    dense[offset + indices[k + 2]] += amount;
    dense[offset + indices[k + 3]] += amount;
  }
  for (; k < to; k++) dense[offset + indices[k]] += amount;
}

/** Adds the entries, times `amount`. */
export function addEntries(
  dense: Float64Array,
  offset: number,
  indices: Int32Array,
  values: Float64Array,
  from: number,
  to: number,
  amount: number,
): void {
  let k = from;
  for (; k + 3 < to; k += 4) {
    dense[offset + indices[k]] += amount * values[k];
    dense[offset + indices[k + 1]] += amount * values[k + 1];
    dense[offset + indices[k + 2]] += amount * values[k + 2];
    dense[offset + indices[k + 3]] += amount * values[k + 3];
  }
  for (; k < to; k++) dense[offset + indices[k]] += amount * values[k];
}

/** The dot product of the entries with `dense`, whose offset is 0. */
export function dotEntries(
  dense: Float64Array,
  indices: Int32Array,
  values: Float64Array,
  from: number,
  to: number,
): number {
  let total = 0;
  let k = from;
  for (; k + 3 < to; k += 4) {
    const first = dense[indices[k]] * values[k] + dense[indices[k + 1]] * values[k + 1];
    total += first + (dense[indices[k + 2]] * values[k + 2] + dense[indices[k + 3]] * values[k + 3]);
  }
  for (; k < to; k++) total += dense[indices[k]] * values[k];
  return total;
}
