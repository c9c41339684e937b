import { CuikitError, suggestChoice } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";

/** The most numbers in one model. */
const MAX_PARAMETERS = 2 ** 25;

export function badData(problem: string, fix?: string): CuikitError {
  return new CuikitError("BAD_DATA", problem, { fix });
}

/** @param expected - Completes "The option NAME must be". */
export function checkOption(holds: boolean, name: string, expected: string): void {
  if (!holds) throw new CuikitError("BAD_OPTION", `The option ${name} must be ${expected}.`);
}

export function checkPositive(value: number, name: string): void {
  checkOption(Number.isFinite(value) && value > 0, name, "a number above 0");
}

export function checkCount(value: number, name: string, least = 1): void {
  checkOption(Number.isInteger(value) && value >= least, name, `a whole number from ${least} up`);
}

export function checkChoice(value: string, name: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  const fix = suggestChoice(String(value), choices);
  throw new CuikitError("BAD_OPTION", `The option ${name} cannot be "${value}".`, { fix });
}

export function checkModelSize(parameters: number): void {
  if (parameters <= MAX_PARAMETERS) return;
  const problem = `The model would hold ${parameters} numbers, and the limit is ${MAX_PARAMETERS}.`;
  throw new CuikitError("TOO_LARGE", problem, { fix: "Use fewer features or classes, or a smaller model." });
}

export function checkRowWeights(weights: ArrayLike<number> | undefined, rowCount: number): void {
  if (weights === undefined) return;
  if (weights.length !== rowCount) throw badData(`There are ${weights.length} weights for ${rowCount} rows.`);
  for (let i = 0; i < rowCount; i++) {
    if (!(weights[i] >= 0 && weights[i] < Infinity)) throw badData(`The weight of row ${i} is not a number from 0 up.`);
  }
}

/** Checks that indices rise from 0 up, and that each has a value. */
export function checkIndices({ indices, values }: SparseVector, row: number): void {
  let k = 0;
  for (let last = -1; k < indices.length && indices[k] > last; k++) last = indices[k];
  if (k === indices.length && k === values.length) return;
  throw badData(`Row ${row} is not a sparse vector.`, "Give one value per index, with indices rising.");
}
