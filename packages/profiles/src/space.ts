import { Mapper } from "@cuikit/mapper";
import { FormTable } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Accumulator, hashOf, type IntRows, type SparseVector } from "@cuikit/vectors";
import { AnalysedText, type TokenRange } from "./analysed-text.js";
import { BagCounter, dampedCountOf, featureOf } from "./bags.js";
import { storedCorpus } from "./corpus.js";
import { CorpusProfiles } from "./corpus-profiles.js";
import { Corpus } from "./corpus-view.js";
import { contentStem } from "./features.js";
import { type SpaceIndex, spaceIndex } from "./space-index.js";
import { WordVectors } from "./word-vectors.js";

/** Where vectors are added up. */
type Sum = Pick<Accumulator, "add">;

/** Stems that the knowledge base has never seen are hashed into this many further features. */
const UNSEEN_FEATURES = 2 ** 21;
const bucketOf = (name: string): number => (hashOf(name) >>> 0) % UNSEEN_FEATURES;

const spaces = new WeakMap<KnowledgeBase, Space>();

/**
 * The one vector space of a knowledge base's concepts and of all texts. A feature is a concept (numbered as in
 * the knowledge base) or a stem. Its weight is (1 + ln count) × idf, and vectors are scaled to length 1.
 * Every part is loaded on first use.
 */
export class Space {
  readonly stemFeatures: FormTable = new FormTable((form) => {
    const stem = contentStem(form);
    return stem === undefined ? -1 : this.featureOfStem(stem);
  });
  #mapper?: Mapper;
  #index?: SpaceIndex;
  #wordVectors?: WordVectors;
  #corpusProfiles?: CorpusProfiles;
  #corpus?: Corpus;
  private keys?: Int32Array;
  private lastText?: AnalysedText;
  private readonly counter = new BagCounter();

  static of(kb: KnowledgeBase): Space {
    const space = spaces.get(kb) ?? new Space(kb);
    spaces.set(kb, space);
    return space;
  }

  private constructor(readonly kb: KnowledgeBase) {}

  get mapper(): Mapper {
    this.#mapper ??= new Mapper(this.kb);
    return this.#mapper;
  }

  get index(): SpaceIndex {
    this.#index ??= spaceIndex(this.kb, () => this.mapper);
    return this.#index;
  }

  get wordVectors(): WordVectors {
    this.#wordVectors ??= new WordVectors(this);
    return this.#wordVectors;
  }

  get corpusProfiles(): CorpusProfiles {
    this.#corpusProfiles ??= new CorpusProfiles(this);
    return this.#corpusProfiles;
  }

  /** `undefined` where the knowledge base was built without a corpus. */
  get corpus(): Corpus | undefined {
    const stored = this.#corpus ? undefined : storedCorpus(this.kb);
    if (stored) this.#corpus = new Corpus(this, stored);
    return this.#corpus;
  }

  /** The number of features that the knowledge base knows. Unseen stems are numbered from here. */
  get size(): number {
    return this.index.idf.length;
  }

  /** Every feature, seen or unseen, is below this. */
  get featureLimit(): number {
    return this.size + UNSEEN_FEATURES;
  }

  featureOfStem(stem: string): number {
    const id = this.index.stems.idOf(stem);
    return id >= 0 ? this.kb.size + id : this.size + bucketOf(stem);
  }

  isConcept(feature: number): boolean {
    return feature < this.kb.size;
  }

  /** A known feature's concept id or stem. */
  nameOf(feature: number): string {
    return this.isConcept(feature) ? this.kb.conceptAt(feature).id : this.index.stems.at(feature - this.kb.size);
  }

  /** A number below 2²² that a feature has in every knowledge base. Stored models name features by it. */
  keyOf(feature: number): number {
    if (feature >= this.size) return feature - this.size;
    this.keys ??= new Int32Array(this.size);
    this.keys[feature] ||= bucketOf(this.nameOf(feature)) + (this.isConcept(feature) ? UNSEEN_FEATURES : 0);
    return this.keys[feature];
  }

  idf(feature: number): number {
    const { idf } = this.index;
    return feature < idf.length ? idf[feature] : Math.log(this.kb.size + 2);
  }

  /** The analysis of a text. The last one is kept, so the mentions of a document share it. */
  analyse(text: string): AnalysedText {
    if (this.lastText?.text !== text) this.lastText = new AnalysedText(this, text);
    return this.lastText;
  }

  /** The unit vector of a text, or of a range of its tokens. */
  vectorOf(text: string | AnalysedText, range?: TokenRange): SparseVector {
    const analysed = typeof text === "string" ? new AnalysedText(this, text) : text;
    analysed.count(this.counter, range ?? { from: 0, to: analysed.tokens.count });
    const bag = this.counter.drain().sort();
    const length = this.lengthOf(bag, 0, bag.length);
    const values = new Float64Array(bag.length);
    for (let i = 0; i < bag.length; i++) values[i] = this.weightOf(bag[i]) / length;
    return { indices: bag.map(featureOf), values };
  }

  /** The weight of one entry of a bag, before scaling. */
  weightOf(entry: number): number {
    return dampedCountOf(entry) * this.idf(featureOf(entry));
  }

  /** Adds the unit vector of one of `bags`, times `weight`, to `sum`. */
  addBag(sum: Sum, { offsets, items }: IntRows, row: number, weight: number): void {
    const scale = weight / this.lengthOf(items, offsets[row], offsets[row + 1]);
    for (let i = offsets[row]; i < offsets[row + 1]; i++) sum.add(featureOf(items[i]), scale * this.weightOf(items[i]));
  }

  /** Adds the unit vectors of a concept's terms and of its definitions, each times `weight`, to `sum`. */
  addDescription(sum: Sum, concept: number, weight: number): void {
    this.addBag(sum, this.index.terms, concept, weight);
    this.addBag(sum, this.index.definitions, concept, weight);
  }

  private lengthOf(entries: Int32Array, from: number, to: number): number {
    let squares = 0;
    for (let i = from; i < to; i++) squares += this.weightOf(entries[i]) ** 2;
    return Math.sqrt(squares);
  }
}
