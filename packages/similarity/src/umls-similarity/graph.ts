/** The hierarchy as UMLS::Interface sees it: under one root, so that nearly every pair is connected. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import { conceptsOf } from "../concepts.js";
import { compileHierarchy, Hierarchy } from "../graph/hierarchy.js";
import { Taxonomy, upwardEdges, upwardFilter } from "../taxonomy.js";
import { type Config, chosen, chosenSources } from "./config.js";

const ROOT = "C0000000";
const MESH_NODE = "C1135584";

export interface Graph {
  readonly taxonomy: Taxonomy;
  /** The sources that terms are looked up in, or `undefined` for all. */
  readonly sources?: readonly string[];
  /** The node that stands for the source, or else the root. Concepts with no link at all hang under it. */
  readonly anchor: number;
  /** Whether the root is one that was put above the vocabulary. */
  readonly hasVirtualRoot: boolean;
}

/** The configuration with the package's defaults. MSH is one only where the knowledge base has its links. */
export function withGraphDefaults(kb: KnowledgeBase, config: Config): Config & Required<Pick<Config, "SAB" | "REL">> {
  const hasMesh = kb.info().sources.some(({ name, relations }) => name === "MSH" && relations > 0);
  return {
    SAB: { exclude: false, names: [hasMesh ? "MSH" : "UMLS_ALL"] },
    REL: { exclude: false, names: ["PAR", "CHD"] },
    ...config,
  };
}

function chosenTaxonomy(kb: KnowledgeBase, { REL, RELA }: Config, sources?: readonly string[]): Taxonomy {
  const relations = REL && chosen(REL, ["PAR", "CHD", "RB", "RN"]);
  if (!RELA?.exclude) return Taxonomy.fromKnowledgeBase(kb, { relations, sources, attributes: RELA?.names });
  const excluded = upwardEdges(kb, upwardFilter({ relations, sources, attributes: RELA.names }));
  const keys = new Set(Array.from(excluded.from, (child, i) => child * kb.size + excluded.to[i]));
  const { from, to } = upwardEdges(kb, upwardFilter({ relations, sources }));
  const isKept = (_: number, i: number): boolean => !keys.has(from[i] * kb.size + to[i]);
  const arrays = compileHierarchy(kb.size, { from: from.filter(isKept), to: to.filter(isKept) });
  return new Taxonomy(conceptsOf(kb), new Hierarchy(arrays), kb);
}

function isSourceNode(kb: KnowledgeBase, concept: number): boolean {
  const { id, codes } = kb.conceptAt(concept);
  return id === MESH_NODE || codes.some((code) => /^\w+:V-/.test(code));
}

/** A vocabulary with a single top of its own keeps it as the root. Any other gets the UMLS's virtual root. */
export function graphOf(kb: KnowledgeBase, config: Config): Graph {
  const sources = chosenSources(kb, config.SAB);
  const plain = chosenTaxonomy(kb, config, sources);
  const roots = plain.hierarchy.roots();
  const sourceNodes = roots.filter((root) => isSourceNode(kb, root));
  if (roots.length === 1 && sourceNodes.length === 0) {
    return { taxonomy: plain, sources, anchor: roots[0], hasVirtualRoot: false };
  }
  const taxonomy = plain.withVirtualRoot(plain.has(ROOT) ? undefined : ROOT);
  return { taxonomy, sources, anchor: sourceNodes.length === 1 ? sourceNodes[0] : kb.size, hasVirtualRoot: true };
}

/** The hierarchy with every unlinked concept under the anchor. */
export function withStraysAttached({ taxonomy: { hierarchy }, anchor }: Graph): Hierarchy {
  const { parents, size } = hierarchy;
  const from = new Int32Array(parents.items.length + size);
  const to = new Int32Array(from.length).fill(anchor);
  to.set(parents.items);
  let count = parents.items.length;
  for (let concept = 0; concept < size; concept++) {
    from.fill(concept, parents.offsets[concept], parents.offsets[concept + 1]);
    if (!hierarchy.isLinked(concept)) from[count++] = concept;
  }
  return new Hierarchy(compileHierarchy(size, { from: from.subarray(0, count), to: to.subarray(0, count) }));
}
