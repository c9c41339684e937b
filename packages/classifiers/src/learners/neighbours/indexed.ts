import { floats, type SparseVector } from "@cuikit/vectors";
import { lowerBound } from "../../lists.js";
import { addAt, addEntries } from "../../scatter.js";
import { type Columns, columnsOf } from "../../store/columns.js";
import type { TrainingSet } from "../../store/training-set.js";
import type { Ballot, Search } from "./ballot.js";
import { Ranges } from "./ranges.js";

/**
 * Squared Euclidean distances, less a constant, by an inverted index. Each training row starts at its distance from
 * the empty row, and is corrected on the features that it shares with the query.
 */
export class IndexedSearch implements Search {
  private readonly arities: readonly number[];
  private readonly columns: Columns;
  private readonly ranges: Ranges;
  /** The columns' numeric values, scaled to the feature's range and measured from its origin. */
  private readonly offsets: Float64Array;
  private readonly fromEmpty: Float64Array;
  private readonly distances: Float64Array;
  /** A feature that no row omits may lie far from 0. Its origin is its least value, and every query visits it. */
  private readonly full: number[] = [];

  constructor(data: TrainingSet) {
    const { arities, store } = data;
    this.arities = arities;
    this.columns = store.as(columnsOf);
    this.ranges = new Ranges(data, this.columns);
    const { starts, rows } = this.columns;
    const { weights } = this.ranges;
    this.offsets = floats(rows.length);
    this.distances = floats(weights.length);
    this.fromEmpty = floats(weights.length);
    for (let row = 0; row < weights.length; row++) if (weights[row] === 0) this.fromEmpty[row] = Number.NaN;
    for (let f = 0; f < arities.length; f++) {
      if (arities[f] > 0) addAt(this.fromEmpty, 0, rows, starts[f], starts[f + 1], 1);
      else if (starts[f + 1] > starts[f]) this.prepare(f);
    }
  }

  run({ indices, values }: SparseVector, ballot: Ballot): void {
    const { full, arities } = this;
    this.distances.set(this.fromEmpty);
    let next = 0;
    for (let k = 0; k <= indices.length; k++) {
      const f = k < indices.length ? indices[k] : arities.length;
      for (; next < full.length && full[next] <= f; next++) if (full[next] < f) this.correctNumeric(full[next], 0);
      if (f === arities.length) break;
      if (arities[f] > 0) this.correctNominal(f, values[k]);
      else this.correctNumeric(f, values[k]);
    }
    ballot.offerAll(this.distances);
  }

  private originOf(f: number): number {
    return this.ranges.isFull[f] ? 0 : this.ranges.scale(f, 0);
  }

  private prepare(f: number): void {
    const { ranges, offsets, fromEmpty } = this;
    const { starts, gaps, rows, values } = this.columns;
    const origin = this.originOf(f);
    if (ranges.isFull[f]) this.full.push(f);
    for (let at = starts[f], end = gaps[f]; at < end; at++) {
      const offset = ranges.scale(f, values[at]) - origin;
      offsets[at] = offset;
      fromEmpty[rows[at]] += offset * offset;
    }
    if (gaps[f] < starts[f + 1]) addAt(fromEmpty, 0, rows, gaps[f], starts[f + 1], fromMissing(origin));
  }

  /** A row that has the feature is no further from the query than one without, and nearer if the values agree. */
  private correctNominal(f: number, value: number): void {
    const { distances } = this;
    const { starts, gaps, rows, values } = this.columns;
    if (value === 0) return;
    const first = lowerBound(values, value, starts[f], gaps[f]);
    const end = lowerBound(values, value + 1, first, gaps[f]);
    addAt(distances, 0, rows, starts[f], first, -1);
    addAt(distances, 0, rows, first, end, -2);
    addAt(distances, 0, rows, end, starts[f + 1], -1);
  }

  private correctNumeric(f: number, given: number): void {
    const { offsets, distances } = this;
    const { starts, gaps, rows } = this.columns;
    const value = this.ranges.scale(f, given);
    const origin = this.originOf(f);
    const isMissing = Number.isNaN(value);
    const own = isMissing ? fromMissing(origin) : (value - origin) * (value - origin);
    if (gaps[f] < starts[f + 1]) {
      addAt(distances, 0, rows, gaps[f], starts[f + 1], fromMissing(value) - fromMissing(origin) - own);
    }
    if (isMissing) {
      for (let at = starts[f], end = gaps[f]; at < end; at++) {
        distances[rows[at]] += fromMissing(offsets[at] + origin) - offsets[at] * offsets[at] - own;
      }
    } else addEntries(distances, 0, rows, offsets, starts[f], gaps[f], -2 * (value - origin));
  }
}

/** The squared distance from a scaled value to a missing one, which is as far away as the feature's range allows. */
function fromMissing(value: number): number {
  const furthest = Number.isNaN(value) ? 1 : 0.5 + Math.abs(value - 0.5);
  return furthest * furthest;
}
