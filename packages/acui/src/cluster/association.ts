/**
 * The log-likelihood ratio G² of two events that occur `both` times together, `first` and `second` times in all,
 * in `total` trials. It is negative where they meet less often than by chance.
 *
 * Dunning (1993). Accurate methods for the statistics of surprise and coincidence.
 */
export function logLikelihood(both: number, first: number, second: number, total: number): number {
  const cell = (seen: number, row: number, column: number): number =>
    seen > 0 ? seen * Math.log((seen * total) / (row * column)) : 0;
  const ratio =
    cell(both, first, second) +
    cell(first - both, first, total - second) +
    cell(second - both, total - first, second) +
    cell(total - first - second + both, total - first, total - second);
  return 2 * ratio * Math.sign(both * total - first * second);
}

export function tally<T>(items: Iterable<T>, counts = new Map<T, number>()): Map<T, number> {
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The distinct numbers in some lists, in order of appearance, and by number how many of the lists hold each. */
export function listsHolding(lists: readonly (readonly number[])[]): { found: number[]; counts: Int32Array } {
  let size = 0;
  for (const list of lists) for (const item of list) size = Math.max(size, item + 1);
  const [counts, lastIn] = [new Int32Array(size), new Int32Array(size).fill(-1)];
  const found: number[] = [];
  lists.forEach((list, place) => {
    for (const item of list) {
      if (lastIn[item] !== place && counts[item]++ === 0) found.push(item);
      lastIn[item] = place;
    }
  });
  return { found, counts };
}
