/** Dense products are taken four rows by four, so that each number loaded serves four multiplications. */
export const TILE = 4;

export function roundUpToTile(size: number): number {
  return Math.ceil(size / TILE) * TILE;
}

/** The dot product of `length` elements of `a` and of `b`, from `fromA` and `fromB` on. */
export function dotAt(a: Float64Array, fromA: number, b: Float64Array, fromB: number, length: number): number {
  let total = 0;
  let i = fromA;
  let j = fromB;
  const end = fromA + length;
  for (; i + 3 < end; i += 4, j += 4) {
    total += a[i] * b[j] + a[i + 1] * b[j + 1] + (a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3]);
  }
  for (; i < end; i++, j++) total += a[i] * b[j];
  return total;
}

/**
 * The sixteen dot products of four rows of `a` with four rows of `b`, row by row in `out`. The first rows start at
 * `fromA` and `fromB`, the next ones `stride` further on, and `length` elements of each count.
 */
// biome-ignore format: the layout shows the grid of sums.
export function dotTile(
  a: Float64Array, fromA: number, b: Float64Array, fromB: number, stride: number, length: number, out: Float64Array,
): void {
  let s00 = 0, s01 = 0, s02 = 0, s03 = 0;
  let s10 = 0, s11 = 0, s12 = 0, s13 = 0;
  let s20 = 0, s21 = 0, s22 = 0, s23 = 0;
  let s30 = 0, s31 = 0, s32 = 0, s33 = 0;
  const second = stride | 0, third = (2 * stride) | 0, fourth = (3 * stride) | 0, end = (fromA + length) | 0;
  for (let i = fromA | 0, j = fromB | 0; i < end; i = (i + 1) | 0, j = (j + 1) | 0) {
    const b0 = b[j], b1 = b[(j + second) | 0], b2 = b[(j + third) | 0], b3 = b[(j + fourth) | 0];
    let x = a[i];
    s00 += x * b0; s01 += x * b1; s02 += x * b2; s03 += x * b3;
    x = a[(i + second) | 0];
    s10 += x * b0; s11 += x * b1; s12 += x * b2; s13 += x * b3;
    x = a[(i + third) | 0];
    s20 += x * b0; s21 += x * b1; s22 += x * b2; s23 += x * b3;
    x = a[(i + fourth) | 0];
    s30 += x * b0; s31 += x * b1; s32 += x * b2; s33 += x * b3;
  }
  out[0] = s00; out[1] = s01; out[2] = s02; out[3] = s03;
  out[4] = s10; out[5] = s11; out[6] = s12; out[7] = s13;
  out[8] = s20; out[9] = s21; out[10] = s22; out[11] = s23;
  out[12] = s30; out[13] = s31; out[14] = s32; out[15] = s33;
}

/** Copies a tile into a square matrix of `size` rows, as far as it lies in the lower triangle. */
export function placeTile(tile: Float64Array, top: number, left: number, matrix: Float64Array, size: number): void {
  for (let r = 0; r < TILE && top + r < size; r++) {
    for (let c = 0; c < TILE && left + c <= top + r; c++) matrix[(top + r) * size + left + c] = tile[r * TILE + c];
  }
}

/** Copies a square matrix's lower triangle to its upper one. */
export function mirrorLower(matrix: Float64Array, size: number): Float64Array {
  for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) matrix[j * size + i] = matrix[i * size + j];
  return matrix;
}
