/** The matrix products of the SVD. Matrices are stored row by row, and their widths are multiples of 4. */
import type { SparseVector } from "../sparse.js";

/** Adds `vector`'s combination of the rows of `matrix` to `sum`. */
export function gather({ indices, values }: SparseVector, matrix: Float64Array, sum: Float64Array): void {
  const width = sum.length;
  let i = 0;
  for (; i + 3 < indices.length; i += 4) {
    const [a, b, c, d] = [indices[i] * width, indices[i + 1] * width, indices[i + 2] * width, indices[i + 3] * width];
    const [p, q, r, s] = [values[i], values[i + 1], values[i + 2], values[i + 3]];
    for (let j = 0; j < width; j++) {
      sum[j] += p * matrix[a + j] + q * matrix[b + j] + r * matrix[c + j] + s * matrix[d + j];
    }
  }
  for (; i < indices.length; i++) {
    for (let j = 0, at = indices[i] * width; j < width; j++) sum[j] += values[i] * matrix[at + j];
  }
}

/** Adds the outer product of `vector` and `row` to `matrix`. */
export function scatter({ indices, values }: SparseVector, row: Float64Array, matrix: Float64Array): void {
  const width = row.length;
  for (let i = 0; i < indices.length; i++) {
    const value = values[i];
    for (let j = 0, at = indices[i] * width; j < width; j += 4, at += 4) {
      matrix[at] += value * row[j];
      matrix[at + 1] += value * row[j + 1];
      matrix[at + 2] += value * row[j + 2];
      matrix[at + 3] += value * row[j + 3];
    }
  }
}

/** The product of `left` transposed and `right`, which the caller knows to be symmetric. */
export function symmetricProduct(left: Float64Array, right: Float64Array, width: number): Float64Array[] {
  const product = Array.from({ length: width }, () => new Float64Array(width));
  for (let a = 0; a < left.length; a += 4 * width) {
    const [b, c, d] = [a + width, a + 2 * width, a + 3 * width];
    for (let i = 0; i < width; i += 2) {
      const [p, q, r, s] = [left[a + i], left[b + i], left[c + i], left[d + i]];
      const [t, u, v, w] = [left[a + i + 1], left[b + i + 1], left[c + i + 1], left[d + i + 1]];
      const first = product[i];
      const second = product[i + 1];
      for (let j = i; j < width; j++) {
        const x = right[a + j];
        const y = right[b + j];
        const z = right[c + j];
        const o = right[d + j];
        first[j] += p * x + q * y + r * z + s * o;
        second[j] += t * x + u * y + v * z + w * o;
      }
    }
  }
  for (let i = 0; i < width; i++) for (let j = 0; j < i; j++) product[i][j] = product[j][i];
  return product;
}

/** The product of `matrix` and the matrix whose columns are `columns`. */
export function timesColumns(matrix: Float64Array, width: number, columns: readonly Float64Array[]): Float32Array {
  const rank = columns.length;
  const product = new Float32Array((matrix.length / width) * rank);
  for (let a = 0, out = 0; a < matrix.length; a += 4 * width, out += 4 * rank) {
    const [b, c, d] = [a + width, a + 2 * width, a + 3 * width];
    for (let k = 0; k < rank; k++) {
      const column = columns[k];
      let p = 0;
      let q = 0;
      let r = 0;
      let s = 0;
      for (let j = 0; j < width; j++) {
        const weight = column[j];
        p += weight * matrix[a + j];
        q += weight * matrix[b + j];
        r += weight * matrix[c + j];
        s += weight * matrix[d + j];
      }
      product[out + k] = p;
      product[out + rank + k] = q;
      product[out + 2 * rank + k] = r;
      product[out + 3 * rank + k] = s;
    }
  }
  return product;
}
