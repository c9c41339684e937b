import { firstWhere } from "@cuikit/vectors";
import { FactList, type Facts, NONE } from "./facts.js";
import type { Labels } from "./labels.js";

/** The relations of one type. Those of concept `c` lie from `offsets[c]` to `offsets[c + 1]`, ordered by target. */
export type Links = {
  readonly offsets: Int32Array;
  readonly targets: Int32Array;
  readonly labels: Int32Array;
};

const INVERSE_TYPES = [
  ["PAR", "CHD"],
  ["CHD", "PAR"],
  ["RB", "RN"],
  ["RN", "RB"],
] as const;
const INVERSE_ATTRIBUTES: ReadonlyMap<string | undefined, string> = new Map([
  ["isa", "inverse_isa"],
  ["inverse_isa", "isa"],
  ["mapped_to", "mapped_from"],
  ["mapped_from", "mapped_to"],
]);

/** Sorts relations between concept numbers and drops repeats, loops and those with an end that is `NONE`. */
function sortLinks(list: FactList, size: number, labelCount: number): Links {
  const [from, to, label] = [list.nodes.data, list.values.data, list.tags.data];
  const isLink = (i: number): boolean => from[i] !== NONE && to[i] !== NONE && from[i] !== to[i];
  const ends = new Int32Array(size + 1);
  for (let i = 0; i < list.length; i++) if (isLink(i)) ends[from[i] + 1]++;
  for (let concept = 0; concept < size; concept++) ends[concept + 1] += ends[concept];
  const keys = new Float64Array(ends[size]);
  for (let i = 0; i < list.length; i++) if (isLink(i)) keys[ends[from[i]]++] = to[i] * labelCount + label[i];

  const offsets = new Int32Array(size + 1);
  let count = 0;
  for (let concept = 0, start = 0; concept < size; start = ends[concept++]) {
    if (ends[concept] - start > 1) keys.subarray(start, ends[concept]).sort();
    for (let at = start, last = -1; at < ends[concept]; last = keys[at++]) {
      if (keys[at] === last) continue;
      // The input's columns are no longer needed, so they take the result.
      to[count] = Math.floor(keys[at] / labelCount);
      label[count] = keys[at] - to[count] * labelCount;
      count++;
    }
    offsets[concept + 1] = count;
  }
  return { offsets, targets: to.subarray(0, count), labels: label.subarray(0, count) };
}

function forEachLink(links: Links, visit: (from: number, to: number, label: number) => void): void {
  const { offsets, targets, labels } = links;
  for (let from = 0; from < offsets.length - 1; from++) {
    for (let at = offsets[from]; at < offsets[from + 1]; at++) visit(from, targets[at], labels[at]);
  }
}

function hasLink({ offsets, targets, labels }: Links, from: number, to: number, accepts: (label: number) => boolean) {
  let low = offsets[from] + firstWhere(offsets[from + 1] - offsets[from], (i) => targets[offsets[from] + i] >= to);
  for (; low < offsets[from + 1] && targets[low] === to; low++) if (accepts(labels[low])) return true;
  return false;
}

/** `inverse`, with the reverse of each of `links` that its source does not state. */
function withReversed(links: Links, inverse: Links | undefined, inverseType: string, labels: Labels): Links {
  const list = new FactList();
  forEachLink(links, (from, to, label) => {
    const { source, attribute } = labels.list[label];
    if (inverse && hasLink(inverse, to, from, (other) => labels.list[other].source === source)) return;
    list.push(to, from, labels.numberOf(source, inverseType, INVERSE_ATTRIBUTES.get(attribute)));
  });
  if (inverse && list.length === 0) return inverse;
  if (inverse) forEachLink(inverse, (from, to, label) => list.push(from, to, label));
  return sortLinks(list, links.offsets.length - 1, labels.list.length);
}

/** An outline's links skip levels, so they would be shortcuts for a concept that a vocabulary already places. */
function dropOutlineShortcuts(facts: Facts, size: number): void {
  const roles = facts.labels.list.map((_, label) => facts.roleOf(label));
  if (!roles.includes("outline")) return;
  const [up, down] = [facts.relationsOf("PAR"), facts.relationsOf("CHD")];
  const placed = new Uint8Array(size);
  const visit = (role: string, action: (children: Int32Array, i: number) => void): void => {
    for (const list of [up, down]) {
      const children = (list === up ? list.nodes : list.values).data;
      for (let i = 0; i < list.length; i++) {
        if (roles[list.tags.data[i]] === role && list.nodes.data[i] !== NONE && list.values.data[i] !== NONE)
          action(children, i);
      }
    }
  };
  visit("vocabulary", (children, i) => {
    placed[children[i]] = 1;
  });
  visit("outline", (children, i) => {
    if (placed[children[i]]) children[i] = NONE;
  });
}

/** Turns the relations of `facts` into links by type, and uses them up. It yields where a caller may pause. */
export function* compileLinks(facts: Facts, conceptOf: Int32Array, size: number): Generator<void, Map<string, Links>> {
  for (const { nodes, values, length } of facts.relations.values()) {
    for (const { data } of [nodes, values]) for (let i = 0; i < length; i++) data[i] = conceptOf[data[i]];
    yield;
  }
  dropOutlineShortcuts(facts, size);
  const links = new Map<string, Links>();
  for (const [type, list] of facts.relations) {
    const sorted = sortLinks(list, size, facts.labels.list.length);
    if (sorted.targets.length > 0) links.set(type, sorted);
    facts.relations.delete(type);
    yield;
  }
  for (const [type, inverseType] of INVERSE_TYPES) {
    const stated = links.get(type);
    if (stated) links.set(inverseType, withReversed(stated, links.get(inverseType), inverseType, facts.labels));
    yield;
  }
  return new Map([...links].sort(([a], [b]) => (a < b ? -1 : 1)));
}
