/** The profile of any sense: a concept of the knowledge base, a description in place, or a plain label. */
import { ConceptProfiles, type Space } from "@cuikit/profiles";
import { NONE, type Sense, senseId } from "@cuikit/text";
import type { Concept } from "@cuikit/umls-core";
import { denseDot, HashedSum, largest, normalize, type SparseVector } from "@cuikit/vectors";
import { type KnownSense, knownSense } from "../senses.js";
import { shortened } from "./short-vectors.js";

/** A sense made ready for scoring against one word. The word itself is left out, as it fits all its senses. */
export interface SenseProfile {
  /** In no order. */
  readonly features: Int32Array;
  /** Of length `UNIT`. */
  readonly weights: Int16Array;
  /** The score of the mean text, which is subtracted so that general profiles do not always win. */
  readonly baseline: number;
  /** Its projection onto the word vectors, of length `UNIT`. */
  readonly dense: Int16Array;
  readonly denseBaseline: number;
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
/** When the profiles in memory have grown to about this many bytes, all are dropped. */
const CACHE_BYTES = 160e6;
const OBJECT_BYTES = 800;

export class SenseProfiles {
  private readonly concepts: ConceptProfiles;
  private readonly sum = new HashedSum();
  /** By the word's features, and then by sense. */
  private readonly cache = new Map<number | string, Map<string, SenseProfile>>();
  private cachedBytes = 0;

  constructor(private readonly space: Space) {
    this.concepts = new ConceptProfiles(space);
  }

  /** Each sense's profile without the features in `mask`, and `undefined` for "none of these". */
  of(senses: readonly Sense[], mask: readonly number[]): (SenseProfile | undefined)[] {
    const known = this.cacheFor(mask);
    return senses.map((sense) => {
      if (senseId(sense) === NONE) return undefined;
      const key = typeof sense === "string" ? sense : JSON.stringify(sense);
      let profile = known.get(key);
      if (profile === undefined) {
        profile = this.build(knownSense(this.space, sense), mask);
        known.set(key, profile);
        this.cachedBytes += OBJECT_BYTES + profile.features.buffer.byteLength;
      }
      return profile;
    });
  }

  private cacheFor(mask: readonly number[]): Map<string, SenseProfile> {
    if (this.cachedBytes > CACHE_BYTES) {
      this.cache.clear();
      this.cachedBytes = 0;
    }
    const key = mask.length === 1 ? mask[0] : mask.join();
    let known = this.cache.get(key);
    if (known === undefined) {
      known = new Map();
      this.cache.set(key, known);
    }
    return known;
  }

  private addConcept(concept: number, weight: number): void {
    this.concepts.addConcept(this.sum, concept, weight);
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

  private build({ concept, name, definition, semanticTypes }: KnownSense, mask: readonly number[]): SenseProfile {
    if (concept) this.addConcept(concept.index, 1);
    else this.addText(name, NAME_WEIGHT);
    if (definition) this.addText(definition, 1);
    const { indices, values } = largest(this.sum.drain(), MAX_FEATURES);
    for (const feature of mask) {
      const place = indices.indexOf(feature);
      if (place >= 0) values[place] = 0;
    }
    const { wordVectors } = this.space;
    const dense = normalize(wordVectors.project({ indices, values: normalize(values) }));
    const buffer = new ArrayBuffer(6 * indices.length + 2 * dense.length);
    const features = new Int32Array(buffer, 0, indices.length);
    features.set(indices);
    return {
      features,
      weights: shortened(values, new Int16Array(buffer, 4 * indices.length, indices.length)),
      baseline: this.scoreOfMean({ indices, values }),
      dense: shortened(dense, new Int16Array(buffer, 6 * indices.length)),
      denseBaseline: denseDot(dense, wordVectors.projectMean()),
      thin: !definition && (concept === undefined || this.isBare(concept)),
      semanticTypes,
      concept,
      name,
    };
  }

  private isBare({ index }: Concept): boolean {
    const { descriptions, parents } = this.space.index;
    return !descriptions.isDefined(index) && parents.isEmpty(index);
  }

  private scoreOfMean({ indices, values }: SparseVector): number {
    const { mean } = this.space.index;
    let score = 0;
    for (let i = 0; i < indices.length; i++) if (indices[i] < mean.length) score += values[i] * mean[indices[i]];
    return score;
  }
}
