/**
 * A hierarchy with each cycle merged into one group. The concepts of a cycle subsume one another, so they have
 * the same ancestors and descendants, and whatever is summed over those can be summed on an acyclic graph.
 */
import { IntList, IntRows } from "@cuikit/vectors";

export interface Condensation {
  /** Each concept's group. A group's ancestors have lower numbers than it has. */
  readonly groupOf: Int32Array;
  /** Each group's parent groups. */
  readonly parents: IntRows;
}

/** The links from `from[i]` to `to[i]` as rows, less repeats and links from a node to itself. */
export function distinctLinks(size: number, from: ArrayLike<number>, to: ArrayLike<number>): IntRows {
  const { offsets, items } = IntRows.group(size, from, to);
  const lastSeenIn = new Int32Array(size).fill(-1);
  let kept = 0;
  for (let row = 0, at = 0; row < size; row++) {
    lastSeenIn[row] = row;
    for (const end = offsets[row + 1]; at < end; at++) {
      if (lastSeenIn[items[at]] === row) continue;
      lastSeenIn[items[at]] = row;
      items[kept++] = items[at];
    }
    offsets[row + 1] = kept;
  }
  return new IntRows(offsets, items.slice(0, kept));
}

/** Tarjan's strongly connected components, without recursion, since a hierarchy may be deeper than the stack. */
function findGroups({ offsets, items, rowCount }: IntRows): { groupOf: Int32Array; groupCount: number } {
  const groupOf = new Int32Array(rowCount).fill(-1);
  const arrival = new Int32Array(rowCount);
  const earliest = new Int32Array(rowCount);
  const nextLink = offsets.slice(0, rowCount);
  const route = new IntList();
  const ungrouped = new IntList();
  let clock = 0;
  let groupCount = 0;
  const enter = (node: number): void => {
    arrival[node] = earliest[node] = ++clock;
    route.push(node);
    ungrouped.push(node);
  };
  for (let start = 0; start < rowCount; start++) {
    if (arrival[start] === 0) enter(start);
    while (route.length > 0) {
      const node = route.data[route.length - 1];
      if (nextLink[node] < offsets[node + 1]) {
        const parent = items[nextLink[node]];
        if (arrival[parent] === 0) {
          enter(parent);
          continue;
        }
        if (groupOf[parent] < 0) earliest[node] = Math.min(earliest[node], earliest[parent]);
        nextLink[node]++;
        continue;
      }
      route.length--;
      if (earliest[node] < arrival[node]) continue;
      while (groupOf[node] < 0) groupOf[ungrouped.data[--ungrouped.length]] = groupCount;
      groupCount++;
    }
  }
  return { groupOf, groupCount };
}

export function condense(parents: IntRows): Condensation {
  const { groupOf, groupCount } = findGroups(parents);
  const from = new Int32Array(parents.items.length);
  for (let concept = 0; concept < parents.rowCount; concept++) {
    from.fill(groupOf[concept], parents.offsets[concept], parents.offsets[concept + 1]);
  }
  const to = parents.items.map((parent) => groupOf[parent]);
  return { groupOf, parents: distinctLinks(groupCount, from, to) };
}

/**
 * For each concept, the sum of `weightOf` over itself and its descendants, each taken once however many routes
 * lead to it. A group with one parent hands its sum up, so only those with several walk their ancestors.
 */
export function sumOverDescendants(graph: Condensation, weightOf: (concept: number) => number): Float64Array {
  const { groupOf } = graph;
  const { offsets, items, rowCount } = graph.parents;
  const carried = new Float64Array(rowCount);
  const received = new Float64Array(rowCount);
  const visitor = new Int32Array(rowCount).fill(-1);
  const queue = new Int32Array(rowCount);
  for (let concept = 0; concept < groupOf.length; concept++) carried[groupOf[concept]] += weightOf(concept);
  for (let group = rowCount - 1; group >= 0; group--) {
    const weight = carried[group];
    if (weight === 0) continue;
    if (offsets[group + 1] - offsets[group] === 1) {
      carried[items[offsets[group]]] += weight;
      continue;
    }
    queue[0] = group;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let at = offsets[queue[head]], end = offsets[queue[head] + 1]; at < end; at++) {
        const ancestor = items[at];
        if (visitor[ancestor] === group) continue;
        visitor[ancestor] = group;
        received[ancestor] += weight;
        queue[tail++] = ancestor;
      }
    }
  }
  return new Float64Array(groupOf.length).map((_, concept) => carried[groupOf[concept]] + received[groupOf[concept]]);
}
