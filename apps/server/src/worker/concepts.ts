import { MEASURES } from "@cuikit/annotator";
import { children, type KnowledgeBase, parents, resolveConcept, SEMANTIC_GROUPS } from "@cuikit/umls-core";
import { inField } from "../api/errors.js";
import type { Concept, Info } from "../api/responses.js";

/** The record of `cuikit kb lookup --json`. */
export function conceptRecord(kb: KnowledgeBase, idOrCode: string): Concept {
  const { index: _, ...concept } = inField("id", () => resolveConcept(kb, idOrCode)).concept;
  const { id } = concept;
  return {
    ...concept,
    terms: kb.terms(id),
    definitions: kb.definitions(id),
    parents: parents(kb, id),
    children: children(kb, id),
  };
}

export function infoRecord(kb: KnowledgeBase): Info {
  const { fingerprint, sources } = kb.info();
  return {
    knowledgeBase: { concepts: kb.size, sources: sources.map(({ name }) => name), fingerprint },
    measures: Array.from(MEASURES, ([name, { family, kind, citation }]) => ({ name, family, kind, citation })),
    semanticTypes: kb.semanticTypes().map(({ id, name, group }) => ({ id, name, group })),
    semanticGroups: SEMANTIC_GROUPS.map(({ abbreviation, name }) => ({ id: abbreviation, name })),
  };
}
