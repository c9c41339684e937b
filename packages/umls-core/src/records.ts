import type { ClaimedCode } from "./codes.js";
import type { ConceptId, Definition, Relation, SemanticRelation, SourceDescription, Term } from "./knowledge-base.js";

/** A name of a concept. A concept exists once it has one. */
export interface TermRecord extends Term {
  readonly kind: "term";
  readonly id: ConceptId;
  /** From 0 to 7, and 0 by default. The first term with the highest preference names the concept. */
  readonly preference?: number;
}

/** One fact of a vocabulary. Facts come in any order, and may repeat. */
export type VocabularyRecord =
  | TermRecord
  | ({ readonly kind: "code"; readonly id: ConceptId } & ClaimedCode)
  /** A place in MeSH's trees, as `C08.730.162`. */
  | { readonly kind: "treeNumber"; readonly id: ConceptId; readonly treeNumber: string }
  | ({ readonly kind: "definition"; readonly id: ConceptId } & Definition)
  /** One direction of a hierarchy link is enough. */
  | ({ readonly kind: "relation"; readonly id: ConceptId } & Relation)
  | { readonly kind: "semanticType"; readonly id: ConceptId; readonly type: string; readonly source?: string }
  /** It counts only for a concept that gets no semantic type. */
  | { readonly kind: "semanticGroup"; readonly id: ConceptId; readonly group: string }
  /** Without a successor, the id was deleted. */
  | { readonly kind: "retired"; readonly id: ConceptId; readonly successor?: ConceptId }
  | ({ readonly kind: "source" } & SourceDescription)
  | NetworkTypeRecord
  | ({ readonly kind: "networkRelation" } & SemanticRelation);

/** What an imported Semantic Network says of a type. */
export interface NetworkTypeRecord {
  readonly kind: "networkType";
  readonly id: string;
  readonly abbreviation?: string;
  readonly name?: string;
  readonly group?: string;
  readonly definition?: string;
}

/** Records in batches, since an `await` for each is slow. */
export type RecordBatches = AsyncIterable<readonly VocabularyRecord[]> | Iterable<readonly VocabularyRecord[]>;

/** A vocabulary as a stream. Two concepts of one source are never merged with each other. */
export interface VocabularySource {
  /** For messages. */
  readonly name: string;
  /** The size on disk of what will be read, where it is known. */
  readonly bytes?: number;
  /** How much of `bytes` has been read. */
  bytesRead?(): number;
  records(): RecordBatches;
}
