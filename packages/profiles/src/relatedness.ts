/**
 * Vectors whose cosine says how related two concepts are. Each joins what the vocabulary says around a concept with
 * what sets the corpus passages that mention it apart from the rest. The weights were chosen to tell concepts that
 * share abstracts outside the corpus from those that do not.
 */
import { Accumulator, type DenseVector, denseDot, normalize, type SparseVector } from "@cuikit/vectors";
import { ConceptProfiles, flattened } from "./concept-profiles.js";
import type { Space } from "./space.js";

export interface RelatednessWeights {
  /** Of the corpus passages, beside 1 for the profile. */
  usage: number;
  /** Of a concept as a feature, beside 1 for a stem. */
  concepts: number;
  /** Of the dense vectors' cosine, beside 1 for that of the sparse ones. */
  dense: number;
}

const WEIGHTS: Readonly<RelatednessWeights> = { usage: 1.5, concepts: 2, dense: 0.1 };
const MAX_PASSAGES = 200;
const MAX_FEATURES = 1000;
/** A feature counts by how far it exceeds this many times its mean over the corpus. */
const BACKGROUND = 2;

export class RelatednessVectors {
  private readonly profiles: ConceptProfiles;
  private readonly sum = new Accumulator();
  private meanDirection?: DenseVector;

  constructor(
    private readonly space: Space,
    private readonly weights: RelatednessWeights = WEIGHTS,
  ) {
    this.profiles = new ConceptProfiles(space);
  }

  /** The space's features, and after them the dimensions of its word vectors. */
  vectorOf(concept: number): SparseVector {
    const { space, sum, weights } = this;
    const usage = this.usageOf(concept);
    sum.addVector(this.profiles.ofConcept(concept));
    if (usage) sum.addVector(usage, weights.usage);
    const vector = sum.take();
    const { indices, values } = vector;
    for (let i = 0; i < indices.length; i++) {
      values[i] *= space.idf(indices[i]) * (space.isConcept(indices[i]) ? weights.concepts : 1);
    }
    normalize(values);
    const dense = this.denseOf(vector);
    const joined = {
      indices: new Int32Array(indices.length + dense.length),
      values: new Float64Array(indices.length + dense.length),
    };
    joined.indices.set(indices);
    joined.values.set(values);
    for (let i = 0; i < dense.length; i++) {
      joined.indices[indices.length + i] = space.size + i;
      joined.values[indices.length + i] = dense[i] * Math.sqrt(weights.dense);
    }
    return joined;
  }

  /** A concept's name or a stem. A dense dimension has none. */
  nameOf(feature: number): string | undefined {
    const { space } = this;
    if (feature >= space.size) return undefined;
    return space.isConcept(feature) ? space.kb.conceptAt(feature).name : space.nameOf(feature);
  }

  private usageOf(concept: number): SparseVector | undefined {
    const { corpus, index } = this.space;
    if (corpus === undefined) return undefined;
    const { indices, values } = corpus.centroid(corpus.passagesWith(concept), MAX_PASSAGES);
    for (let i = 0; i < indices.length; i++) {
      this.sum.add(indices[i], Math.max(0, values[i] - BACKGROUND * index.mean[indices[i]]));
    }
    return flattened(this.sum.take(), MAX_FEATURES);
  }

  /** The unit projection, less the direction that all texts share. */
  private denseOf(vector: SparseVector): DenseVector {
    const { wordVectors } = this.space;
    const dense = wordVectors.project(vector);
    this.meanDirection ??= normalize(wordVectors.projectMean().slice());
    const mean = this.meanDirection;
    const shared = denseDot(dense, mean);
    return normalize(dense.map((value, i) => value - shared * mean[i]));
  }
}
