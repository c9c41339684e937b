import { floats, ints } from "@cuikit/vectors";
import { blockStarts } from "../dataset.js";
import { range } from "../lists.js";
import { addAt } from "../scatter.js";
import { sortIntoColumns } from "./columns.js";
import { DistinctEntries } from "./distinct.js";
import type { RowStore } from "./row-store.js";
import type { Summary } from "./training-set.js";

/** The weight of a feature's zeros is what its cells leave over. Less than this share is rounding error. */
export const NEGLIGIBLE = 1e-9;

/**
 * A cell stands for one value of one feature in one class. The weight that some rows put in each cell, their tallies,
 * is all that Naive Bayes and a tree's node need to know of them, and repeated values make cells far fewer than entries.
 *
 * The first cells are the classes themselves. A nominal feature has a cell for every value and class, value by value;
 * zeros are not tallied, and their cells stand for a missing value. A numeric feature has cells for the non-zero
 * values that occur, in rising order with missing ones last. A cell that tallies 0 must be treated as absent, since it
 * may be there for a test row.
 */
export class Cells implements Summary {
  readonly count: number;
  /** Feature f has the cells from `firsts[f]` up to `ends[f]`. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  /** The value and the class of each cell of a numeric feature. */
  readonly values: Float64Array;
  readonly labels: Int32Array;
  /** Row i is in the cells that are listed from `starts[i]` up to `starts[i + 1]`. */
  private readonly starts: Int32Array;
  private readonly listed: Int32Array;

  constructor(store: RowStore) {
    const { arities, classCount, rows, entryCount } = store;
    const nominalStarts = blockStarts(arities, (arity) => arity * classCount);
    const firstNumeric = classCount + nominalStarts[arities.length];
    this.firsts = ints(arities.length);
    this.ends = ints(arities.length);
    for (let f = 0; f < arities.length; f++) {
      this.firsts[f] = classCount + nominalStarts[f];
      this.ends[f] = classCount + nominalStarts[f + 1];
    }
    this.starts = ints(rows.length + 1);
    this.listed = ints(rows.length + entryCount);
    const numeric = new DistinctEntries(arities.includes(0) ? entryCount : 0);
    this.list(store, numeric);
    this.count = firstNumeric + numeric.count;
    this.values = floats(numeric.count && this.count);
    this.labels = ints(this.values.length);
    if (numeric.count > 0) this.placeNumeric(arities, numeric, firstNumeric);
  }

  empty(): Float64Array {
    return floats(this.count);
  }

  add(tallies: Float64Array, row: number, weight: number): void {
    addAt(tallies, 0, this.listed, this.starts[row], this.starts[row + 1], weight);
  }

  /** Sets back to 0 the tallies of some rows. */
  clear(tallies: Float64Array, rows: Int32Array, start: number, end: number): void {
    const { listed, starts } = this;
    // Filling is about eight times as quick as visiting.
    if (this.count * starts.length < 8 * (end - start) * listed.length) tallies.fill(0);
    else {
      for (let at = start; at < end; at++) {
        for (let k = starts[rows[at]], to = starts[rows[at] + 1]; k < to; k++) tallies[listed[k]] = 0;
      }
    }
  }

  /** Lists each row's cells. A numeric one has no place yet, and is listed as the complement of its number. */
  private list({ rows, labels, arities, classCount }: RowStore, numeric: DistinctEntries): void {
    const { firsts, listed, starts } = this;
    for (let row = 0, end = 0; row < rows.length; row++) {
      const { indices, values } = rows[row];
      const label = labels[row];
      listed[end++] = label;
      for (let k = 0; k < indices.length; k++) {
        const f = indices[k];
        const value = values[k];
        if (value === 0) continue;
        listed[end++] =
          arities[f] > 0 ? firsts[f] + slotOf(value) * classCount + label : ~numeric.numberOf(f, value, label);
      }
      starts[row + 1] = end;
    }
  }

  private placeNumeric(arities: readonly number[], numeric: DistinctEntries, first: number): void {
    const { listed, labels } = this;
    const { count, features, values } = numeric;
    const sorted = sortIntoColumns({ count, features, values, rows: range(count, ints(count)) }, arities.length);
    const places = ints(count);
    this.values.set(sorted.values, first);
    for (let at = 0; at < count; at++) {
      places[sorted.rows[at]] = first + at;
      labels[first + at] = numeric.labels[sorted.rows[at]];
    }
    for (let k = 0; k < listed.length; k++) if (listed[k] < 0) listed[k] = places[~listed[k]];
    for (let f = 0; f < arities.length; f++) {
      if (arities[f] > 0) continue;
      this.firsts[f] = first + sorted.starts[f];
      this.ends[f] = first + sorted.starts[f + 1];
    }
  }
}

/** Where a non-zero nominal value is among its feature's. A missing one takes the place of 0. */
function slotOf(value: number): number {
  return value > 0 ? value | 0 : 0;
}

export function cellsOf(store: RowStore): Cells {
  return new Cells(store);
}
