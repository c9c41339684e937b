import { CuikitError } from "@cuikit/text";
import type { ConceptId, KnowledgeBase } from "@cuikit/umls-core";

/** Concepts numbered from 0. Measures work on the numbers; ids appear only in their arguments and results. */
export interface Concepts {
  readonly size: number;
  /** -1 for an unknown id. */
  find(id: ConceptId): number;
  idAt(concept: number): ConceptId;
}

/** The number of `id`. An unknown id is an error, so that a typing error differs from missing evidence. */
export function numberOf(concepts: Concepts, id: ConceptId): number {
  const concept = concepts.find(id);
  if (concept >= 0) return concept;
  throw new CuikitError("UNKNOWN_CONCEPT", `There is no concept with the id "${id}".`, {
    fix: "Check the id, or look a term or source code up first.",
  });
}

export function conceptsFromMap(numbers: ReadonlyMap<ConceptId, number>): Concepts {
  const ids = [...numbers.keys()];
  return { size: ids.length, find: (id) => numbers.get(id) ?? -1, idAt: (concept) => ids[concept] };
}

const MAX_REMEMBERED_IDS = 1 << 20;

/** A knowledge base's own numbering. Only the ids that are asked for are read. */
export function conceptsOf(kb: KnowledgeBase): Concepts {
  const numbers = new Map<ConceptId, number>();
  const read = (id: ConceptId): number => {
    const concept = kb.concept(id)?.index ?? -1;
    if (numbers.size === MAX_REMEMBERED_IDS) numbers.clear();
    numbers.set(id, concept);
    return concept;
  };
  return { size: kb.size, find: (id) => numbers.get(id) ?? read(id), idAt: (concept) => kb.conceptAt(concept).id };
}

/** `concepts` and one more, which takes the next number. */
export function withExtraConcept(concepts: Concepts, extra: ConceptId): Concepts {
  if (concepts.find(extra) >= 0) {
    throw new CuikitError("BAD_OPTION", `The id "${extra}" is taken.`, { fix: "Give the virtual root another id." });
  }
  const last = concepts.size;
  return {
    size: last + 1,
    find: (id) => (id === extra ? last : concepts.find(id)),
    idAt: (concept) => (concept === last ? extra : concepts.idAt(concept)),
  };
}
