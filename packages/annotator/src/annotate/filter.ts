import { type ConceptFilter, conceptTest } from "@cuikit/mapper";
import { expandSemanticTypes, type KnowledgeBase } from "@cuikit/umls-core";
import type { Identity } from "./ranking.js";

/** The user's filters, for senses that the knowledge base may lack. Those have semantic types, but no source. */
export function identityFilter(kb: KnowledgeBase, filter: ConceptFilter): (identity: Identity) => boolean {
  const test = conceptTest(kb, filter);
  if (test === undefined) return () => true;
  const wanted = [filter.semanticTypes, filter.semanticGroups].flatMap((names) =>
    names?.length ? [new Set(expandSemanticTypes(names))] : [],
  );
  return ({ id, semanticTypes }) => {
    const concept = kb.concept(id);
    if (concept) return test(concept.index);
    return !filter.sources?.length && wanted.every((types) => semanticTypes.some((type) => types.has(type)));
  };
}
