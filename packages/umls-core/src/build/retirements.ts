import type { IntRows } from "@cuikit/vectors";
import type { ConceptId } from "../knowledge-base.js";
import { type Facts, NONE } from "./facts.js";
import type { Numbering } from "./merge.js";
import { itemsOf, nodesOf, positionsByKey } from "./rows.js";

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
    const ends = new Set<number>();
    const reached = new Set([node]);
    for (const at of reached) {
      if (conceptOf[at] !== NONE) ends.add(leaders[conceptOf[at]]);
      else if (this.rows.sizeOf(at) === 0) ends.add(at);
      else for (const fact of itemsOf(this.rows, at)) reached.add(this.facts.retired.values.data[fact]);
      reached.delete(NONE);
    }
    return [...ends].map((end) => this.facts.ids.at(end));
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
