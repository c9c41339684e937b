import type { SparseVector } from "@cuikit/vectors";
import { checkChoice, checkCount } from "../checks.js";
import type { TrainingSet } from "../dataset.js";
import { filled, lowerBound, toShares } from "../lists.js";
import { addAt, addEntries } from "../scatter.js";
import type { Learner, State } from "./learner.js";

const DISTANCES = ["euclidean", "cosine"] as const;

export interface NeighbourOptions {
  /** How many neighbours vote, with all that tie for the last place. The default is 1. */
  k?: number;
  /** The default is WEKA's Euclidean distance on features scaled to their range. Cosine suits text better. */
  distance?: (typeof DISTANCES)[number];
}

/** The training rows as sorted `Columns`, with the places of missing values apart, since JSON has no NaN. */
type Field = "settings" | "labels" | "weights" | "starts" | "rows" | "values" | "missing" | "lows" | "spans";

interface Distances {
  /** Fills `out` with a number for each training row that rises with its distance. */
  fill(row: SparseVector, out: Float64Array): void;
}

const TIE = 1e-9;

/** Nearest neighbours, as in WEKA's IBk (Aha and Kibler, 1991), by an inverted index. The model holds its rows. */
export const neighbours: Learner<NeighbourOptions, Field> = {
  defaults: { k: 1, distance: "euclidean" },

  check({ k, distance }) {
    checkCount(k, "k");
    checkChoice(distance, "distance", DISTANCES);
  },

  train(data, { k, distance }) {
    const settings = [Math.min(k, data.rows.length), DISTANCES.indexOf(distance)];
    const { starts, rows, values, missing, lows, spans } = ownColumns(data);
    return { settings, labels: data.labels, weights: data.weights, starts, rows, values, missing, lows, spans };
  },

  lengths: ({ labels, starts, missing }, { arities }) => ({
    settings: 2,
    labels: Math.max(1, labels.length),
    weights: labels.length,
    starts: arities.length + 1,
    rows: starts[arities.length],
    values: starts[arities.length],
    missing: missing.length,
    lows: arities.length,
    spans: arities.length,
  }),

  scorer(state, { arities, classCount }) {
    const { labels, settings } = state;
    const measure =
      DISTANCES[settings[1]] === "cosine" ? cosineDistances(state, arities) : new Euclidean(state, arities);
    const distances = new Float64Array(labels.length);
    return (row) => {
      measure.fill(row, distances);
      return vote(distances, state, classCount);
    };
  },
};

/** The store's columns, cut down to the training rows. */
function ownColumns({ store, places, featureCount }: TrainingSet) {
  const all = store.columns;
  const numbers = new Int32Array(store.rows.length);
  for (let i = 0; i < places.length; i++) numbers[places[i]] = i + 1;
  const starts = new Float64Array(featureCount + 1);
  const [rows, values] = [new Float64Array(all.rows.length), new Float64Array(all.rows.length)];
  const [lows, spans] = [new Float64Array(featureCount), new Float64Array(featureCount)];
  const missing: number[] = [];
  let end = 0;
  for (let f = 0; f < featureCount; f++) {
    const start = end;
    for (let at = all.starts[f], to = all.starts[f + 1]; at < to; at++) {
      if (numbers[all.rows[at]] === 0) continue;
      rows[end] = numbers[all.rows[at]] - 1;
      values[end++] = all.values[at];
    }
    starts[f + 1] = end;
    let known = end;
    while (known > start && Number.isNaN(values[known - 1])) {
      missing.push(--known);
      values[known] = 0;
    }
    if (known === start) continue;
    const hasZero = end - start < places.length;
    lows[f] = hasZero ? Math.min(values[start], 0) : values[start];
    spans[f] = (hasZero ? Math.max(values[known - 1], 0) : values[known - 1]) - lows[f];
  }
  return { starts, rows: rows.subarray(0, end), values: values.subarray(0, end), missing, lows, spans };
}

function vote(distances: Float64Array, { labels, weights, settings }: State<Field>, classCount: number): number[] {
  const furthest = smallest(distances, settings[0]);
  const limit = furthest + TIE * Math.max(1, Math.abs(furthest));
  const votes = filled(classCount, 1 / labels.length);
  for (let i = 0; i < distances.length; i++) if (distances[i] <= limit) votes[labels[i]] += weights[i];
  return toShares(votes);
}

/** The `rank`th smallest value, counting from 1. */
function smallest(values: Float64Array, rank: number): number {
  if (rank === 1) {
    let first = Infinity;
    for (let i = 0; i < values.length; i++) if (values[i] < first) first = values[i];
    return first;
  }
  const least = filled(rank, Infinity);
  for (let i = 0; i < values.length; i++) {
    let place = rank - 1;
    if (values[i] >= least[place]) continue;
    for (; place > 0 && least[place - 1] > values[i]; place--) least[place] = least[place - 1];
    least[place] = values[i];
  }
  return least[rank - 1];
}

/**
 * Squared distances, less a constant. Each training row starts at its distance from the empty row, and is corrected
 * on the features that it shares with the query. A missing value is as far away as the feature's range allows.
 */
class Euclidean implements Distances {
  private readonly starts: Int32Array;
  private readonly rows: Int32Array;
  /** Where each feature's missing values begin. */
  private readonly gaps: Int32Array;
  /** Numeric ones are scaled to the feature's range, and measured from its origin. */
  private readonly values: Float64Array;
  private readonly fromEmpty: Float64Array;
  /** A feature that no row omits may lie far from 0. Its origin is its least value, and every query visits it. */
  private readonly full: number[] = [];

  constructor(
    private readonly state: State<Field>,
    private readonly arities: readonly number[],
  ) {
    const { missing } = state;
    this.starts = new Int32Array(state.starts);
    this.rows = new Int32Array(state.rows);
    this.values = new Float64Array(state.values);
    for (let k = 0; k < missing.length; k++) this.values[missing[k] | 0] = Number.NaN;
    this.fromEmpty = new Float64Array(state.labels.length);
    this.gaps = new Int32Array(arities.length);
    for (let f = 0; f < arities.length; f++) {
      const start = this.starts[f];
      const end = this.starts[f + 1];
      let gap = end;
      while (gap > start && Number.isNaN(this.values[gap - 1])) gap--;
      this.gaps[f] = gap;
      if (arities[f] > 0) addAt(this.fromEmpty, 0, this.rows, start, end, 1);
      else if (end > start) this.prepare(f);
    }
  }

  fill({ indices, values }: SparseVector, out: Float64Array): void {
    const { full, arities } = this;
    out.set(this.fromEmpty);
    let next = 0;
    for (let k = 0; k <= indices.length; k++) {
      const f = k < indices.length ? indices[k] : arities.length;
      for (; next < full.length && full[next] <= f; next++) if (full[next] < f) this.correctNumeric(full[next], 0, out);
      if (f === arities.length) break;
      if (arities[f] > 0) this.correctNominal(f, values[k], out);
      else this.correctNumeric(f, values[k], out);
    }
  }

  private isFull(f: number): boolean {
    return this.starts[f + 1] - this.starts[f] === this.fromEmpty.length;
  }

  private scale(f: number, value: number): number {
    const { lows, spans } = this.state;
    return spans[f] > 0 ? (value - lows[f]) / spans[f] : value * 0;
  }

  private originOf(f: number): number {
    return this.isFull(f) ? 0 : this.scale(f, 0);
  }

  private prepare(f: number): void {
    const { starts, gaps, rows, values, fromEmpty } = this;
    const origin = this.originOf(f);
    if (this.isFull(f)) this.full.push(f);
    for (let at = starts[f], end = gaps[f]; at < end; at++) {
      values[at] = this.scale(f, values[at]) - origin;
      fromEmpty[rows[at]] += values[at] * values[at];
    }
    addAt(fromEmpty, 0, rows, gaps[f], starts[f + 1], fromMissing(origin));
  }

  /** A row that has the feature is no further from the query than one without, and nearer if the values agree. */
  private correctNominal(f: number, value: number, out: Float64Array): void {
    const { starts, gaps, rows, values } = this;
    if (value === 0) return;
    const first = lowerBound(values, value, starts[f], gaps[f]);
    const end = lowerBound(values, value + 1, first, gaps[f]);
    addAt(out, 0, rows, starts[f], first, -1);
    addAt(out, 0, rows, first, end, -2);
    addAt(out, 0, rows, end, starts[f + 1], -1);
  }

  private correctNumeric(f: number, given: number, out: Float64Array): void {
    const { starts, gaps, rows, values } = this;
    const value = this.scale(f, given);
    const origin = this.originOf(f);
    const isMissing = Number.isNaN(value);
    const own = isMissing ? fromMissing(origin) : (value - origin) * (value - origin);
    addAt(out, 0, rows, gaps[f], starts[f + 1], (isMissing ? 1 : fromMissing(value)) - fromMissing(origin) - own);
    if (isMissing) {
      for (let at = starts[f], end = gaps[f]; at < end; at++) {
        out[rows[at]] += fromMissing(values[at] + origin) - values[at] * values[at] - own;
      }
    } else addEntries(out, 0, rows, values, starts[f], gaps[f], -2 * (value - origin));
  }
}

/** The squared distance from a scaled value to a missing one. */
function fromMissing(value: number): number {
  const furthest = value > 0.5 ? value : 1 - value;
  return furthest * furthest;
}

/** Minus the cosine. A missing value counts as 0, and a nominal value other than the first as a word of its own. */
function cosineDistances(state: State<Field>, arities: readonly number[]): Distances {
  const { values, labels } = state;
  const [starts, rows] = [new Int32Array(state.starts), new Int32Array(state.rows)];
  const product = (f: number, a: number, b: number): number => (arities[f] > 0 ? Number(a === b && a > 0) : a * b);
  const squares = new Float64Array(labels.length);
  for (let f = 0; f < arities.length; f++) {
    for (let at = starts[f]; at < starts[f + 1]; at++) squares[rows[at]] += product(f, values[at], values[at]);
  }
  const lengths = squares.map(Math.sqrt);
  function fill(row: SparseVector, out: Float64Array): void {
    out.fill(0);
    let square = 0;
    for (let k = 0; k < row.indices.length; k++) {
      const f = row.indices[k];
      const value = row.values[k] || 0;
      square += product(f, value, value);
      for (let at = starts[f]; at < starts[f + 1]; at++) out[rows[at]] -= product(f, value, values[at]);
    }
    const length = Math.sqrt(square);
    for (let i = 0; i < out.length; i++) if (out[i] !== 0) out[i] /= length * lengths[i];
  }
  return { fill };
}
