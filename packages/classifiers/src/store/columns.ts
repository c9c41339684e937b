import { floats, ints } from "@cuikit/vectors";
import type { RowStore } from "./row-store.js";
import { sortTagged } from "./sort.js";

/**
 * Entries by feature. Feature f has those from `starts[f]` up to `starts[f + 1]`. They are in order of value, and
 * those from `gaps[f]` on are missing.
 */
export interface Columns {
  readonly starts: Int32Array;
  readonly gaps: Int32Array;
  /** Where each entry came from. */
  readonly rows: Int32Array;
  readonly values: Float64Array;
}

/** The first `count` of some entries, each with its feature, its value and where it came from. */
export interface Entries {
  readonly count: number;
  readonly features: Int32Array;
  readonly values: Float64Array;
  readonly rows: Int32Array;
}

export function sortIntoColumns(
  { count, features, values: given, rows: sources }: Entries,
  featureCount: number,
): Columns {
  const starts = ints(featureCount + 1);
  for (let k = 0; k < count; k++) starts[features[k] + 1]++;
  const [gaps, backs, rows, values] = [ints(featureCount), ints(featureCount), ints(count), floats(count)];
  for (let f = 0; f < featureCount; f++) {
    gaps[f] = starts[f];
    backs[f] = starts[f + 1] += starts[f];
  }
  // Known values fill a column from its front, and missing ones from its back.
  for (let k = 0; k < count; k++) {
    const at = Number.isNaN(given[k]) ? --backs[features[k]] : gaps[features[k]]++;
    rows[at] = sources[k];
    values[at] = given[k];
  }
  for (let f = 0; f < featureCount; f++) sortTagged(values, rows, starts[f], gaps[f]);
  return { starts, gaps, rows, values };
}

/** A store's rows turned on their side, without zeros. */
export function columnsOf(store: RowStore): Columns {
  const [features, values, rows] = [ints(store.entryCount), floats(store.entryCount), ints(store.entryCount)];
  let count = 0;
  for (let row = 0; row < store.rows.length; row++) {
    const { indices, values: given } = store.rows[row];
    for (let k = 0; k < indices.length; k++) {
      if (given[k] === 0) continue;
      features[count] = indices[k];
      values[count] = given[k];
      rows[count++] = row;
    }
  }
  return sortIntoColumns({ count, features, values, rows }, store.arities.length);
}
