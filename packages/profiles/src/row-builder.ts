import type { Evidence } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";
import type { Space } from "./space.js";
import type { Target } from "./target.js";

export type FeatureLabel = Omit<Evidence, "weight">;

/** An index is its block's number above this many bits of hash. */
const KEY_BITS = 22;
const PLACES = 2 ** 24;
/** A concept partly repeats the words that name it. */
const CONCEPT_WEIGHT = 0.6;

/** Builds the sparse part of an instance's row, one block after another. */
export class RowBuilder {
  private readonly indices: number[] = [];
  private readonly values: number[] = [];
  /** The open block's entries, each as key × PLACES + its place in `amounts`, so that one numeric sort orders them. */
  private entries: number[] = [];
  private amounts: number[] = [];
  private block = 0;

  /** @param labels - Where given, it receives what each index stands for. */
  constructor(
    private readonly space: Space,
    private readonly target: Target,
    private readonly labels?: Map<number, FeatureLabel | undefined>,
  ) {}

  /** A learner finds out for itself which features matter, so rarity counts for less here than in a cosine. */
  addVector({ indices, values }: SparseVector): void {
    const { space } = this;
    for (let i = 0; i < indices.length; i++) {
      const weight = (space.isConcept(indices[i]) ? CONCEPT_WEIGHT : 1) / Math.sqrt(space.idf(indices[i]));
      const index = this.add(space.keyOf(indices[i]), weight * values[i]);
      this.labels?.set(index, this.target.describe(indices[i]));
    }
  }

  /** Adds a feature by its hash. It is explained by quoting the tokens from `first` to `last`. */
  addPattern(hash: number, first = 0, last = -1): void {
    const index = this.add((hash ^ (hash >>> KEY_BITS)) & (2 ** KEY_BITS - 1), 1);
    this.labels?.set(index, this.target.quote(first, last));
  }

  /** Ends the block, scaled so that it has `weight` in a dot product. Entries with one key add up. */
  endBlock(weight: number): void {
    const { indices, values } = this;
    const start = indices.length;
    for (const entry of new Float64Array(this.entries).sort()) {
      const key = Math.floor(entry / PLACES);
      const index = (this.block << KEY_BITS) | key;
      const amount = this.amounts[entry - key * PLACES];
      if (indices.length > start && indices[indices.length - 1] === index) values[values.length - 1] += amount;
      else values[indices.push(index) - 1] = amount;
    }
    let squares = 0;
    for (let i = start; i < values.length; i++) squares += values[i] * values[i];
    const scale = Math.sqrt(weight / squares);
    for (let i = start; i < values.length; i++) values[i] *= scale;
    this.entries = [];
    this.amounts = [];
    this.block++;
  }

  finish(): SparseVector {
    return { indices: new Int32Array(this.indices), values: new Float64Array(this.values) };
  }

  private add(key: number, amount: number): number {
    this.entries.push(key * PLACES + this.amounts.length);
    this.amounts.push(amount);
    return (this.block << KEY_BITS) | key;
  }
}
