import { Mapper } from "@cuikit/mapper";
import { FormTable } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { type Accumulator, hashOf, type IntRows, type SparseVector, warm, withCapacity } from "@cuikit/vectors";
import { AnalysedText, type TokenRange } from "./analysed-text.js";
import { BagCounter, dampedCountOf, featureOf } from "./bags.js";
import { storedCorpus } from "./corpus.js";
import { CorpusProfiles } from "./corpus-profiles.js";
import { Corpus } from "./corpus-view.js";
import { contentStem } from "./features.js";
import { Passage } from "./passage.js";
import { SpaceIndex } from "./space-index.js";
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
  #passage?: Passage;
  private keys?: Int32Array;
  private lastText?: AnalysedText;
  private readonly counter = new BagCounter();
  private weights: Float64Array = new Float64Array(256);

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
    this.#index ??= new SpaceIndex(this.kb, () => this.mapper);
    return this.#index;
  }

  get wordVectors(): WordVectors {
    this.#wordVectors ??= new WordVectors(this);
    return this.#wordVectors;
  }

  /** The passage that was last entered, which all that look at one instance share. */
  get passage(): Passage {
    this.#passage ??= new Passage(this);
    return this.#passage;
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

  /** Readies the tables that are in use for a batch of texts with this many tokens. */
  warm(tokenCount: number): void {
    if (this.#index) warm(this.#index.idf, tokenCount);
    this.#wordVectors?.warm(tokenCount);
  }

  /** Makes an earlier analysis the one that is kept. */
  resume(analysed: AnalysedText): AnalysedText {
    this.lastText = analysed;
    return analysed;
  }

  /** The unit vector of a text, or of a range of its tokens. */
  vectorOf(text: string | AnalysedText, range?: TokenRange): SparseVector {
    const analysed = typeof text === "string" ? new AnalysedText(this, text) : text;
    analysed.count(this.counter, range ?? { from: 0, to: analysed.tokens.count });
    const bag = this.counter.drain().sort();
    const length = this.weigh(bag, 0, bag.length);
    const indices = new Int32Array(bag.length);
    const values = new Float64Array(bag.length);
    for (let i = 0; i < bag.length; i++) {
      indices[i] = featureOf(bag[i]);
      values[i] = this.weights[i] / length;
    }
    return { indices, values };
  }

  /** The weight of one entry of a bag, before scaling. */
  weightOf(entry: number): number {
    return dampedCountOf(entry) * this.idf(featureOf(entry));
  }

  /** Adds the unit vector of one of `bags`, times `weight`, to `sum`. */
  addBag(sum: Sum, { offsets, items }: IntRows, row: number, weight: number): void {
    this.addEntries(sum, items, offsets[row], offsets[row + 1], weight);
  }

  /** Adds the unit vectors of a concept's terms and of its definitions, each times its weight, to `sum`. */
  addDescription(sum: Sum, concept: number, ofTerms: number, ofDefinitions: number = ofTerms): void {
    const { descriptions } = this.index;
    const terms = descriptions.termsOf(concept);
    this.addEntries(sum, terms.data, 0, terms.length, ofTerms);
    const definitions = descriptions.definitionsOf(concept);
    this.addEntries(sum, definitions.data, 0, definitions.length, ofDefinitions);
  }

  private addEntries(sum: Sum, entries: Int32Array, from: number, to: number, weight: number): void {
    const scale = weight / this.weigh(entries, from, to);
    const { weights } = this;
    for (let i = from; i < to; i++) sum.add(featureOf(entries[i]), scale * weights[i - from]);
  }

  /** Puts the weights of some of a bag's entries in `weights`. Returns their length as a vector. */
  private weigh(entries: Int32Array, from: number, to: number): number {
    this.weights = withCapacity(this.weights, to - from);
    const { weights } = this;
    let squares = 0;
    for (let i = from; i < to; i++) {
      const weight = this.weightOf(entries[i]);
      weights[i - from] = weight;
      squares += weight * weight;
    }
    return Math.sqrt(squares);
  }
}
