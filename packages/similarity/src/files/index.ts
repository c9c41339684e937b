import { loadKnowledgeBase } from "@cuikit/umls-core";
import { type OpenVocabularyOptions, openVocabulary } from "@cuikit/umls-core/files";
import { type HierarchyOptions, Taxonomy } from "../taxonomy.js";

export interface LoadOptions extends Omit<HierarchyOptions, "sources">, OpenVocabularyOptions {}

/**
 * Reads vocabularies into memory: a UMLS release in RRF (its folder), OBO, MeSH XML or ASCII, or a table.
 * Files may be gzipped. The taxonomy's `knowledgeBase` holds their terms and definitions.
 */
export async function loadTaxonomy(paths: string | readonly string[], options: LoadOptions = {}): Promise<Taxonomy> {
  const kb = await loadKnowledgeBase([paths].flat().map((path) => openVocabulary(path, options)));
  return Taxonomy.fromKnowledgeBase(kb, { relations: options.relations, attributes: options.attributes });
}
