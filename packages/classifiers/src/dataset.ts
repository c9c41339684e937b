import { ints, type SparseVector } from "@cuikit/vectors";
import { badData, checkIndices, checkModelSize, checkRowWeights } from "./checks.js";
import { plain, zeros } from "./lists.js";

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

/**
 * Checks a row against its features, and returns how many of its entries are for them. It may hold later ones, which
 * a model has never seen and ignores.
 */
export function checkRow(row: SparseVector, arities: readonly number[], place: number): number {
  checkIndices(row, place);
  const { indices, values } = row;
  for (let k = 0; k < indices.length; k++) {
    const feature = indices[k];
    if (feature >= arities.length) return k;
    const value = values[k];
    const arity = arities[feature];
    if (Number.isNaN(value)) continue;
    if (arity === 0 ? Math.abs(value) > 1e150 : value >= arity || value !== value >>> 0)
      throw badValue(feature, arity, place);
  }
  return indices.length;
}

function badValue(feature: number, arity: number, place: number): Error {
  const expected = arity === 0 ? "a number within ±1e150" : `a whole number from 0 to ${arity - 1}`;
  return badData(`Feature ${feature} of row ${place} is not ${expected}.`, "Write a missing value as NaN.");
}

/** Checks a data set, and returns its schema. */
export function schemaOf({ rows, labels, classCount, featureCount, arities, weights }: Dataset): Schema {
  if (!isCount(classCount) || !isCount(featureCount)) throw badData("classCount or featureCount is not a count.");
  checkModelSize(featureCount + classCount);
  const listed = arities ? Array.from(arities) : zeros(featureCount);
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
  for (let i = 0; i < rows.length; i++) {
    if (checkRow(rows[i], listed, i) < rows[i].indices.length) {
      throw badData(`Row ${i} has a feature past the ${featureCount} declared.`, "Raise featureCount.");
    }
  }
  return { classCount, arities: listed };
}

/** Where each feature's block starts when it takes `width(arity)` places. The last element is the total. */
export function blockStarts(arities: readonly number[], width: (arity: number) => number): Int32Array {
  const starts = ints(arities.length + 1);
  let total = 0;
  for (let f = 0; f < arities.length; f++) {
    total += width(arities[f]);
    starts[f + 1] = total;
  }
  checkModelSize(total);
  return starts;
}
