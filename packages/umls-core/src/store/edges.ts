import type { Label } from "../build/labels.js";
import type { Edges, RelationFilter } from "../knowledge-base.js";
import type { Store } from "./store.js";

export function passes({ type = "", attribute = "", source }: Label, filter: RelationFilter): boolean {
  const { types, attributes, sources } = filter;
  return (
    (types?.includes(type) ?? true) && (attributes?.includes(attribute) ?? true) && (sources?.includes(source) ?? true)
  );
}

/** The pairs of concepts that some relation passing the filter joins, ordered by `from`. */
export function edgesOf(store: Store, filter: RelationFilter): Edges {
  const labels = store.labels();
  const wanted = Uint8Array.from(labels, (label) => Number(passes(label, filter)));
  const types = new Set(labels.flatMap(({ type }, label) => (wanted[label] && type) || []));
  const lists = [...types].sort().flatMap((type) => store.links(type) ?? []);
  const most = lists.reduce((sum, { targets }) => sum + targets.length, 0);
  const [from, to] = [new Int32Array(most), new Int32Array(most)];
  const lastSeenFrom = new Int32Array(lists.length > 1 ? store.size : 0).fill(-1);
  let count = 0;
  for (let concept = 0; concept < store.size; concept++) {
    for (const links of lists) {
      for (let at = links.offsets[concept], last = -1; at < links.offsets[concept + 1]; at++) {
        const target = links.targets[at];
        if (!wanted[links.labels[at]] || target === last) continue;
        last = target;
        if (lists.length > 1) {
          if (lastSeenFrom[target] === concept) continue;
          lastSeenFrom[target] = concept;
        }
        from[count] = concept;
        to[count++] = target;
      }
    }
  }
  return { from: from.subarray(0, count), to: to.subarray(0, count) };
}
