import { dot, type SparseVector } from "@cuikit/vectors";

/** One order of A-CUI's vectors. Every metric follows from the dot product. */
export interface VectorKind<Vector> {
  /** The vector of a text, from its first-order one. */
  of(features: SparseVector): Vector;
  /** The same, with a 1 for each element that is not 0. */
  setOf(features: SparseVector): Vector;
  dot(a: Vector, b: Vector): number;
  /** In array elements. */
  sizeOf(vector: Vector): number;
}

export const FIRST_ORDER: VectorKind<SparseVector> = {
  of: (features) => features,
  setOf: ({ indices }) => ({ indices, values: new Float64Array(indices.length).fill(1) }),
  dot,
  sizeOf: ({ indices }) => indices.length,
};
