import { badData, checkOption, checkPositive, checkRowWeights } from "../checks.js";
import { allFinite } from "./row-matrix.js";

/** Ridge regression minimises Σ rowWeight (target − w·x − b)² + lambda (|w|² + b² / bias), for each output. */
export interface RidgeOptions {
  /** The default is 0.1, which suits rows of about length 1. */
  lambda?: number;
  /** The weight of a constant feature in the kernel: 1 by default, 0 for no bias, Infinity for an unpenalised one. */
  bias?: number;
  /** One for each training row. */
  rowWeights?: ArrayLike<number>;
}

export function ridgeSettings(options: RidgeOptions, rowCount: number): { lambda: number; bias: number } {
  const { lambda = 0.1, bias = 1, rowWeights } = options;
  checkPositive(lambda, "lambda");
  checkOption(bias >= 0, "bias", "a number from 0 up");
  checkRowWeights(rowWeights, rowCount);
  if (rowCount === 0) throw badData("There are no rows to learn from.");
  return { lambda, bias };
}

/** The number of outputs that `targets` holds, row by row. */
export function outputCount(targets: ArrayLike<number>, rowCount: number): number {
  const outputs = targets.length / rowCount;
  if (!Number.isInteger(outputs) || outputs < 1) {
    throw badData(`There are ${targets.length} targets for ${rowCount} rows.`, "Give every row the same number.");
  }
  if (!allFinite(targets)) throw badData("A target is not finite.");
  return outputs;
}

/** Targets for classification, row by row: 1 for the row's class and 0 for the others. */
export function oneHot(labels: ArrayLike<number>, classCount: number): Float64Array {
  const targets = new Float64Array(labels.length * classCount);
  for (let i = 0; i < labels.length; i++) {
    if (!(Number.isInteger(labels[i]) && labels[i] >= 0 && labels[i] < classCount)) {
      throw badData(`The label of row ${i} is not a class from 0 to ${classCount - 1}.`);
    }
    targets[i * classCount + labels[i]] = 1;
  }
  return targets;
}
