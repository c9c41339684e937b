import type { KnowledgeBase } from "@cuikit/umls-core";

const BROAD_VOCABULARY = 5000;

/**
 * Whether a vocabulary is large enough for what it lacks, and how it uses a word, to be evidence. A smaller one was
 * chosen for a purpose, and means every word that it lists.
 */
export const isBroad = (kb: KnowledgeBase): boolean => kb.size >= BROAD_VOCABULARY;
