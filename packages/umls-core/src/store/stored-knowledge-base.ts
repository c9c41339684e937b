import { CuikitError } from "@cuikit/text";
import type { Arrays } from "@cuikit/vectors";
import { CODE_CLAIMS, canonicalCode } from "../codes.js";
import type {
  ArraysInfo,
  Concept,
  ConceptEntry,
  ConceptId,
  Definition,
  Edges,
  KnowledgeBase,
  KnowledgeBaseInfo,
  Relation,
  RelationFilter,
  SemanticRelation,
  SemanticType,
  Term,
  VersionedArrays,
} from "../knowledge-base.js";
import { edgesOf, passes } from "./edges.js";
import { codeKey, respelledKeys, termKey } from "./lookup.js";
import { FORMAT_VERSION, type Shelf, type Store } from "./store.js";

/** The most concepts in the cache. Each has two places there, so that finding it reads little memory. */
const CACHED = 1 << 17;

/** The indexes and attachments that are in memory, by name. It can be sent to a worker thread. */
export interface LoadedArrays {
  readonly index: Map<string, VersionedArrays>;
  readonly attachment: Map<string, VersionedArrays>;
}

export const byteLengthOf = (arrays: Arrays): number =>
  Object.values(arrays).reduce((sum, array) => sum + array.byteLength, 0);

/** A cached concept's lists are handed to every caller, so none may change them. */
function frozen(concept: Concept): Concept {
  for (const list of [concept.codes, concept.semanticTypes, concept.semanticGroups]) Object.freeze(list);
  return concept;
}

/** The one implementation of {@link KnowledgeBase}, over either kind of store. */
export class StoredKnowledgeBase implements KnowledgeBase {
  readonly size: number;
  private readonly recent: (Concept | undefined)[];
  private readonly numbers = new Map<ConceptId, number>();
  private types: readonly SemanticType[] | undefined;
  private network: readonly SemanticRelation[] | undefined;

  constructor(
    private readonly store: Store,
    private readonly shelf?: Shelf,
    protected readonly loaded: LoadedArrays = { index: new Map(), attachment: new Map() },
  ) {
    this.size = store.size;
    this.recent = new Array(Math.min(CACHED, this.size)).fill(undefined);
  }

  concept(id: ConceptId): Concept | undefined {
    const number = this.numberOf(id);
    return number < 0 ? undefined : this.conceptAt(number);
  }

  conceptAt(index: number): Concept {
    const cached = this.recent[index & (CACHED - 1)];
    return cached?.index === index ? cached : this.readConcept(index);
  }

  private readConcept(index: number): Concept {
    if (!(Number.isInteger(index) && index >= 0 && index < this.size))
      throw new RangeError(`There is no concept number ${index}.`);
    const { recent } = this;
    const place = index & (CACHED - 1);
    const second = recent[place ^ 1];
    if (second?.index === index) return second;
    const concept = frozen(this.store.concept(index));
    if (recent[place] !== undefined) recent[place ^ 1] = recent[place];
    recent[place] = concept;
    return concept;
  }

  entries(): Iterable<ConceptEntry> {
    return this.store.entries();
  }

  terms(id: ConceptId): readonly Term[] {
    return this.store.terms(this.require(id));
  }

  definitions(id: ConceptId): readonly Definition[] {
    return this.store.definitions(this.require(id));
  }

  treeNumbers(id: ConceptId): readonly string[] {
    return this.store.treeNumbers(this.require(id));
  }

  relations(id: ConceptId, filter: RelationFilter = {}): readonly Relation[] {
    return this.store.relations(this.require(id), (label) => passes(label, filter));
  }

  edges(filter: RelationFilter): Edges {
    return edgesOf(this.store, filter);
  }

  findByTerm(term: string): readonly Concept[] {
    const found = this.findByKey(termKey(term));
    if (found.length > 0) return found;
    const others = [...respelledKeys(term)].flatMap((key) => this.findByKey(key));
    return [...new Map(others.map((concept) => [concept.index, concept])).values()];
  }

  private findByKey(key: string): readonly Concept[] {
    return this.best(key, (number) => {
      const place = this.store.terms(number).findIndex(({ text }) => termKey(text) === key);
      return place < 0 ? -1 : Number(place === 0);
    });
  }

  findByCode(code: string): readonly Concept[] {
    const wanted = canonicalCode(code.trim().toUpperCase()).toUpperCase();
    const bare = code.trim().toUpperCase();
    const matches = (held: string): boolean => held === wanted || held === bare || held.endsWith(`:${bare}`);
    return this.best(codeKey(wanted), (number) => {
      const found = this.store.codes(number).find((held) => matches(held.code.toUpperCase()));
      return found ? CODE_CLAIMS.indexOf(found.claim) : -1;
    });
  }

  successors(id: ConceptId): readonly ConceptId[] | undefined {
    return this.store.successors(id);
  }

  semanticTypes(): readonly SemanticType[] {
    this.types ??= this.store.semanticTypes();
    return this.types;
  }

  semanticRelations(): readonly SemanticRelation[] {
    this.network ??= this.store.semanticRelations();
    return this.network;
  }

  index(name: string, version: number, build: () => Arrays): Arrays {
    let content = this.loaded.index.get(name);
    if (content?.version === version) return content.arrays;
    const isStored = this.shelf?.list("index").some((stored) => stored.name === name && stored.version === version);
    content = isStored ? this.shelf?.read("index", name) : undefined;
    if (!content) {
      content = { version, arrays: build() };
      this.shelf?.write?.("index", name, content);
    }
    this.loaded.index.set(name, content);
    return content.arrays;
  }

  attachment(name: string): VersionedArrays | undefined {
    const content = this.loaded.attachment.get(name) ?? this.shelf?.read("attachment", name);
    if (content) this.loaded.attachment.set(name, content);
    return content;
  }

  attach(name: string, version: number, arrays: Arrays): void {
    this.shelf?.write?.("attachment", name, { version, arrays });
    this.loaded.attachment.set(name, { version, arrays });
  }

  info(): KnowledgeBaseInfo {
    const inMemory = (kind: keyof LoadedArrays): ArraysInfo[] =>
      [...this.loaded[kind]].map(([name, { version, arrays }]) => ({ name, version, bytes: byteLengthOf(arrays) }));
    const list = (kind: keyof LoadedArrays): ArraysInfo[] => this.shelf?.list(kind) ?? inMemory(kind);
    return {
      formatVersion: FORMAT_VERSION,
      ...this.store.summary(),
      indexes: list("index"),
      attachments: list("attachment"),
    };
  }

  private numberOf(id: ConceptId): number {
    let number = this.numbers.get(id);
    if (number === undefined) {
      number = this.store.numberOf(id);
      if (this.numbers.size >= CACHED) this.numbers.clear();
      this.numbers.set(id, number);
    }
    return number;
  }

  private require(id: ConceptId): number {
    const number = this.numberOf(id);
    if (number >= 0) return number;
    throw new CuikitError("UNKNOWN_CONCEPT", `The knowledge base has no concept ${id}.`, {
      fix: "Check the id, or use another knowledge base.",
    });
  }

  /** The candidates for a key whose score is not negative, highest first. */
  private best(key: string, score: (number: number) => number): Concept[] {
    return this.store
      .candidates(key)
      .map((number) => ({ number, score: score(number) }))
      .filter(({ score }) => score >= 0)
      .sort((a, b) => b.score - a.score)
      .map(({ number }) => this.conceptAt(number));
  }
}
