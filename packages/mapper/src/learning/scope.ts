/** Which kinds of concept a corpus labels. One that marks diseases says nothing about anatomy. */
import { type Concept, type KnowledgeBase, parents, pathsToRoot } from "@cuikit/umls-core";
import type { GoldLink } from "./gold.js";

/** A kind is labelled when it has this share of some label's distinct concepts. Stray links do not reach it. */
const MIN_SHARE = 0.02;

/** A concept's semantic types; failing those, its groups; failing those, the top of its hierarchy. */
function kindsOf(kb: KnowledgeBase, { id, semanticTypes, semanticGroups }: Concept): readonly string[] {
  if (semanticTypes.length > 0) return semanticTypes;
  if (semanticGroups.length > 0) return semanticGroups;
  const tops = [...pathsToRoot(kb, id, { limit: 8 })].map(
    (path) => path[Math.max(0, path.length - (path.length > 2 ? 2 : 1))],
  );
  return [...new Set(tops)];
}

export class Scope {
  /** For each labelled kind, the label that has most concepts of it. */
  private readonly kinds = new Map<string, { label: string; count: number }>();
  private readonly labels = new Map<number, string | undefined>();

  constructor(
    private readonly kb: KnowledgeBase,
    links: Iterable<GoldLink>,
  ) {
    const byLabel = new Map<string, Set<Concept["index"]>>();
    for (const { label = "", concepts } of links) {
      const own = byLabel.get(label) ?? new Set();
      byLabel.set(label, own);
      for (const { index } of concepts) own.add(index);
    }
    for (const [label, concepts] of byLabel) this.addLabel(label, concepts);
  }

  /** The label under which the corpus would mark the concept ("" where it has no labels), if it would at all. */
  labelOf(concept: Concept): string | undefined {
    const { kb, labels } = this;
    if (!labels.has(concept.index)) {
      // Necrosis is typed as a function of tissue, but lies under Pathologic Processes.
      const above =
        concept.semanticTypes.length > 0 ? parents(kb, concept.id).flatMap((id) => kb.concept(id) ?? []) : [];
      labels.set(concept.index, this.labelOfKind([concept]) ?? this.labelOfKind(above));
    }
    return labels.get(concept.index);
  }

  private labelOfKind(concepts: readonly Concept[]): string | undefined {
    const kinds = concepts
      .flatMap((concept) => kindsOf(this.kb, concept))
      .flatMap((kind) => this.kinds.get(kind) ?? []);
    return kinds.sort((a, b) => b.count - a.count)[0]?.label;
  }

  private addLabel(label: string, concepts: ReadonlySet<number>): void {
    const counts = new Map<string, number>();
    for (const index of concepts) {
      if (!this.labels.has(index)) this.labels.set(index, label);
      for (const kind of kindsOf(this.kb, this.kb.conceptAt(index))) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    }
    for (const [kind, count] of counts) {
      const isLabelled = count >= MIN_SHARE * concepts.size;
      if (isLabelled && count > (this.kinds.get(kind)?.count ?? 0)) this.kinds.set(kind, { label, count });
    }
  }
}
