/** Measures of the angle between two concepts' vectors. */
import { IntIndex, norm, type SparseVector, withCapacity } from "@cuikit/vectors";
import { cached } from "../cache.js";
import type { RowScorer, Scorer } from "../contract.js";
import { productsWith } from "./products.js";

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

  function against(columns: Int32Array, rows: Int32Array): RowScorer {
    const vectors = Array.from(columns, (concept) => unit(concept));
    const nextProducts = productsWith(vectors, rows, unit);
    return (a, scores) => {
      nextProducts(scores);
      if (unit(a).indices.length === 0) return void scores.fill(Number.NaN);
      for (let column = 0; column < scores.length; column++) {
        if (vectors[column].indices.length === 0) scores[column] = Number.NaN;
        else scores[column] = columns[column] === a ? 1 : bounded(scores[column]);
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
      // A concept and the word that names it are shown once.
      const shared = new Map<string, string>();
      for (const { dimension, product } of products.sort((x, y) => y.product - x.product)) {
        if (product <= 0 || shared.size === SHARED_SHOWN) break;
        const name = source.nameOf(dimension);
        if (name !== undefined && !shared.has(name.toLowerCase())) shared.set(name.toLowerCase(), name);
      }
      return { shared: [...shared.values()] };
    },
  };
}
