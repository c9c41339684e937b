import { type Random, shuffle } from "@cuikit/vectors";
import { range, sum } from "../lists.js";
import { type Partitions, type Points, SAME, type Search, squaredLength } from "./points.js";

const MAX_PASSES = 20;

export function kMeans(points: Points, search: Search): Partitions {
  return (clusters) => bestPartition(points, range(points.count), clusters, search).assignments;
}

/** Spherical k-means on `members`: the best of several trials by I2. */
export function bestPartition(
  points: Points,
  members: Int32Array,
  clusters: number,
  { trials, random }: Search,
): { assignments: Int32Array; criterion: number } {
  let best = { assignments: members, criterion: -Infinity };
  for (let trial = 0; trial < (clusters === 1 ? 1 : trials); trial++) {
    const assignments = seed(points, members, clusters, random);
    const criterion = refine(points, members, assignments, random);
    if (criterion > best.criterion) best = { assignments, criterion };
  }
  return best;
}

/** Draws seeds in proportion to their distance from earlier ones (Arthur and Vassilvitskii, 2007); points join the nearest. */
function seed(points: Points, members: Int32Array, clusters: number, random: Random): Int32Array {
  const assignments = new Int32Array(members.length);
  const distances = new Float64Array(members.length).fill(3);
  const centre = new Float64Array(points.width);
  for (let cluster = 0; cluster < clusters; cluster++) {
    let left = random() * sum(distances);
    let chosen = -1;
    for (let i = 0; i < members.length && left >= 0; i++) {
      if (distances[i] > 0) chosen = i;
      left -= distances[i];
    }
    if (chosen < 0) break;
    points.add(members[chosen], 1, centre.fill(0));
    for (let i = 0; i < members.length; i++) {
      const distance = 1 - points.dot(members[i], centre);
      // A point that shares nothing with any seed may join any of them.
      const nearer = distance === distances[i] ? random() * (cluster + 1) < 1 : distance < distances[i];
      if (!nearer) continue;
      distances[i] = distance < SAME ? 0 : distance;
      assignments[i] = cluster;
    }
  }
  return assignments;
}

/**
 * Moves one point at a time to wherever it raises I2 most, and returns I2. Unlike batch updates, this discounts a
 * point's pull on its own centroid, which otherwise holds sparse points where they started.
 */
function refine(points: Points, members: Int32Array, assignments: Int32Array, random: Random): number {
  const sums = points.sums(assignments, members);
  const squares = sums.map(squaredLength);
  const sizes = new Int32Array(sums.length);
  for (const cluster of assignments) sizes[cluster]++;
  const order = range(members.length);
  for (let pass = 0, moves = 1; pass < MAX_PASSES && moves > members.length / 1000; pass++) {
    moves = 0;
    for (const i of shuffle(order, random)) {
      const from = assignments[i];
      if (sizes[from] === 1) continue;
      const without = Math.max(0, squares[from] - 2 * points.dot(members[i], sums[from]) + 1);
      let bestGain = Math.sqrt(squares[from]) - Math.sqrt(without) + SAME;
      let to = from;
      let joined = 0;
      for (let other = 0; other < sums.length; other++) {
        if (other === from) continue;
        const square = Math.max(0, squares[other] + 2 * points.dot(members[i], sums[other]) + 1);
        const gain = Math.sqrt(square) - Math.sqrt(squares[other]);
        if (gain > bestGain) [bestGain, to, joined] = [gain, other, square];
      }
      if (to === from) continue;
      points.add(members[i], -1, sums[from]);
      points.add(members[i], 1, sums[to]);
      [squares[from], squares[to], assignments[i]] = [without, joined, to];
      sizes[from]--;
      sizes[to]++;
      moves++;
    }
  }
  return sum(squares.map(Math.sqrt));
}
