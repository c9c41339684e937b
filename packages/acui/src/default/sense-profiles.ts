/** The profile of any sense: a concept of the knowledge base, a description in place, or a plain label. */
import { ConceptProfiles, type Space } from "@cuikit/profiles";
import type { Sense } from "@cuikit/text";
import type { Concept } from "@cuikit/umls-core";
import { Accumulator, largest, normalize, type SparseVector } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";
import { type KnownSense, knownSense } from "../senses.js";

export interface SenseProfile {
  readonly features: Int32Array;
  /** Of length 1. */
  readonly weights: Float32Array;
  /** Its projection onto the word vectors. */
  readonly dense: Float32Array;
  /** Its dot product with the mean text. */
  readonly baseline: number;
  /** Whether all that is known of the sense is a name, and perhaps its semantic types. */
  readonly thin: boolean;
  readonly semanticTypes: readonly string[];
  /** The concept behind it, if any. */
  readonly concept?: Concept;
  readonly name: string;
}

const CORPUS_WEIGHT = 0.6;
/** For a described sense, its name's own words against the concepts that the name and definition mention. */
const NAME_WEIGHT = 0.5;
const MAX_FEATURES = 700;
const CACHED_PROFILES = 6000;

/** What identifies a sense in a cache. */
export const senseKey = (sense: Sense): string => (typeof sense === "string" ? sense : JSON.stringify(sense));

export class SenseProfiles {
  private readonly concepts: ConceptProfiles;
  private readonly sum = new Accumulator();
  private readonly cache = new LRUCache<string, SenseProfile>({ max: CACHED_PROFILES });
  private readonly types = new Map<string, Float64Array>();

  constructor(private readonly space: Space) {
    this.concepts = new ConceptProfiles(space);
  }

  of(sense: Sense): SenseProfile {
    const key = senseKey(sense);
    let profile = this.cache.get(key);
    if (profile === undefined) {
      profile = this.build(knownSense(this.space, sense));
      this.cache.set(key, profile);
    }
    return profile;
  }

  /** The unit dense vector of a set of semantic types. */
  ofTypes(types: readonly string[]): Float64Array {
    const { wordVectors } = this.space;
    const sum = new Float64Array(wordVectors.dimensions);
    for (const type of types) {
      const vector = this.types.get(type) ?? wordVectors.project(this.concepts.ofType(type));
      this.types.set(type, vector);
      for (let i = 0; i < sum.length; i++) sum[i] += vector[i];
    }
    return normalize(sum);
  }

  private addConcept(concept: number, weight: number): void {
    this.sum.addVector(this.concepts.ofConcept(concept), weight);
    const fromCorpus = this.space.corpusProfiles.ofConcept(concept);
    if (fromCorpus) this.sum.addVector(fromCorpus, weight * CORPUS_WEIGHT);
  }

  /** Adds a text's own features, and the profiles of the concepts that it names. */
  private addText(text: string, weight: number): void {
    const vector = this.space.vectorOf(text);
    const named = vector.indices.filter((feature) => this.space.isConcept(feature));
    for (const concept of named) this.addConcept(concept, 1 / named.length);
    this.sum.addVector(vector, weight);
  }

  private build({ concept, name, definition, semanticTypes }: KnownSense): SenseProfile {
    if (concept) this.addConcept(concept.index, 1);
    else this.addText(name, NAME_WEIGHT);
    if (definition) this.addText(definition, 1);
    const thin = !definition && (concept === undefined || this.isBare(concept));
    return { ...this.compile(largest(this.sum.take(), MAX_FEATURES)), thin, semanticTypes, concept, name };
  }

  private isBare({ index }: Concept): boolean {
    const { definitions, parents } = this.space.index;
    return definitions.sizeOf(index) + parents.sizeOf(index) === 0;
  }

  private compile(vector: SparseVector): Pick<SenseProfile, "features" | "weights" | "dense" | "baseline"> {
    const { indices, values } = vector;
    const { mean } = this.space.index;
    normalize(values);
    let baseline = 0;
    for (let i = 0; i < indices.length; i++) if (indices[i] < mean.length) baseline += values[i] * mean[indices[i]];
    const dense = new Float32Array(this.space.wordVectors.project(vector));
    return { features: indices, weights: new Float32Array(values), dense, baseline };
  }
}
