/** The two searches that only the package's own measures need. */
import type { Hierarchy } from "../graph/hierarchy.js";
import { memoised } from "../graph/memo.js";
import { Walk } from "../graph/walk.js";

/** The concepts and turns on the shortest route that may turn freely, once it has left one of its ends upwards. */
export function turningRoutes({ parents, children }: Hierarchy) {
  const goesUp = (from: number, to: number): boolean => parents.row(from).includes(to);
  let start = 0;
  const walk = new Walk([parents, children], (from, to) => (from !== start || goesUp(from, to) ? 1 : Infinity));
  function search(from: number, to: number): { length: number; turns: number } {
    start = from;
    walk.begin(from);
    while (walk.waiting > 0 && !Number.isFinite(walk.distanceTo(to))) walk.step();
    if (!Number.isFinite(walk.distanceTo(to))) return { length: Number.NaN, turns: Number.NaN };
    const route = walk.routeTo(to);
    const upwards = route.slice(1).map((concept, i) => goesUp(route[i], concept));
    return { length: route.length, turns: upwards.filter((up, i) => i > 0 && up !== upwards[i - 1]).length };
  }
  return (a: number, b: number) => {
    const [forth, back] = [search(a, b), search(b, a)];
    return Number.isNaN(forth.length) || (back.length - forth.length || back.turns - forth.turns) < 0 ? back : forth;
  };
}

/** 1 / the summed lengths of the up-then-down routes from a concept to every other. */
export function closenessOf({ size, parents, children }: Hierarchy): (concept: number) => number {
  const [up, down] = [new Walk([parents]), new Walk([children])];
  return memoised(size, (concept) => {
    down.begin(concept);
    for (const ancestor of up.from(concept).reached.toArray()) down.alsoFrom(ancestor, up.distanceTo(ancestor));
    while (down.waiting > 0) down.step();
    const others = down.reached.toArray().subarray(1);
    return 1 / others.reduce((sum, other) => sum + down.distanceTo(other) + 1, 0);
  });
}
