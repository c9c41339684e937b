import { Accumulator, norm, type SparseVector } from "@cuikit/vectors";
import { ConceptProfiles } from "./concept-profiles.js";
import type { Space } from "./space.js";

/** Vectors whose cosine is the relatedness of two concepts. */
export class RelatednessVectors {
  private readonly profiles: ConceptProfiles;
  private readonly sum = new Accumulator();

  constructor(private readonly space: Space) {
    this.profiles = new ConceptProfiles(space);
  }

  vectorOf(concept: number): SparseVector {
    const { corpus } = this.space;
    this.sum.addVector(this.profiles.ofConcept(concept));
    const usage = corpus?.centroid(corpus.passagesWith(concept));
    if (usage?.indices.length) this.sum.addVector(usage, 0.5 / norm(usage));
    return this.sum.take();
  }

  /** A concept's name or a stem. */
  nameOf(feature: number): string | undefined {
    const { space } = this;
    return space.isConcept(feature) ? space.kb.conceptAt(feature).name : space.nameOf(feature);
  }
}
