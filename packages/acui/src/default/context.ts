/**
 * The context of a target as one sparse and one dense vector, each a weighted sum of several windows. What depends
 * only on the passage is kept from one of its mentions to the next.
 */
import type { Passage, Space, Target, TokenRange } from "@cuikit/profiles";
import { denseDot, withCapacity } from "@cuikit/vectors";
import type { SenseProfile } from "./sense-profiles.js";
import { shortDot, UNIT } from "./short-vectors.js";

/** The weight of each window's cosine in a sense's logit. */
export interface WindowWeights {
  readonly passage: number;
  readonly sentence: number;
  /** About ten words on each side. */
  readonly near: number;
  readonly densePassage: number;
  /** Two tokens on each side. */
  readonly denseAdjacent: number;
}

const ADJACENT = 2;
/** Where the target is all that a passage has word vectors for, rounding leaves up to this share of its squares. */
const ROUNDING = 1e-7;

const scaleTo = (length: number, squares: number): number => (squares > 1e-9 ? length / Math.sqrt(squares) : 0);

export class Context {
  private readonly passage: Passage;
  /** The sparse vector, by place in the passage. */
  private sparse: Float64Array = new Float64Array(64);
  private readonly dense: Float64Array;
  /** The passage's dense vector alone, and what brings it to length 1. */
  private readonly densePassage: Float64Array;
  private densePassageScale = 0;
  /** The summed weights of the windows that hold anything: what multiplies a sense's baselines. */
  private sparseWeight = 0;
  private denseWeight = 0;

  constructor(
    private readonly space: Space,
    private readonly weights: WindowWeights,
  ) {
    this.passage = space.passage;
    this.dense = new Float64Array(space.wordVectors.dimensions);
    this.densePassage = new Float64Array(space.wordVectors.dimensions);
  }

  /** Makes this the context of `target`, without the features in `mask`. */
  read(target: Target, mask: readonly number[]): void {
    const { passage, weights } = this;
    passage.enter(target.text, target.passage);
    const masked: number[] = [];
    for (const feature of mask) {
      const place = passage.vector.placeOf(feature);
      if (place >= 0) masked.push(place);
    }
    this.readPassage(masked);
    this.readDense(target, masked);
    this.addWindow(target.sentence, masked, weights.sentence);
    this.addWindow(target.near, masked, weights.near);
  }

  /** How much better the context fits a profile than the mean text does. */
  score(profile: SenseProfile): number {
    const sparse = this.sparseDot(profile) - this.sparseWeight * profile.baseline;
    return sparse + shortDot(profile.dense, this.dense) - this.denseWeight * profile.denseBaseline;
  }

  /** The cosine of the passage and a dense vector of length `UNIT`. */
  passageCosine(vector: Int16Array): number {
    return shortDot(vector, this.densePassage) * this.densePassageScale;
  }

  /** The sparse vector. */
  entries(): [feature: number, value: number][] {
    const { indices, size } = this.passage.vector;
    return Array.from({ length: size }, (_, place) => [indices[place], this.sparse[place]]);
  }

  private sparseDot({ features, weights }: SenseProfile): number {
    return this.passage.vector.dotByPlace(features, weights, this.sparse) / UNIT;
  }

  private readPassage(masked: readonly number[]): void {
    const { values, size } = this.passage.vector;
    let { squares } = this.passage;
    for (const place of masked) squares -= values[place] * values[place];
    const scale = scaleTo(this.weights.passage, squares);
    this.sparse = withCapacity(this.sparse, size);
    const { sparse } = this;
    for (let place = 0; place < size; place++) sparse[place] = scale * values[place];
    for (const place of masked) sparse[place] = 0;
    this.sparseWeight = scale > 0 ? this.weights.passage : 0;
  }

  private addWindow({ from, to }: TokenRange, masked: readonly number[], weight: number): void {
    const { passage, sparse } = this;
    const scale = scaleTo(weight, passage.readWindow(from, to, masked));
    const { window, windowWeights } = passage;
    for (let i = 0; i < window.length; i++) sparse[window.data[i]] += scale * windowWeights[i];
    if (scale > 0) this.sparseWeight += weight;
  }

  private readDense({ from, to }: TokenRange, masked: readonly number[]): void {
    const { passage, dense, densePassage, weights } = this;
    const { wordVectors } = this.space;
    const { indices, values } = passage.vector;
    densePassage.set(passage.projected);
    for (const place of masked) wordVectors.addFeature(densePassage, indices[place], -values[place]);
    const squares = denseDot(densePassage, densePassage);
    this.densePassageScale = squares > ROUNDING * passage.squares ? scaleTo(1, squares) : 0;
    this.denseWeight = this.densePassageScale > 0 ? weights.densePassage : 0;

    passage.readWindow(from - ADJACENT, to + ADJACENT, masked);
    const { window, windowWeights } = passage;
    dense.fill(0);
    for (let i = 0; i < window.length; i++) wordVectors.addFeature(dense, indices[window.data[i]], windowWeights[i]);
    const ofAdjacent = scaleTo(weights.denseAdjacent, denseDot(dense, dense));
    const ofPassage = weights.densePassage * this.densePassageScale;
    for (let i = 0; i < dense.length; i++) dense[i] = ofAdjacent * dense[i] + ofPassage * densePassage[i];
  }
}
