import type { Arrays } from "@cuikit/vectors";

/** An opaque string: a CUI where the source has one, else its own id (`D003139`, `HP:0001945`). */
export type ConceptId = string;

export interface Concept {
  readonly id: ConceptId;
  /** Its number in this knowledge base, from 0. Compiled indexes hold these numbers in place of ids. */
  readonly index: number;
  /** The preferred term. */
  readonly name: string;
  /** Source codes, as `MSH:D005334`. */
  readonly codes: readonly string[];
  /** Semantic type ids, as `T184`. */
  readonly semanticTypes: readonly string[];
  /** Semantic group abbreviations, as `DISO`. */
  readonly semanticGroups: readonly string[];
}

export interface Term {
  readonly text: string;
  /** The abbreviation of its vocabulary, as `MSH`. */
  readonly source: string;
  /** Its term type in that vocabulary, as `MH` or `ET`. */
  readonly type?: string;
}

export interface Definition {
  readonly text: string;
  readonly source: string;
}

/** What `concept` is to the concept that was asked about: with `PAR`, its parent. */
export interface Relation {
  readonly concept: ConceptId;
  /** The UMLS's REL: `PAR`, `CHD`, `RB`, `RN`, `SIB`, `SY`, `RO` and so on. */
  readonly type: string;
  /** The UMLS's RELA, as `inverse_isa`. */
  readonly attribute?: string;
  readonly source: string;
}

/** Each list that is given narrows the relations to those that it names. */
export interface RelationFilter {
  readonly types?: readonly string[];
  readonly attributes?: readonly string[];
  readonly sources?: readonly string[];
}

/** Relations in bulk, as concept numbers: `to[i]` is related to `from[i]`. With `PAR`, it is the parent. */
export interface Edges {
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** A concept with all its text. */
export interface ConceptEntry extends Concept {
  readonly terms: readonly Term[];
  readonly definitions: readonly Definition[];
}

export interface SemanticType {
  /** As `T047`. */
  readonly id: string;
  /** As `dsyn`. */
  readonly abbreviation: string;
  readonly name: string;
  /** As `DISO`. */
  readonly group?: string;
  readonly definition?: string;
}

export interface SemanticGroup {
  /** As `DISO`. */
  readonly abbreviation: string;
  readonly name: string;
}

/** A link of the Semantic Network between two type ids, inherited ones included. */
export interface SemanticRelation {
  readonly from: string;
  /** As `isa` or `treats`. */
  readonly relation: string;
  readonly to: string;
}

/**
 * What a source is to a merge. A `vocabulary` leads. An `outline`, such as the starter, names, types and places
 * only the concepts that no vocabulary does. `additions`, such as a table, never rename a concept.
 */
export type SourceRole = "vocabulary" | "outline" | "additions";

export interface SourceDescription {
  /** Its abbreviation, as `MSH`. */
  readonly name: string;
  readonly title?: string;
  readonly version?: string;
  /** The default is `vocabulary`. */
  readonly role?: SourceRole;
}

export interface Counts {
  readonly concepts: number;
  readonly terms: number;
  readonly definitions: number;
  /** Each direction of a link counts once. */
  readonly relations: number;
}

export interface SourceInfo extends SourceDescription, Counts {}

/** An index or an attachment. */
export interface ArraysInfo {
  readonly name: string;
  readonly version: number;
  readonly bytes: number;
}

export interface KnowledgeBaseInfo {
  readonly formatVersion: number;
  /** A hash of the vocabulary's content and numbering, in memory as in a file. Indexes and attachments are not in it. */
  readonly fingerprint: string;
  readonly counts: Counts & { readonly retired: number };
  readonly sources: readonly SourceInfo[];
  /** What the import had to leave out, as sentences for the user. */
  readonly notes: readonly string[];
  readonly indexes: readonly ArraysInfo[];
  readonly attachments: readonly ArraysInfo[];
}

export interface VersionedArrays {
  readonly version: number;
  readonly arrays: Arrays;
}

/**
 * A vocabulary, read-only, in memory or in a file. A method that takes an id throws on one that it lacks, so a
 * typing error differs from missing evidence.
 */
export interface KnowledgeBase {
  /** The number of concepts. */
  readonly size: number;
  /** The concept with exactly this id. */
  concept(id: ConceptId): Concept | undefined;
  conceptAt(index: number): Concept;
  /** Every concept in order of `index`, streamed. */
  entries(): Iterable<ConceptEntry>;
  /** The preferred term comes first. */
  terms(id: ConceptId): readonly Term[];
  definitions(id: ConceptId): readonly Definition[];
  /** Its places in MeSH's trees, as `C08.730.162`, in order. */
  treeNumbers(id: ConceptId): readonly string[];
  relations(id: ConceptId, filter?: RelationFilter): readonly Relation[];
  /** Every relation that passes the filter, each pair once. Both directions of a hierarchy link exist. */
  edges(filter: RelationFilter): Edges;
  /**
   * The concepts that have this term, in any letter case and with or without accents, or failing that with other
   * apostrophes and hyphens. Those named by it come first.
   */
  findByTerm(term: string): readonly Concept[];
  /** The concepts that have this source code, given as `MSH:D005334` or `D005334`. Its owner comes first. */
  findByCode(code: string): readonly Concept[];
  /** The successors of a retired id, none for a deleted one, and `undefined` for an id that is not retired. */
  successors(id: ConceptId): readonly ConceptId[] | undefined;
  /** The Semantic Network's types. Their names are known even where no network was imported. */
  semanticTypes(): readonly SemanticType[];
  /** Empty where no Semantic Network was imported. */
  semanticRelations(): readonly SemanticRelation[];
  /**
   * A compiled index, read on first use and then kept. Where none is stored under this name and version,
   * `build` makes it. An index that is built while a file is being written is stored in the file.
   */
  index(name: string, version: number, build: () => Arrays): Arrays;
  /** Data that cannot be rebuilt from the vocabulary, such as corpus statistics, with the version it was stored in. */
  attachment(name: string): VersionedArrays | undefined;
  /** Sets an attachment. It is stored while a file is being written, and otherwise kept in memory only. */
  attach(name: string, version: number, arrays: Arrays): void;
  info(): KnowledgeBaseInfo;
}
