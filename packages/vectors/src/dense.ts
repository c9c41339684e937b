export type DenseVector = Float32Array | Float64Array;

export function denseDot(a: DenseVector, b: DenseVector): number {
  let even = 0;
  let odd = 0;
  let i = 0;
  for (; i + 1 < a.length; i += 2) {
    even += a[i] * b[i];
    odd += a[i + 1] * b[i + 1];
  }
  return even + odd + (i < a.length ? a[i] * b[i] : 0);
}

/** Scales `vector` to the given length, in place. A vector of zeros stays as it is. */
export function normalize<T extends DenseVector>(vector: T, length = 1): T {
  const scale = length / Math.sqrt(denseDot(vector, vector));
  if (Number.isFinite(scale)) for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}
