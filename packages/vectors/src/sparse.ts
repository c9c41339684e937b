import { withCapacity } from "./int-list.js";

/** A vector that stores only its non-zero elements. `indices` rise strictly. */
export interface SparseVector {
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** A vector from (index, value) pairs in any order. Values of a repeated index add up. */
export function sparse(entries: Iterable<readonly [number, number]>): SparseVector {
  const sums = new Map<number, number>();
  for (const [index, value] of entries) sums.set(index, (sums.get(index) ?? 0) + value);
  const indices = Int32Array.from([...sums.keys()].filter((index) => sums.get(index) !== 0)).sort();
  return { indices, values: Float64Array.from(indices, (index) => sums.get(index) ?? 0) };
}

export function dot(a: SparseVector, b: SparseVector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.indices.length && j < b.indices.length; ) {
    const order = a.indices[i] - b.indices[j];
    if (order === 0) sum += a.values[i++] * b.values[j++];
    else if (order < 0) i++;
    else j++;
  }
  return sum;
}

function squaredNorm({ values }: SparseVector): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

export function norm(vector: SparseVector): number {
  return Math.sqrt(squaredNorm(vector));
}

/** The cosine of the angle between two vectors, or `undefined` when either is empty. */
export function cosine(a: SparseVector, b: SparseVector): number | undefined {
  const lengths = norm(a) * norm(b);
  return lengths === 0 ? undefined : dot(a, b) / lengths;
}

/** Dice's coefficient, 2 a·b / (|a|² + |b|²), or `undefined` when both vectors are empty. */
export function dice(a: SparseVector, b: SparseVector): number | undefined {
  const total = squaredNorm(a) + squaredNorm(b);
  return total === 0 ? undefined : (2 * dot(a, b)) / total;
}

export function euclidean(a: SparseVector, b: SparseVector): number {
  return Math.sqrt(Math.max(0, squaredNorm(a) + squaredNorm(b) - 2 * dot(a, b)));
}

let scratch: Float64Array = new Float64Array(0);

/** The value that would stand at `rank` if `values` were sorted in falling order (Hoare's selection). */
function valueAtRank(values: Float64Array, rank: number): number {
  scratch = withCapacity(scratch, values.length);
  const items = scratch;
  items.set(values);
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = items[(low + high) >>> 1];
    let left = low;
    let right = high;
    while (left <= right) {
      while (items[left] > pivot) left++;
      while (items[right] < pivot) right--;
      if (left > right) break;
      const item = items[left];
      items[left++] = items[right];
      items[right--] = item;
    }
    if (rank > right && rank < left) break;
    if (rank <= right) high = right;
    else low = left;
  }
  return items[rank];
}

/** The `count` elements with the largest values, in the order that they had. A tie goes to the earlier one. */
export function largest(vector: SparseVector, count: number): SparseVector {
  if (vector.indices.length <= count) return vector;
  const least = valueAtRank(vector.values, count - 1);
  let ties = count;
  for (let i = 0; i < vector.values.length; i++) ties -= Number(vector.values[i] > least);
  const indices = new Int32Array(count);
  const values = new Float64Array(count);
  for (let i = 0, kept = 0; kept < count; i++) {
    const value = vector.values[i];
    if (value < least || (value === least && ties-- <= 0)) continue;
    indices[kept] = vector.indices[i];
    values[kept++] = value;
  }
  return { indices, values };
}
