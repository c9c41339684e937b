import type { SparseVector } from "@cuikit/vectors";
import { badData, checkIndices, checkModelSize, checkRowWeights } from "./checks.js";
import { plain, range, zeros } from "./lists.js";
import { RowStore } from "./row-store.js";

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
  for (let k = 0, count = knownLength(row, arities.length); k < count; k++) {
    const value = values[k];
    const arity = arities[indices[k]];
    if (arity === 0 ? Math.abs(value) > 1e150 : value < 0 || value >= arity || value - Math.floor(value) > 0) {
      throw badValue(indices[k], arity, place);
    }
  }
}

function badValue(feature: number, arity: number, place: number): Error {
  const expected = arity === 0 ? "a number within ±1e150" : `a whole number from 0 to ${arity - 1}`;
  return badData(`Feature ${feature} of row ${place} is not ${expected}.`, "Write a missing value as NaN.");
}

/** How many of a row's entries are for the first `featureCount` features. */
export function knownLength({ indices }: SparseVector, featureCount: number): number {
  let length = indices.length;
  while (length > 0 && indices[length - 1] >= featureCount) length--;
  return length;
}

/** Checks all but the rows' contents, and returns the schema. */
function schemaOf({ rows, labels, classCount, featureCount, arities, weights }: Dataset): Schema {
  if (!isCount(classCount) || !isCount(featureCount)) throw badData("classCount or featureCount is not a count.");
  checkModelSize(featureCount + classCount);
  const listed = arities ? plain(arities) : zeros(featureCount);
  if (listed.length !== featureCount || (arities && !listed.every(isCount))) {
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

/** Checked rows, at least one. Each has a class and a weight above 0. */
export class TrainingSet implements Dataset, Schema {
  readonly classCount: number;
  readonly featureCount: number;
  readonly arities: number[];
  readonly rows: readonly SparseVector[];
  readonly labels: Int32Array;
  readonly weights: Float64Array;
  /** Where each row is in `store`, which may hold other rows too. */
  readonly places: Int32Array;

  private constructor(
    { rows, labels, weights }: Dataset,
    schema: Schema,
    readonly store: RowStore,
    places: Int32Array,
  ) {
    const kept = new Array<SparseVector>(places.length);
    const keptWeights = new Float64Array(places.length);
    const keptLabels = new Int32Array(places.length);
    let count = 0;
    for (let k = 0; k < places.length; k++) {
      const i = places[k];
      const weight = weights ? weights[i] : 1;
      if (labels[i] < 0 || weight === 0) continue;
      kept[count] = rows[i];
      keptLabels[count] = labels[i];
      keptWeights[count++] = weight;
    }
    if (count === 0) throw badData("There are no labelled rows to learn from.");
    const isWhole = count === places.length;
    this.classCount = schema.classCount;
    this.featureCount = schema.arities.length;
    this.arities = schema.arities;
    this.rows = isWhole ? kept : kept.slice(0, count);
    this.labels = isWhole ? keptLabels : keptLabels.subarray(0, count);
    this.weights = isWhole ? keptWeights : keptWeights.subarray(0, count);
    this.places = isWhole ? places : places.filter((i) => labels[i] >= 0 && weights?.[i] !== 0);
  }

  /** The weight of each row of the store: 0 for those outside this set. */
  storeWeights(): Float64Array {
    const all = new Float64Array(this.store.rows.length);
    for (let i = 0; i < this.places.length; i++) all[this.places[i]] = this.weights[i];
    return all;
  }

  /** The class of each row of the store: 0 for those outside this set. */
  storeLabels(): Int32Array {
    const all = new Int32Array(this.store.rows.length);
    for (let i = 0; i < this.places.length; i++) all[this.places[i]] = this.labels[i];
    return all;
  }

  static of(data: Dataset): TrainingSet {
    return data instanceof TrainingSet ? data : TrainingSet.source(data)(range(data.rows.length));
  }

  /** Checks a data set once, for any number of selections of distinct rows. */
  static source(data: Dataset): (places: Int32Array) => TrainingSet {
    const schema = schemaOf(data);
    data.rows.forEach((row, i) => {
      checkRow(row, schema.arities, i);
      if (knownLength(row, data.featureCount) < row.indices.length) {
        throw badData(`Row ${i} has a feature past the ${data.featureCount} declared.`, "Raise featureCount.");
      }
    });
    const store = new RowStore(data.rows, schema.arities);
    return (places) => new TrainingSet(data, schema, store, places);
  }
}
