import type { Evidence } from "@cuikit/text";
import { HashedSum, type SparseVector, withCapacity } from "@cuikit/vectors";
import type { Space } from "./space.js";
import type { Target } from "./target.js";

export type FeatureLabel = Omit<Evidence, "weight">;

/** An index is its block's number above this many bits of hash. */
const KEY_BITS = 22;
/** A concept partly repeats the words that name it. */
const CONCEPT_WEIGHT = 0.6;

/** The open block's entries by key, and the finished blocks'. One row is built at a time, so all rows share them. */
const open = new HashedSum();
const done = { indices: new Int32Array(1024), values: new Float64Array(1024) };

/** Builds the sparse part of an instance's row, one block after another. */
export class RowBuilder {
  private length = 0;
  private block = 0;

  /** @param labels - Where given, it receives what each index stands for. */
  constructor(
    private readonly space: Space,
    private readonly target: Target,
    private readonly labels?: Map<number, FeatureLabel | undefined>,
  ) {
    open.clear();
  }

  /** A learner finds out for itself which features matter, so rarity counts for less here than in a cosine. */
  addFeature(feature: number, value: number): void {
    const { space } = this;
    const weight = (space.isConcept(feature) ? CONCEPT_WEIGHT : 1) / Math.sqrt(space.idf(feature));
    const index = this.add(space.keyOf(feature), weight * value);
    this.labels?.set(index, this.target.describe(feature));
  }

  /** Adds a feature by its hash. It is explained by quoting the tokens from `first` to `last`. */
  addPattern(hash: number, first = 0, last = -1): void {
    const index = this.add((hash ^ (hash >>> KEY_BITS)) & (2 ** KEY_BITS - 1), 1);
    this.labels?.set(index, this.target.quote(first, last));
  }

  /** Ends the block, scaled so that it has `weight` in a dot product. Entries with one key add up. */
  endBlock(weight: number): void {
    const keys = open.indices.slice(0, open.size).sort();
    done.indices = withCapacity(done.indices, this.length + keys.length);
    done.values = withCapacity(done.values, this.length + keys.length);
    let squares = 0;
    for (let place = 0; place < keys.length; place++) squares += open.values[place] * open.values[place];
    const scale = Math.sqrt(weight / squares);
    for (let k = 0; k < keys.length; k++) {
      done.indices[this.length] = (this.block << KEY_BITS) | keys[k];
      done.values[this.length++] = scale * open.values[open.placeOf(keys[k])];
    }
    open.clear();
    this.block++;
  }

  finish(): SparseVector {
    return { indices: done.indices.slice(0, this.length), values: done.values.slice(0, this.length) };
  }

  private add(key: number, amount: number): number {
    open.add(key, amount);
    return (this.block << KEY_BITS) | key;
  }
}
