import { IntRows } from "@cuikit/vectors";
import { type FactList, type Facts, inputOf, levelOf, NONE, type TextFacts } from "./facts.js";

/** The positions of `keys`, grouped by key. Those whose key is `NONE` are left out. */
export function positionsByKey(keyCount: number, keys: Int32Array): IntRows {
  const positions = keys.map((_, position) => position);
  const rows = IntRows.group(
    keyCount + 1,
    keys.map((key) => (key === NONE ? keyCount : key)),
    positions,
  );
  return new IntRows(rows.offsets.subarray(0, keyCount + 1), rows.items);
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
