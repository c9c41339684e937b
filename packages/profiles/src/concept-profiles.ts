/** What the texts about a concept are likely to hold: a weighted sum of what the vocabulary and corpus say of it. */
import { denseDot, HashedSum, IntList, largest, normalize, type SparseVector } from "@cuikit/vectors";
import { featureOf } from "./bags.js";
import { evenSample, MAX_NEIGHBOURS } from "./sample.js";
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

const MAX_FEATURES = 1000;
const MAX_CONCEPTS_OF_TYPE = 500;

/** The `count` strongest features with weights to the power 0.75, so that no few of them decide alone. Length 1. */
export function flattened(vector: SparseVector, count: number): SparseVector {
  const profile = largest(vector, count);
  const { values } = profile;
  for (let i = 0; i < values.length; i++) values[i] = Math.sqrt(values[i] * Math.sqrt(values[i]));
  normalize(values);
  return profile;
}

export class ConceptProfiles {
  private readonly sum = new HashedSum();
  private readonly part = new HashedSum();
  private readonly siblings = new IntList();

  constructor(
    private readonly space: Space,
    private readonly weights: ProfileWeights = PROFILE_WEIGHTS,
  ) {}

  /** A concept's profile from the vocabulary alone, of length 1. */
  ofConcept(concept: number): SparseVector {
    this.gather(concept);
    return flattened(this.sum.take(), MAX_FEATURES);
  }

  /** Adds a concept's profile, times `weight`, to `sum`. It is quicker than `ofConcept`, which has to sort. */
  addConcept(sum: HashedSum, concept: number, weight: number): void {
    this.gather(concept);
    sum.addVector(flattened(this.sum.drain(), MAX_FEATURES), weight);
  }

  /** The profile of a semantic type, given by id, from the descriptions of its concepts. Empty where it has none. */
  ofType(type: string): SparseVector {
    const { typeIds, conceptsOfType } = this.space.index;
    const number = typeIds.idOf(type);
    const concepts = number < 0 ? [] : evenSample(conceptsOfType.row(number), MAX_CONCEPTS_OF_TYPE);
    for (const concept of concepts) this.space.addDescription(this.sum, concept, 1);
    return flattened(this.sum.take(), MAX_FEATURES);
  }

  private gather(concept: number): void {
    const { space, sum, weights } = this;
    const { descriptions, parents, children, mentionedBy } = space.index;
    space.addDescription(sum, concept, weights.terms, weights.definition);
    const above = parents.row(concept);
    const mentioned = descriptions
      .definitionsOf(concept)
      .toArray()
      .map(featureOf)
      .filter((feature) => space.isConcept(feature));
    this.addNeighbours(concept, above, weights.parents);
    this.addNeighbours(concept, children.row(concept), weights.children);
    this.addNeighbours(concept, this.childrenOf(above), weights.siblings);
    this.addNeighbours(concept, mentioned, weights.mentioned, (other) => space.idf(other));
    this.addNeighbours(concept, mentionedBy.row(concept), weights.mentionedBy);
  }

  private childrenOf(parents: Int32Array): Int32Array {
    const { siblings } = this;
    siblings.length = 0;
    for (const parent of parents) this.space.index.children.read(parent, siblings);
    return siblings.data.subarray(0, siblings.length);
  }

  private addNeighbours(
    concept: number,
    neighbours: Int32Array,
    weight: number,
    share?: (other: number) => number,
  ): void {
    if (weight === 0 || neighbours.length === 0) return;
    for (const other of evenSample(neighbours, MAX_NEIGHBOURS)) {
      if (other !== concept) this.space.addDescription(this.part, other, share?.(other) ?? 1);
    }
    const part = this.part.drain();
    const squares = denseDot(part.values, part.values);
    if (squares > 0) this.sum.addVector(part, weight / Math.sqrt(squares));
  }
}
