/** `compute`, worked out once for each of `size` concepts. */
export function memoised(size: number, compute: (concept: number) => number): (concept: number) => number {
  const values = new Float64Array(size);
  const known = new Uint8Array(size);
  return (concept) => {
    if (known[concept] === 0) {
      values[concept] = compute(concept);
      known[concept] = 1;
    }
    return values[concept];
  };
}
