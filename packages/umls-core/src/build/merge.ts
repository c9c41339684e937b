import { IntList } from "@cuikit/vectors";
import { canonicalCode, cuiInCode, isCui } from "../codes.js";
import { type Facts, NONE } from "./facts.js";
import { findMatches } from "./matches.js";
import { Nodes } from "./nodes.js";
import { endsOfSuccession } from "./retirements.js";
import { nodesOf, positionsByKey } from "./rows.js";

/** Which ids are one concept. */
export interface Numbering {
  /** For each node, the number of its concept, or `NONE` where no source gives it a term. */
  readonly conceptOf: Int32Array;
  /** For each concept, the node whose id it bears. */
  readonly leaders: Int32Array;
  /** The nodes with terms whose ids gave way to another. */
  readonly mergedAway: readonly number[];
}

/** Disjoint sets of nodes. The root of each is the node whose id the concept bears. */
class Groups {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = new Int32Array(size).map((_, node) => node);
  }

  root(node: number): number {
    const { parents } = this;
    let at = node;
    for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
    return at;
  }

  absorb(leader: number, other: number): void {
    this.parents[this.root(other)] = this.root(leader);
  }
}

/** Joins nodes that share a code, but never two that one input lists as different concepts. */
function joinByCode(nodes: Nodes, groups: Groups): void {
  const inputs = new Map<number, number[]>();
  const inputsOf = (root: number): number[] => inputs.get(root) ?? nodes.inputs(root);
  const lacksCui = (node: number): number => Number(!isCui(nodes.facts.ids.at(node)));
  for (const match of findMatches(nodes)) {
    const roots = [groups.root(match.a), groups.root(match.b)];
    const [leader, other] = roots.sort((a, b) => lacksCui(a) - lacksCui(b) || nodes.compare(a, b));
    const both = [...inputsOf(leader), ...inputsOf(other)];
    if (new Set(both).size < both.length) continue;
    groups.absorb(leader, other);
    inputs.set(leader, both);
  }
}

/** The nodes that an id stands for when it is read as a source code. */
function holdersOfId(nodes: Nodes, node: number): number[] {
  const { ids, codeNames } = nodes.facts;
  const code = canonicalCode(ids.at(node));
  const named = cuiInCode(code);
  const cui = named === undefined ? NONE : ids.idOf(named);
  if (cui >= 0 && cui !== node && nodes.hasTerms(cui)) return [cui];
  const number = code.includes(":") ? codeNames.idOf(code) : -1;
  if (number < 0) return [];
  const holders = nodes.holders(number);
  const strongest = Math.max(...holders.map(({ claim }) => claim));
  // A cross-reference does not make a concept the bearer of that id.
  return strongest > 0 ? holders.flatMap((each) => (each.claim === strongest ? [...each.nodes] : [])) : [];
}

/** Joins each id that no vocabulary defines to the one concept that has it as a code, or that succeeded it. */
function* joinAliases(nodes: Nodes, groups: Groups): Generator<void> {
  const { ids, retired } = nodes.facts;
  const retirements = positionsByKey(ids.size, nodesOf(retired));
  const isAlive = (node: number): boolean => nodes.hasTerms(groups.root(node));
  const successorsOf = (node: number): number[] =>
    endsOfSuccession(retired, retirements, node, (each) => each !== node && isAlive(each)).filter(
      (end) => end !== node && isAlive(end),
    );
  for (let node = 0; node < ids.size; node++) {
    if (node % 16_384 === 0) yield;
    if (groups.root(node) !== node || nodes.inVocabulary(node)) continue;
    const holders = holdersOfId(nodes, node);
    const targets = new Set((holders.length > 0 ? holders : successorsOf(node)).map((each) => groups.root(each)));
    if (targets.size === 1) groups.absorb([...targets][0], node);
  }
}

/** Merges ids into concepts, and numbers the concepts in order of their first term. It yields where a caller may pause. */
export function* numberConcepts(facts: Facts): Generator<void, Numbering> {
  const nodes = new Nodes(facts);
  const groups = new Groups(facts.ids.size);
  if (facts.inputs.length > 1) joinByCode(nodes, groups);
  yield* joinAliases(nodes, groups);

  const conceptOf = new Int32Array(facts.ids.size).fill(NONE);
  const leaders = new IntList();
  for (const node of nodesOf(facts.terms)) {
    const root = groups.root(node);
    if (conceptOf[root] !== NONE) continue;
    conceptOf[root] = leaders.length;
    leaders.push(root);
  }
  const mergedAway: number[] = [];
  for (let node = 0; node < conceptOf.length; node++) {
    const root = groups.root(node);
    conceptOf[node] = conceptOf[root];
    if (root !== node && nodes.hasTerms(node)) mergedAway.push(node);
  }
  return { conceptOf, leaders: leaders.toArray(), mergedAway };
}
