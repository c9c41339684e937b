import type { ConceptId, KnowledgeBase, RelationFilter } from "./knowledge-base.js";

/** Which links make the hierarchy. */
export interface HierarchyOptions extends Omit<RelationFilter, "types"> {
  /** Follow `RB` and `RN` as well as `PAR` and `CHD`. */
  readonly broader?: boolean;
}

function related(kb: KnowledgeBase, id: ConceptId, types: string[], options: HierarchyOptions): ConceptId[] {
  const relations = kb.relations(id, { ...options, types: options.broader ? types : types.slice(0, 1) });
  return [...new Set(relations.map(({ concept }) => concept))];
}

export function parents(kb: KnowledgeBase, id: ConceptId, options: HierarchyOptions = {}): ConceptId[] {
  return related(kb, id, ["PAR", "RB"], options);
}

export function children(kb: KnowledgeBase, id: ConceptId, options: HierarchyOptions = {}): ConceptId[] {
  return related(kb, id, ["CHD", "RN"], options);
}

/** The other children of the concept's parents. */
export function siblings(kb: KnowledgeBase, id: ConceptId, options: HierarchyOptions = {}): ConceptId[] {
  const all = new Set(parents(kb, id, options).flatMap((parent) => children(kb, parent, options)));
  all.delete(id);
  return [...all];
}

/**
 * Paths from a concept up to a root, one at a time, each starting with the concept itself. No path repeats a
 * concept, so one that runs into a cycle ends where it would close it. The full UMLS has millions of paths for some
 * concepts: at most `limit` are given, 1,000 by default.
 */
export function* pathsToRoot(
  kb: KnowledgeBase,
  id: ConceptId,
  { limit = 1000, ...options }: HierarchyOptions & { readonly limit?: number } = {},
): Generator<ConceptId[]> {
  const known = new Map<ConceptId, ConceptId[]>();
  const onPath = new Set<ConceptId>();
  const stack: { id: ConceptId; untried: ConceptId[]; isEnd: boolean }[] = [];
  function enter(next: ConceptId): void {
    const above = known.get(next) ?? parents(kb, next, options);
    known.set(next, above);
    onPath.add(next);
    const untried = above.filter((parent) => !onPath.has(parent)).reverse();
    stack.push({ id: next, untried, isEnd: untried.length === 0 });
  }
  enter(id);
  for (let count = 0; stack.length > 0 && count < limit; ) {
    const top = stack[stack.length - 1];
    if (top.isEnd) {
      count++;
      yield [...onPath];
    }
    const next = top.untried.pop();
    if (next !== undefined) enter(next);
    else {
      onPath.delete(top.id);
      stack.pop();
    }
  }
}
