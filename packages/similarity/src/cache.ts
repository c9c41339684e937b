/** `compute`, remembered by concept until the results' sizes add up to `limit`. It then starts afresh. */
export function cached<T>(
  compute: (concept: number) => T,
  sizeOf: (result: T) => number,
  limit = 1 << 24,
): (concept: number) => T {
  const results = new Map<number, T>();
  let total = 0;
  return (concept) => {
    let result = results.get(concept);
    if (result !== undefined) return result;
    if (total > limit) {
      results.clear();
      total = 0;
    }
    result = compute(concept);
    results.set(concept, result);
    total += ENTRY_OVERHEAD + sizeOf(result);
    return result;
  };
}

/** What an empty result costs, in array elements. */
const ENTRY_OVERHEAD = 32;
