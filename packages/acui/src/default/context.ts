/**
 * The context of a target as one sparse and one dense vector, each a weighted sum of several windows. The sparse
 * one is spread over an array of all features, so scoring a profile is one pass over the profile. What depends
 * only on the passage is kept from one of its mentions to the next.
 */
import { type AnalysedText, BagCounter, featureOf, type Space, type Target, type TokenRange } from "@cuikit/profiles";
import { denseDot, normalize, type SparseVector, withCapacity } from "@cuikit/vectors";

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

/** The weighted features of a range of tokens, in no order. Its arrays are reused. */
class Window implements SparseVector {
  indices: Int32Array = new Int32Array(64);
  values: Float64Array = new Float64Array(64);
  count = 0;
  squares = 0;

  clear(capacity: number): void {
    this.indices = withCapacity(this.indices, capacity);
    this.values = withCapacity(this.values, capacity);
    this.count = 0;
    this.squares = 0;
  }

  push(feature: number, value: number): void {
    this.indices[this.count] = feature;
    this.values[this.count++] = value;
    this.squares += value * value;
  }
}

const scaleTo = (length: number, squares: number): number => (squares > 1e-9 ? length / Math.sqrt(squares) : 0);

export class Context {
  /** The sparse vector, by feature. */
  spread: Float32Array;
  /** The features that may be set in `spread`. */
  readonly features: Window = new Window();
  readonly dense: Float64Array;
  /** The passage's dense vector alone, of length 1. */
  readonly densePassage: Float64Array;
  /** The summed weights of the windows that hold anything: what multiplies a sense's baselines. */
  sparseWeight = 0;
  denseWeight = 0;
  private readonly counter = new BagCounter();
  private readonly passage = new Window();
  private readonly window = new Window();
  private readonly projected: Float64Array;
  private text?: AnalysedText;
  private range?: TokenRange;

  constructor(
    private readonly space: Space,
    private readonly weights: WindowWeights,
  ) {
    const { dimensions } = space.wordVectors;
    this.spread = new Float32Array(space.featureLimit);
    this.dense = new Float64Array(dimensions);
    this.densePassage = new Float64Array(dimensions);
    this.projected = new Float64Array(dimensions);
  }

  /** Makes this the context of `target`, without the features in `mask`. */
  read(target: Target, mask: readonly number[]): void {
    const { weights, passage, window, features, spread } = this;
    const { text, from, to } = target;
    this.enterPassage(text, target.passage);
    for (let i = 0; i < features.count; i++) spread[features.indices[i]] = 0;
    features.clear(passage.count);

    window.clear(mask.length);
    for (const feature of mask) {
      const place = passage.indices.indexOf(feature);
      if (place >= 0 && place < passage.count) window.push(feature, -passage.values[place]);
    }
    this.sparseWeight = this.spreadOut(passage, weights.passage, passage.squares - window.squares);
    this.densePassage.set(this.projected);
    normalize(this.space.wordVectors.project(window, this.densePassage, window.count), this.sparseWeight > 0 ? 1 : 0);
    this.denseWeight = denseDot(this.densePassage, this.densePassage) * weights.densePassage;

    this.sparseWeight += this.spreadOut(this.weigh(text, target.sentence, mask), weights.sentence, window.squares);
    this.sparseWeight += this.spreadOut(this.weigh(text, target.near, mask), weights.near, window.squares);
    for (const feature of mask) spread[feature] = 0;

    const { dense, densePassage } = this;
    this.weigh(text, { from: Math.max(0, from - ADJACENT), to: Math.min(text.tokens.count, to + ADJACENT) }, mask);
    this.space.wordVectors.project(window, dense.fill(0), window.count);
    const scale = scaleTo(weights.denseAdjacent, denseDot(dense, dense));
    for (let i = 0; i < dense.length; i++) dense[i] = scale * dense[i] + weights.densePassage * densePassage[i];
  }

  private enterPassage(text: AnalysedText, range: TokenRange): void {
    if (text === this.text && range.from === this.range?.from && range.to === this.range.to) return;
    this.text = text;
    this.range = range;
    this.weigh(text, range, [], this.passage);
    this.space.wordVectors.project(this.passage, this.projected.fill(0), this.passage.count);
  }

  private weigh(text: AnalysedText, range: TokenRange, mask: readonly number[], into = this.window): Window {
    text.count(this.counter, range);
    const bag = this.counter.drain();
    into.clear(bag.length);
    for (let i = 0; i < bag.length; i++) {
      const feature = featureOf(bag[i]);
      if (!mask.includes(feature)) into.push(feature, this.space.weightOf(bag[i]));
    }
    return into;
  }

  /** Adds a window to the sparse vector, scaled to `length`. Returns that length, or 0 for an empty window. */
  private spreadOut({ indices, values, count }: Window, length: number, squares: number): number {
    const { spread, features } = this;
    const scale = scaleTo(length, squares);
    features.indices = withCapacity(features.indices, features.count + count);
    for (let i = 0; i < count; i++) {
      if (spread[indices[i]] === 0) features.indices[features.count++] = indices[i];
      spread[indices[i]] += scale * values[i];
    }
    return scale > 0 ? length : 0;
  }
}
