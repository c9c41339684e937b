import { badData } from "../checks.js";
import { zeros } from "../lists.js";

export interface ClusterMatch<T> {
  /** The label of each matched cluster. Where there are more clusters than labels, some have none. */
  readonly labels: Map<number, T>;
  /** How many rows have their cluster's label. */
  readonly correct: number;
  /** That as a share of all rows, or `undefined` for no rows. */
  readonly accuracy: number | undefined;
}

/** The one-to-one map from clusters to labels that gets the most rows right. */
export function matchClusters<T>(assignments: ArrayLike<number>, labels: ArrayLike<T>): ClusterMatch<T> {
  const total = assignments.length;
  if (labels.length !== total) throw badData(`There are ${labels.length} labels for ${total} rows.`);
  const [clusters, names] = [numbered(assignments), numbered(labels)];
  const flipped = clusters.distinct.length > names.distinct.length;
  const [few, many] = flipped ? [names, clusters] : [clusters, names];
  const counts = few.distinct.map(() => zeros(many.distinct.length));
  for (let i = 0; i < total; i++) counts[few.codes[i]][many.codes[i]]++;
  const matched = new Map<number, T>();
  let correct = 0;
  bestAssignment(counts, many.distinct.length).forEach((row, column) => {
    if (row < 0) return;
    correct += counts[row][column];
    matched.set(clusters.distinct[flipped ? column : row], names.distinct[flipped ? row : column]);
  });
  return { labels: matched, correct, accuracy: total === 0 ? undefined : correct / total };
}

function numbered<T>(items: ArrayLike<T>): { distinct: T[]; codes: number[] } {
  const distinct = [...new Set(Array.from(items))];
  const places = new Map(distinct.map((item, place) => [item, place]));
  return { distinct, codes: Array.from(items, (item) => places.get(item) ?? 0) };
}

/**
 * The Hungarian method (Kuhn, 1955), by shortest augmenting paths, for no more rows than columns.
 * Returns each column's row, or −1, such that the total gain is greatest.
 */
function bestAssignment(gains: readonly number[][], width: number): number[] {
  const rowPotentials = zeros(gains.length);
  const columnPotentials = zeros(width + 1);
  // The extra column holds the row that is looking for a place.
  const owners = zeros(width + 1).fill(-1);
  for (const newcomer of gains.keys()) {
    const slack = zeros(width).fill(Infinity);
    const cameFrom = zeros(width);
    const reached = new Uint8Array(width + 1);
    let column = width;
    owners[column] = newcomer;
    while (owners[column] >= 0) {
      const row = owners[column];
      reached[column] = 1;
      let next = -1;
      for (let j = 0; j < width; j++) {
        if (reached[j]) continue;
        const cost = -gains[row][j] - rowPotentials[row] - columnPotentials[j];
        if (cost < slack[j]) [slack[j], cameFrom[j]] = [cost, column];
        if (next < 0 || slack[j] < slack[next]) next = j;
      }
      const step = slack[next];
      for (let j = 0; j <= width; j++) {
        if (reached[j]) {
          rowPotentials[owners[j]] += step;
          columnPotentials[j] -= step;
        } else slack[j] -= step;
      }
      column = next;
    }
    for (; column !== width; column = cameFrom[column]) owners[column] = owners[cameFrom[column]];
  }
  return owners.slice(0, width);
}
