import type { IntRows } from "@cuikit/vectors";
import type { ConceptId } from "../knowledge-base.js";
import { type FactList, type Facts, NONE } from "./facts.js";
import type { Numbering } from "./merge.js";
import { itemsOf, nodesOf, positionsByKey } from "./rows.js";

/** Follows a node's successors, and theirs, to nodes that are alive or were never retired. `rows` groups `retired`. */
export function endsOfSuccession(
  retired: FactList,
  rows: IntRows,
  node: number,
  isAlive: (node: number) => boolean,
): number[] {
  const ends: number[] = [];
  const reached = new Set([node]);
  for (const at of reached) {
    if (at === NONE) continue;
    if (isAlive(at) || rows.sizeOf(at) === 0) ends.push(at);
    else for (const fact of itemsOf(rows, at)) reached.add(retired.values.data[fact]);
  }
  return ends;
}

/** The ids that no concept bears any more: those that a source retired, and those that a merge replaced. */
export class Retirements {
  private readonly rows: IntRows;

  constructor(
    private readonly facts: Facts,
    private readonly numbering: Numbering,
  ) {
    for (const node of numbering.mergedAway) facts.retired.push(node, NONE, 0);
    this.rows = positionsByKey(facts.ids.size, nodesOf(facts.retired));
  }

  /** The end of each chain of successors: a concept, or an id that this knowledge base lacks. */
  successors(node: number): ConceptId[] | undefined {
    if (!this.isRetired(node)) return undefined;
    const { conceptOf, leaders } = this.numbering;
    const ends = endsOfSuccession(this.facts.retired, this.rows, node, (each) => conceptOf[each] !== NONE);
    const bearers = new Set(ends.map((end) => (conceptOf[end] === NONE ? end : leaders[conceptOf[end]])));
    return [...bearers].map((bearer) => this.facts.ids.at(bearer));
  }

  *[Symbol.iterator](): Generator<[id: ConceptId, successors: ConceptId[]]> {
    for (let node = 0; node < this.rows.rowCount; node++) {
      const successors = this.successors(node);
      if (successors) yield [this.facts.ids.at(node), successors];
    }
  }

  count(): number {
    let count = 0;
    for (let node = 0; node < this.rows.rowCount; node++) if (this.isRetired(node)) count++;
    return count;
  }

  private isRetired(node: number): boolean {
    const { conceptOf, leaders } = this.numbering;
    return this.rows.sizeOf(node) > 0 && (conceptOf[node] === NONE || leaders[conceptOf[node]] !== node);
  }
}
