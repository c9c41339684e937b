import { canonicalCode } from "../codes.js";
import type { ConceptId } from "../knowledge-base.js";
import type { VocabularyRecord, VocabularySource } from "../records.js";
import { findSemanticGroup, resolveSemanticType, semanticTypeId } from "../semantic-types.js";

/** A concept written out by hand. */
export interface ConceptInput {
  readonly id: ConceptId;
  /** The first is the preferred one. */
  readonly terms: readonly (string | { readonly text: string; readonly type?: string; readonly source?: string })[];
  readonly definition?: string;
  /** Ids or source codes. */
  readonly parents?: readonly string[];
  /** As `T047`, `dsyn` or by name. A semantic group is taken too. */
  readonly semanticTypes?: readonly string[];
  /** As `MSH:D003139`. */
  readonly codes?: readonly string[];
  /** The abbreviation of its vocabulary. */
  readonly source?: string;
}

function categoryRecord(id: ConceptId, text: string, source: string): VocabularyRecord {
  const type = semanticTypeId(text);
  const group = type ? undefined : findSemanticGroup(text)?.abbreviation;
  if (group) return { kind: "semanticGroup", id, group };
  return { kind: "semanticType", id, type: type ?? resolveSemanticType(text).id, source };
}

export function* conceptRecords(concept: ConceptInput, defaultSource: string): Generator<VocabularyRecord> {
  const { id, terms, definition, parents = [], semanticTypes = [], codes = [], source = defaultSource } = concept;
  for (const term of terms) {
    if (typeof term === "string") yield { kind: "term", id, text: term, source };
    else yield { kind: "term", id, text: term.text, type: term.type, source: term.source ?? source };
  }
  if (definition) yield { kind: "definition", id, text: definition, source };
  for (const parent of parents) yield { kind: "relation", id, concept: parent, type: "PAR", source };
  for (const type of semanticTypes) yield categoryRecord(id, type, source);
  for (const code of codes) yield { kind: "code", id, code: canonicalCode(code), claim: "shared" };
}

export const DEFAULT_SOURCE = "LOCAL";

/** Plain objects as a source, to merge with others. */
export function objectSource(concepts: Iterable<ConceptInput>, name = DEFAULT_SOURCE): VocabularySource {
  return {
    name,
    *records() {
      for (const concept of concepts) yield [...conceptRecords(concept, name)];
    },
  };
}
