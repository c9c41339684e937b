import { type Gram, gramMatrix } from "../linear/gram.js";
import { range } from "../lists.js";
import { type Partitions, type Points, SAME } from "./points.js";

/** The similarity of a merged cluster to a third, from those of its parts, where the first is `share` of its points. */
export type Linkage = (first: number, second: number, share: number) => number;

interface Merge {
  readonly kept: number;
  readonly absorbed: number;
  readonly similarity: number;
}

/** Merges the most similar clusters by cosine, in quadratic time and memory. */
export function agglomerative(points: Points, linkage: Linkage): Partitions {
  const merges = allMerges(gramMatrix(points.matrix), linkage).sort((a, b) => b.similarity - a.similarity);
  return (clusters) => {
    const parents = range(points.count);
    const rootOf = (point: number): number => {
      for (; parents[point] !== point; point = parents[point]) parents[point] = parents[parents[point]];
      return point;
    };
    merges.forEach(({ kept, absorbed, similarity }, i) => {
      if (i < points.count - clusters || similarity > 1 - SAME) parents[rootOf(absorbed)] = rootOf(kept);
    });
    const numbers = new Map<number, number>();
    return range(points.count).map((point) => {
      const root = rootOf(point);
      if (!numbers.has(root)) numbers.set(root, numbers.size);
      return numbers.get(root) ?? 0;
    });
  };
}

/** Follows a chain of nearest neighbours until two are each other's, and merges those (Murtagh, 1983). */
function allMerges({ size, values }: Gram, linkage: Linkage): Merge[] {
  const sizes = new Int32Array(size).fill(1);
  const alive = Array.from(range(size));
  const merges: Merge[] = [];
  const chain: number[] = [];
  while (alive.length > 1) {
    if (chain.length === 0) chain.push(alive[0]);
    const tip = chain[chain.length - 1];
    const previous = chain.at(-2);
    let nearest = previous ?? alive[alive[0] === tip ? 1 : 0];
    let similarity = values[tip * size + nearest];
    for (const other of alive) {
      if (other === tip || values[tip * size + other] <= similarity) continue;
      nearest = other;
      similarity = values[tip * size + other];
    }
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    merges.push({ kept: nearest, absorbed: tip, similarity });
    alive.splice(alive.indexOf(tip), 1);
    const share = sizes[nearest] / (sizes[nearest] + sizes[tip]);
    for (const other of alive) {
      const joined = linkage(values[nearest * size + other], values[tip * size + other], share);
      values[nearest * size + other] = joined;
      values[other * size + nearest] = joined;
    }
    sizes[nearest] += sizes[tip];
  }
  return merges;
}
