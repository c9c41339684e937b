import { argmax, range } from "../lists.js";
import { bestPartition } from "./k-means.js";
import type { Partitions, Points, Search } from "./points.js";

interface Split {
  readonly halves: Int32Array[];
  readonly gain: number;
}

/** Repeated bisection, as in CLUTO: each step splits the cluster whose halves raise I2 most. */
export function bisection(points: Points, search: Search): Partitions {
  const groups: { members: Int32Array; split?: Split }[] = [{ members: range(points.count) }];
  /** The points that each step moved to a new cluster. */
  const moved: Int32Array[] = [];

  function trySplit(members: Int32Array): Split {
    const { assignments, criterion } = bestPartition(points, members, 2, search);
    const halves = [0, 1].map((half) => members.filter((_, i) => assignments[i] === half));
    const whole = points.criterion(new Int32Array(members.length), members);
    return { halves, gain: halves[1].length === 0 ? -Infinity : criterion - whole };
  }

  function step(): boolean {
    const splits = groups.map((group) => {
      group.split ??= trySplit(group.members);
      return group.split;
    });
    const best = argmax(splits.map(({ gain }) => gain));
    const { halves, gain } = splits[best];
    if (gain === -Infinity) return false;
    groups[best] = { members: halves[0] };
    groups.push({ members: halves[1] });
    moved.push(halves[1]);
    return true;
  }

  return (clusters) => {
    while (groups.length < clusters && step());
    const assignments = new Int32Array(points.count);
    for (const [index, members] of moved.slice(0, clusters - 1).entries()) {
      for (const point of members) assignments[point] = index + 1;
    }
    return assignments;
  };
}
