import type { SemanticRelation } from "@cuikit/umls-core";

/** The seven relations that link types closely, as a hierarchy does. */
const CORE = new Set([
  "isa",
  "conceptual_part_of",
  "consists_of",
  "contains",
  "ingredient_of",
  "part_of",
  "process_of",
]);

export interface LinkCount {
  readonly found: number;
  readonly possible: number;
}

/** The core or the non-core links of the Semantic Network, counted in either direction. */
export class Links {
  private readonly between = new Map<string, Map<string, number>>();
  private readonly totals = new Map<string, number>();

  constructor(relations: readonly SemanticRelation[], core: boolean) {
    for (const { from, relation, to } of relations) {
      if (CORE.has(relation) !== core) continue;
      this.add(from, to);
      if (from !== to) this.add(to, from);
    }
  }

  /** How many links `types` have with `others`, and how many in the whole network. */
  count(types: readonly string[], others: readonly string[]): LinkCount {
    let [found, possible] = [0, 0];
    for (const type of types) {
      possible += this.totals.get(type) ?? 0;
      for (const other of others) found += this.between.get(type)?.get(other) ?? 0;
    }
    return { found, possible };
  }

  private add(type: string, other: string): void {
    const counts = this.between.get(type) ?? new Map<string, number>();
    this.between.set(type, counts.set(other, (counts.get(other) ?? 0) + 1));
    this.totals.set(type, (this.totals.get(type) ?? 0) + 1);
  }
}
