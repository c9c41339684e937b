/**
 * The weights of a dense layer in training. Units are taken three at a time, so that their sums stay in registers.
 * For each trio and input, a table has six numbers: each unit's weight, and then its speed. Input 0 is the bias.
 */
import { reals } from "../../lists.js";

export function paddedUnits(units: number): number {
  return 3 * Math.ceil(units / 3);
}

/** @param width - The number of inputs, with the bias. */
export function placeOf(unit: number, input: number, width: number): number {
  return 6 * (Math.floor(unit / 3) * width + input) + 2 * (unit % 3);
}

/** A table at rest, from weights that are laid out input by input. */
export function trioTable(weights: ArrayLike<number>, units: number): number[] {
  const width = weights.length / units;
  const table = reals(2 * paddedUnits(units) * width);
  for (let at = 0; at < weights.length; at++) table[placeOf(at % units, Math.floor(at / units), width)] = weights[at];
  return table;
}

/** Moves a weight by a step and by what is left of its speed, and returns it. */
export function move(table: number[], at: number, step: number, momentum: number): number {
  const speed = step + momentum * table[at | 1];
  const weight = table[at] + speed;
  table[at | 1] = speed;
  table[at] = weight;
  return weight;
}
