import type { Label } from "../build/labels.js";
import type { Links } from "../build/links.js";
import type { ClaimedCode } from "../codes.js";
import type {
  ArraysInfo,
  Concept,
  ConceptEntry,
  ConceptId,
  Definition,
  KnowledgeBaseInfo,
  Relation,
  SemanticRelation,
  SemanticType,
  Term,
  VersionedArrays,
} from "../knowledge-base.js";

/** The version of the knowledge base file that this release writes. */
export const FORMAT_VERSION = 1;

export type Summary = Pick<KnowledgeBaseInfo, "fingerprint" | "counts" | "sources" | "notes">;

/** Where a knowledge base's content lies, addressed by concept number: in typed arrays or in a file. */
export interface Store {
  readonly size: number;
  summary(): Summary;
  /** -1 for an unknown id. */
  numberOf(id: ConceptId): number;
  concept(number: number): Concept;
  entries(): Iterable<ConceptEntry>;
  terms(number: number): Term[];
  definitions(number: number): Definition[];
  codes(number: number): ClaimedCode[];
  treeNumbers(number: number): string[];
  relations(number: number, accepts: (label: Label) => boolean): Relation[];
  labels(): readonly Label[];
  links(type: string): Links | undefined;
  /** The concepts that may have a term or a code with this key, in rising order. */
  candidates(key: string): number[];
  successors(id: ConceptId): ConceptId[] | undefined;
  semanticTypes(): readonly SemanticType[];
  semanticRelations(): readonly SemanticRelation[];
}

export type ArraysKind = "index" | "attachment" | "links";

/** Where indexes and attachments are kept beyond the life of a process. */
export interface Shelf {
  list(kind: ArraysKind): ArraysInfo[];
  read(kind: ArraysKind, name: string): VersionedArrays | undefined;
  /** Absent where the file is read-only. */
  write?(kind: ArraysKind, name: string, content: VersionedArrays): void;
}

export const termOf = (text: string, { source, type }: Label): Term =>
  type ? { text, source, type } : { text, source };

export function relationOf(concept: ConceptId, { source, type = "", attribute }: Label): Relation {
  return attribute ? { concept, type, attribute, source } : { concept, type, source };
}
