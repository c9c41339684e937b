import { assemble, collect } from "./build/assemble.js";
import { Facts } from "./build/facts.js";
import type { KnowledgeBase } from "./knowledge-base.js";
import { type ConceptInput, conceptRecords, DEFAULT_SOURCE } from "./readers/objects.js";
import type { VocabularyRecord, VocabularySource } from "./records.js";
import { StoredKnowledgeBase } from "./store/stored-knowledge-base.js";

function inMemory(facts: Facts): KnowledgeBase {
  const steps = assemble(facts);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return new StoredKnowledgeBase(step.value);
}

/** Reads and merges vocabularies into a knowledge base in memory. */
export async function loadKnowledgeBase(
  sources: VocabularySource | readonly VocabularySource[],
): Promise<KnowledgeBase> {
  return inMemory(await collect([sources].flat()));
}

/**
 * A knowledge base in memory, from plain objects.
 *
 * @param more - Facts that the objects cannot state, such as other relations and retired ids.
 */
export function knowledgeBaseFrom(
  concepts: Iterable<ConceptInput>,
  more: readonly VocabularyRecord[] = [],
): KnowledgeBase {
  const facts = new Facts();
  facts.inputs.push(DEFAULT_SOURCE);
  for (const concept of concepts) facts.add([...conceptRecords(concept, DEFAULT_SOURCE)]);
  facts.add(more);
  return inMemory(facts);
}
