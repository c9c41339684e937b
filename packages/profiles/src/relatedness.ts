/**
 * Vectors whose cosine says how related two concepts are. Each joins, in equal parts, what the vocabulary says around
 * a concept and what sets the corpus passages that mention it apart from the rest. The design was chosen without any
 * rated pair: to put near-synonyms above concepts that only share abstracts, and those above concepts that share none.
 */
import { Accumulator, type DenseVector, denseDot, normalize, type SparseVector } from "@cuikit/vectors";
import { ConceptProfiles } from "./concept-profiles.js";
import type { Space } from "./space.js";

/** The weight of the dense vectors' cosine, beside 1 for that of the sparse ones. */
const DENSE_WEIGHT = 0.1;

export class RelatednessVectors {
  private readonly profiles: ConceptProfiles;
  private readonly sum = new Accumulator();
  private meanDirection?: DenseVector;

  constructor(private readonly space: Space) {
    this.profiles = new ConceptProfiles(space);
  }

  /** The space's features, and after them the dimensions of its word vectors. */
  vectorOf(concept: number): SparseVector {
    const { space, sum } = this;
    const usage = space.corpusProfiles.ofConcept(concept);
    sum.addVector(this.profiles.ofConcept(concept));
    if (usage) sum.addVector(usage);
    const vector = sum.take();
    const { indices, values } = vector;
    for (let i = 0; i < indices.length; i++) values[i] *= space.idf(indices[i]);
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
      joined.values[indices.length + i] = dense[i] * Math.sqrt(DENSE_WEIGHT);
    }
    return joined;
  }

  /** A concept's name or a stem. A dense dimension has none. */
  nameOf(feature: number): string | undefined {
    const { space } = this;
    if (feature >= space.size) return undefined;
    return space.isConcept(feature) ? space.kb.conceptAt(feature).name : space.nameOf(feature);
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
