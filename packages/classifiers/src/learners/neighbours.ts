import type { SparseVector } from "@cuikit/vectors";
import { checkChoice, checkCount } from "../checks.js";
import { filled, toShares } from "../lists.js";
import { columnsOf, featureRanges } from "./features.js";
import type { Learner, State } from "./learner.js";

const DISTANCES = ["euclidean", "cosine"] as const;

export interface NeighbourOptions {
  /** How many neighbours vote, with all that tie for the last place. The default is 1. */
  k?: number;
  /** The default is WEKA's Euclidean distance on features scaled to their range. Cosine suits text better. */
  distance?: (typeof DISTANCES)[number];
}

/** The training rows by column, with the places of missing values apart, since JSON has no NaN. */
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
    const columns = columnsOf(data.rows, data.arities.length);
    const { lows, highs } = featureRanges(data);
    const { values } = columns;
    const missing: number[] = [];
    for (let at = 0; at < values.length; at++) if (Number.isNaN(values[at])) missing.push(at);
    for (const at of missing) values[at] = 0;
    return {
      settings: [Math.min(k, data.rows.length), DISTANCES.indexOf(distance)],
      labels: data.labels,
      weights: data.weights,
      starts: columns.starts,
      rows: columns.rows,
      values,
      missing,
      lows,
      spans: highs.map((high, f) => high - lows[f]),
    };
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

function vote(distances: Float64Array, { labels, weights, settings }: State<Field>, classCount: number): number[] {
  const furthest = smallest(distances, settings[0]);
  const limit = furthest + TIE * Math.max(1, furthest);
  const votes = filled(classCount, 1 / labels.length);
  for (let i = 0; i < labels.length; i++) if (distances[i] <= limit) votes[labels[i]] += weights[i];
  return toShares(votes);
}

/** The `rank`th smallest value, counting from 1. */
function smallest(values: Float64Array, rank: number): number {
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
  /** Scaled to each feature's range. */
  private readonly values: Float64Array;
  private readonly fromZero: Float64Array;
  private readonly fromEmpty: Float64Array;
  /** A feature that no row omits may lie far from 0, so it is compared directly. */
  private readonly full: number[] = [];

  constructor(
    private readonly state: State<Field>,
    private readonly arities: readonly number[],
  ) {
    this.starts = new Int32Array(state.starts);
    this.rows = new Int32Array(state.rows);
    this.values = state.values.slice();
    for (const at of state.missing) this.values[at] = Number.NaN;
    this.fromZero = new Float64Array(this.values.length);
    this.fromEmpty = new Float64Array(state.labels.length);
    for (let f = 0; f < arities.length; f++) this.prepare(f);
  }

  fill({ indices, values }: SparseVector, out: Float64Array): void {
    const { full, arities } = this;
    out.set(this.fromEmpty);
    let next = 0;
    for (let k = 0; k <= indices.length; k++) {
      const f = k < indices.length ? indices[k] : arities.length;
      for (; next < full.length && full[next] <= f; next++) if (full[next] < f) this.correct(full[next], 0, out);
      if (f < arities.length) this.correct(f, values[k], out);
    }
  }

  private isFull(f: number): boolean {
    return this.starts[f + 1] - this.starts[f] === this.fromEmpty.length;
  }

  private scale(f: number, value: number): number {
    const { lows, spans } = this.state;
    if (this.arities[f] > 0 || Number.isNaN(value)) return value;
    return spans[f] > 0 ? (value - lows[f]) / spans[f] : 0;
  }

  private prepare(f: number): void {
    const { starts, rows, values, fromZero, fromEmpty } = this;
    const nominal = this.arities[f] > 0;
    const isFull = this.isFull(f);
    const zero = this.scale(f, 0);
    if (isFull) this.full.push(f);
    for (let at = starts[f], end = starts[f + 1]; at < end; at++) {
      values[at] = this.scale(f, values[at]);
      if (!isFull) fromZero[at] = squaredGap(zero, values[at], nominal);
      fromEmpty[rows[at]] += fromZero[at];
    }
  }

  private correct(f: number, given: number, out: Float64Array): void {
    const { starts, rows, values, fromZero } = this;
    const nominal = this.arities[f] > 0;
    const value = this.scale(f, given);
    const own = this.isFull(f) ? 0 : squaredGap(value, this.scale(f, 0), nominal);
    for (let at = starts[f], end = starts[f + 1]; at < end; at++) {
      out[rows[at]] += squaredGap(value, values[at], nominal) - fromZero[at] - own;
    }
  }
}

function squaredGap(a: number, b: number, nominal: boolean): number {
  if (nominal) return a === b ? 0 : 1;
  const gap = a - b;
  if (!Number.isNaN(gap)) return gap * gap;
  const known = Number.isNaN(a) ? b : a;
  return Number.isNaN(known) ? 1 : Math.max(known, 1 - known) ** 2;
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
