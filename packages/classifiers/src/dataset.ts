import type { SparseVector } from "@cuikit/vectors";
import { badData, checkIndices, checkModelSize, checkRowWeights } from "./checks.js";
import { plain, range, zeros } from "./lists.js";

/** Labelled rows. A feature that a row omits is 0, and NaN is a missing value. */
export interface Dataset {
  readonly rows: readonly SparseVector[];
  /** Each row's class, from 0. A row with −1 has none, and is left out. */
  readonly labels: ArrayLike<number>;
  readonly classCount: number;
  readonly featureCount: number;
  /** For each feature, 0 if it is numeric, or how many values it has if it is nominal: 0, 1 and so on. */
  readonly arities?: ArrayLike<number>;
  /** How much each row counts. The default is 1. */
  readonly weights?: ArrayLike<number>;
}

/** What a model knows of its data's layout. */
export interface Schema {
  readonly classCount: number;
  /** One for each feature. */
  readonly arities: number[];
}

/** A checked data set with at least one row. Every row has a class and a weight above 0. */
export interface TrainingSet extends Schema {
  readonly rows: readonly SparseVector[];
  readonly labels: Int32Array;
  readonly weights: Float64Array;
}

/** The rows at `places`, in that order. */
export function subset(data: Dataset, places: ArrayLike<number>): Dataset {
  const chosen = plain(places);
  const { rows, labels, weights } = data;
  return {
    ...data,
    rows: chosen.map((i) => rows[i]),
    labels: chosen.map((i) => labels[i]),
    weights: weights && chosen.map((i) => weights[i]),
  };
}

export function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** Checks a row against its features. It may hold later ones, which a model has never seen and ignores. */
export function checkRow(row: SparseVector, arities: readonly number[], place: number): void {
  checkIndices(row, place);
  const { indices, values } = row;
  for (let k = 0; k < indices.length && indices[k] < arities.length; k++) {
    const value = values[k];
    const arity = arities[indices[k]];
    if (arity === 0 ? Math.abs(value) > 1e150 : value < 0 || value >= arity || value - Math.floor(value) > 0) {
      const expected = arity === 0 ? "a number within ±1e150" : `a whole number from 0 to ${arity - 1}`;
      throw badData(`Feature ${indices[k]} of row ${place} is not ${expected}.`, "Write a missing value as NaN.");
    }
  }
}

/** Checks all but the rows' contents, and returns the schema. */
export function schemaOf({ rows, labels, classCount, featureCount, arities, weights }: Dataset): Schema {
  if (!isCount(classCount) || !isCount(featureCount)) throw badData("classCount or featureCount is not a count.");
  checkModelSize(featureCount + classCount);
  const listed = arities ? plain(arities) : zeros(featureCount);
  if (listed.length !== featureCount || !listed.every(isCount)) {
    throw badData("The arities are not one whole number for each feature.");
  }
  if (labels.length !== rows.length) throw badData(`There are ${labels.length} labels for ${rows.length} rows.`);
  for (let i = 0; i < rows.length; i++) {
    if (!isCount(labels[i] + 1) || labels[i] >= classCount) {
      throw badData(`The label of row ${i} is not a class from 0 to ${classCount - 1}.`, "Use -1 for no class.");
    }
  }
  checkRowWeights(weights, rows.length);
  return { classCount, arities: listed };
}

export function trainingSet(data: Dataset): TrainingSet {
  const schema = schemaOf(data);
  data.rows.forEach((row, i) => {
    checkRow(row, schema.arities, i);
    if (row.indices[row.indices.length - 1] >= data.featureCount) {
      throw badData(`Row ${i} has a feature past the ${data.featureCount} declared.`, "Raise featureCount.");
    }
  });
  const kept = range(data.rows.length).filter((i) => data.labels[i] >= 0 && data.weights?.[i] !== 0);
  if (kept.length === 0) throw badData("There are no labelled rows to learn from.");
  const { rows, labels, weights } = subset(data, kept);
  const counted = weights ? new Float64Array(weights) : new Float64Array(kept.length).fill(1);
  return { ...schema, rows, labels: new Int32Array(labels), weights: counted };
}

/** The weight of each class. */
export function classWeights({ labels, weights, classCount }: TrainingSet): number[] {
  const totals = zeros(classCount);
  for (let i = 0; i < labels.length; i++) totals[labels[i]] += weights[i];
  return totals;
}

/** Rows turned on their side. Feature f has the entries from `starts[f]` up to `starts[f + 1]`; none is 0. */
export interface Columns {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly values: Float64Array;
}

export function columnsOf(source: readonly SparseVector[], featureCount: number): Columns {
  const starts = new Int32Array(featureCount + 1);
  for (const { indices, values } of source) {
    for (let k = 0; k < indices.length; k++) if (values[k] !== 0) starts[indices[k] + 1]++;
  }
  for (let f = 0; f < featureCount; f++) starts[f + 1] += starts[f];
  const ends = starts.slice();
  const columns = {
    starts,
    rows: new Int32Array(starts[featureCount]),
    values: new Float64Array(starts[featureCount]),
  };
  for (let row = 0; row < source.length; row++) {
    const { indices, values } = source[row];
    for (let k = 0; k < indices.length; k++) {
      if (values[k] === 0) continue;
      const at = ends[indices[k]]++;
      columns.rows[at] = row;
      columns.values[at] = values[k];
    }
  }
  return columns;
}

/** Each feature's least and greatest known value, omitted zeros included. Both are 0 where none is known. */
export function featureRanges({ rows, arities }: TrainingSet): { lows: Float64Array; highs: Float64Array } {
  const lows = new Float64Array(arities.length).fill(Infinity);
  const highs = new Float64Array(arities.length).fill(-Infinity);
  const stored = new Int32Array(arities.length);
  for (const { indices, values } of rows) {
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      stored[f]++;
      if (values[k] < lows[f]) lows[f] = values[k];
      if (values[k] > highs[f]) highs[f] = values[k];
    }
  }
  for (let f = 0; f < arities.length; f++) {
    if (stored[f] === rows.length && lows[f] <= highs[f]) continue;
    lows[f] = Math.min(lows[f], 0);
    highs[f] = Math.max(highs[f], 0);
  }
  return { lows, highs };
}

/** Where each feature's block starts when it takes `width(arity)` places. The last element is the total. */
export function blockStarts(arities: readonly number[], width: (arity: number) => number): Int32Array {
  const starts = new Int32Array(arities.length + 1);
  let total = 0;
  for (let f = 0; f < arities.length; f++) {
    total += width(arities[f]);
    starts[f + 1] = total;
  }
  checkModelSize(total);
  return starts;
}
