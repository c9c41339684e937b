/** Measures of the angle between two concepts' vectors. */
import { Accumulator, IntIndex, IntRows, norm, type SparseVector, withCapacity } from "@cuikit/vectors";
import { cached } from "../cache.js";
import type { RowScorer, Scorer } from "../contract.js";

/** Concepts as vectors. A concept is named by its number in the knowledge base. */
export interface ConceptVectors {
  /** Empty where nothing is known of the concept, which then has no score. */
  vectorOf(concept: number): SparseVector;
  /** A dimension in words, for explanations, or `undefined` for one that has no name. */
  nameOf?(dimension: number): string | undefined;
}

const SHARED_SHOWN = 10;

/** Rounding can take a cosine just past 1, and a negative one means no more than "unrelated". */
const bounded = (cosine: number): number => Math.max(0, Math.min(1, cosine));

/** The columns' vectors turned round, so that a row touches only the dimensions that it has. */
function byDimension(vectors: readonly SparseVector[]) {
  const counter = new Accumulator();
  for (const { indices } of vectors) for (let i = 0; i < indices.length; i++) counter.add(indices[i], 1);
  const { indices: dimensions, values: counts } = counter.take();
  const index = new IntIndex(dimensions);
  const offsets = new Int32Array(dimensions.length + 1);
  for (let row = 0; row < dimensions.length; row++) offsets[row + 1] = offsets[row] + counts[row];
  const next = offsets.slice();
  const columns = new IntRows(offsets, new Int32Array(offsets[dimensions.length]));
  const weights = new Float64Array(columns.items.length);
  for (let column = 0; column < vectors.length; column++) {
    const { indices, values } = vectors[column];
    for (let i = 0; i < indices.length; i++) {
      const at = next[index.indexOf(indices[i])]++;
      columns.items[at] = column;
      weights[at] = values[i];
    }
  }
  return { index, columns, weights };
}

/** Adds a vector's dot product with each column to that column's score. */
function addProducts(
  scores: Float64Array,
  { indices, values }: SparseVector,
  turned: ReturnType<typeof byDimension>,
): void {
  const { index, weights } = turned;
  const { offsets, items } = turned.columns;
  for (let i = 0; i < indices.length; i++) {
    const row = index.indexOf(indices[i]);
    const value = values[i];
    if (row < 0) continue;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) scores[items[at]] += value * weights[at];
  }
}

/** Dot products with the first vector spread over a dense array, where it stays until another takes its place. */
class SpreadVector {
  private dense: Float64Array = new Float64Array(0);
  private held?: SparseVector;

  dot(first: SparseVector, { indices, values }: SparseVector): number {
    if (first !== this.held) this.hold(first);
    const { dense } = this;
    let sum = 0;
    for (let i = 0; i < indices.length && indices[i] < dense.length; i++) sum += dense[indices[i]] * values[i];
    return sum;
  }

  private hold(vector: SparseVector): void {
    const { indices, values } = vector;
    const before = this.held?.indices ?? indices;
    const dense = withCapacity(this.dense, indices[indices.length - 1] + 1);
    for (let i = 0; i < before.length; i++) dense[before[i]] = 0;
    for (let i = 0; i < indices.length; i++) dense[indices[i]] = values[i];
    this.dense = dense;
    this.held = vector;
  }
}

export function cosineScorer(source: ConceptVectors): Scorer {
  const scaled = (concept: number): SparseVector => {
    const vector = source.vectorOf(concept);
    const length = norm(vector);
    const values = vector.values.slice();
    for (let i = 0; i < values.length; i++) values[i] /= length;
    return { indices: vector.indices, values };
  };
  const spread = new SpreadVector();
  const unit = cached(scaled, ({ indices }) => indices.length);

  function against(concepts: Int32Array): RowScorer {
    const vectors = Array.from(concepts, (concept) => unit(concept));
    const empty = Float64Array.from(vectors, ({ indices }) => (indices.length === 0 ? Number.NaN : 0));
    const turned = byDimension(vectors);
    return (a, scores) => {
      const vector = unit(a);
      if (vector.indices.length === 0) return void scores.fill(Number.NaN);
      scores.set(empty);
      addProducts(scores, vector, turned);
      for (let column = 0; column < scores.length; column++) {
        scores[column] = concepts[column] === a ? 1 : bounded(scores[column]);
      }
    };
  }

  return {
    against,
    readsText: true,
    pair(a, b) {
      const [first, second] = [unit(a), unit(b)];
      if (first.indices.length === 0 || second.indices.length === 0) return Number.NaN;
      return a === b ? 1 : bounded(spread.dot(first, second));
    },
    evidence(a, b) {
      if (source.nameOf === undefined) return {};
      const [first, second] = [unit(a), unit(b)];
      const inSecond = new IntIndex(second.indices);
      const products = Array.from(first.indices, (dimension, i) => ({
        dimension,
        product: first.values[i] * (second.values[inSecond.indexOf(dimension)] ?? 0),
      }));
      const shared = new Set<string>();
      for (const { dimension, product } of products.sort((x, y) => y.product - x.product)) {
        if (product <= 0 || shared.size === SHARED_SHOWN) break;
        const name = source.nameOf(dimension);
        if (name !== undefined) shared.add(name);
      }
      return { shared: [...shared] };
    },
  };
}
