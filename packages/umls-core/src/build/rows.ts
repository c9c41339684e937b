import { IntRows } from "@cuikit/vectors";
import { type FactList, type Facts, inputOf, levelOf, NONE, type TextFacts } from "./facts.js";

/** The positions of `keys`, grouped by key, or by what `translation` maps it to. Those of `NONE` are left out. */
export function positionsByKey(keyCount: number, keys: Int32Array, translation?: Int32Array): IntRows {
  const [owners, positions] = [new Int32Array(keys.length), new Int32Array(keys.length)];
  let count = 0;
  for (let position = 0; position < keys.length; position++) {
    owners[count] = translation ? translation[keys[position]] : keys[position];
    if (owners[count] !== NONE) positions[count++] = position;
  }
  return IntRows.group(keyCount, owners.subarray(0, count), positions);
}

export const nodesOf = (list: FactList): Int32Array => list.nodes.data.subarray(0, list.length);

/** Orders terms or definitions by the role of their source, then by input, then by preference. */
export function byPrecedence(facts: Facts, { values, tags }: TextFacts): (a: number, b: number) => number {
  const ranks = facts.labelRanks();
  return (a, b) =>
    ranks[values.data[a]] - ranks[values.data[b]] ||
    inputOf(tags.data[a]) - inputOf(tags.data[b]) ||
    levelOf(tags.data[b]) - levelOf(tags.data[a]) ||
    a - b;
}

/** A row as a plain array, which is quicker than a view for the few items that most rows have. */
export function itemsOf({ offsets, items }: IntRows, row: number): number[] {
  const list: number[] = [];
  for (let at = offsets[row]; at < offsets[row + 1]; at++) list.push(items[at]);
  return list;
}
