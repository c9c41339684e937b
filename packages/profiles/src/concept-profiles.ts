/** What the texts about a concept are likely to hold: a weighted sum of what the vocabulary says around it. */
import { Accumulator, largest, norm, normalize, type SparseVector } from "@cuikit/vectors";
import { featureOf } from "./bags.js";
import { evenSample } from "./sample.js";
import type { Space } from "./space.js";

/** The weight of each part of a profile. Each part is first scaled to length 1. */
export interface ProfileWeights {
  definition: number;
  terms: number;
  parents: number;
  children: number;
  siblings: number;
  /** The concepts that its definition mentions. */
  mentioned: number;
  /** The concepts whose definitions mention it. */
  mentionedBy: number;
}

export const PROFILE_WEIGHTS: Readonly<ProfileWeights> = {
  definition: 1,
  terms: 1,
  parents: 0.5,
  children: 0.5,
  siblings: 0.5,
  mentioned: 0.5,
  mentionedBy: 0.7,
};

export class ConceptProfiles {
  private readonly sum = new Accumulator();
  private readonly part = new Accumulator();

  constructor(
    private readonly space: Space,
    private readonly weights: ProfileWeights = PROFILE_WEIGHTS,
  ) {}

  /** A concept's profile, of length 1. */
  ofConcept(concept: number): SparseVector {
    const { space, sum, weights } = this;
    const { terms, definitions, parents, children, mentionedBy } = space.index;
    space.addBag(sum, terms, concept, weights.terms);
    space.addBag(sum, definitions, concept, weights.definition);
    const above = evenSample(parents.row(concept), 100);
    const siblings = Int32Array.from([...above].flatMap((parent) => [...evenSample(children.row(parent), 100)]));
    const mentioned = definitions
      .row(concept)
      .map(featureOf)
      .filter((feature) => space.isConcept(feature));
    this.addNeighbours(concept, above, weights.parents);
    this.addNeighbours(concept, children.row(concept), weights.children);
    this.addNeighbours(concept, siblings, weights.siblings);
    this.addNeighbours(concept, mentioned, weights.mentioned, (other) => space.idf(other));
    this.addNeighbours(concept, mentionedBy.row(concept), weights.mentionedBy);
    const profile = largest(sum.take(), 1000);
    for (let i = 0; i < profile.values.length; i++) profile.values[i] **= 0.75;
    normalize(profile.values);
    return profile;
  }

  private addNeighbours(
    concept: number,
    neighbours: Int32Array,
    weight: number,
    share?: (other: number) => number,
  ): void {
    for (const other of evenSample(neighbours, 100)) {
      if (other !== concept) this.space.addDescription(this.part, other, share?.(other) ?? 1);
    }
    const part = this.part.take();
    if (part.indices.length > 0) this.sum.addVector(part, weight / norm(part));
  }
}
