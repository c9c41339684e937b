import { CuikitError } from "@cuikit/text";
import type { ConceptId, Edges, KnowledgeBase, RelationFilter } from "@cuikit/umls-core";
import { IntList } from "@cuikit/vectors";
import { type Concepts, conceptsFromMap, conceptsOf, numberOf, withExtraConcept } from "./concepts.js";
import { compileHierarchy, HIERARCHY_VERSION, Hierarchy } from "./graph/hierarchy.js";
import { Walk } from "./graph/walk.js";

/** Which of a knowledge base's relations make the hierarchy. */
export interface HierarchyOptions {
  /** `PAR` or `CHD` for parents and children (the default), `RB` or `RN` for broader and narrower, or both kinds. */
  readonly relations?: readonly string[];
  /** Only links from these vocabularies, as `MSH`. */
  readonly sources?: readonly string[];
  /** Only links with one of these RELA values, named in either direction, as `isa` or `has_part`. */
  readonly attributes?: readonly string[];
}

const UPWARD = new Map(Object.entries({ PAR: "PAR", CHD: "PAR", RB: "RB", RN: "RB" }));

function upwardType(relation: string): string {
  const type = UPWARD.get(relation.toUpperCase());
  if (type !== undefined) return type;
  const fix = "Use PAR, CHD, RB or RN.";
  throw new CuikitError("BAD_OPTION", `The relation "${relation}" does not make a hierarchy.`, { fix });
}

const sortedSet = (names?: readonly string[]) => (names?.length ? [...new Set(names)].sort() : undefined);

export function upwardFilter({ relations, sources, attributes }: HierarchyOptions): RelationFilter {
  return {
    types: sortedSet(relations?.map(upwardType)) ?? ["PAR"],
    sources: sortedSet(sources),
    attributes: sortedSet(attributes),
  };
}

/** Links from child to parent. A RELA names one direction of its link, so with `attributes` both are read. */
export function upwardEdges(kb: KnowledgeBase, filter: RelationFilter): Edges {
  const up = kb.edges(filter);
  if (filter.attributes === undefined) return up;
  const down = kb.edges({ ...filter, types: filter.types?.map((type) => (type === "PAR" ? "CHD" : "RN")) });
  const joined = (first: Int32Array, second: Int32Array): Int32Array => {
    const both = new Int32Array(first.length + second.length);
    both.set(first);
    both.set(second, first.length);
    return both;
  };
  return { from: joined(up.from, down.to), to: joined(up.to, down.from) };
}

/**
 * Concepts and their is-a links. A concept may have several parents or none, there may be several roots, and the
 * concepts of a cycle subsume one another. A method that takes an id throws on an unknown one.
 */
export class Taxonomy {
  private upward?: Walk;

  constructor(
    readonly concepts: Concepts,
    private source: Hierarchy | (() => Hierarchy),
    /** Where definitions come from, if anywhere. */
    readonly knowledgeBase?: KnowledgeBase,
  ) {}

  /** It is read on first use, since the measures of definitions and profiles have no use for it. */
  get hierarchy(): Hierarchy {
    if (typeof this.source === "function") this.source = this.source();
    return this.source;
  }

  /**
   * @param edges - Pairs of a child and its parent. Repeats and links from a concept to itself are ignored.
   * @param unlinked - Further concepts, which no edge need name.
   */
  static fromEdges(edges: Iterable<readonly ConceptId[]>, unlinked: Iterable<ConceptId> = []): Taxonomy {
    const numbers = new Map<ConceptId, number>();
    const add = (id: ConceptId): number => numbers.get(id) ?? numbers.set(id, numbers.size).size - 1;
    const [from, to] = [new IntList(), new IntList()];
    for (const edge of edges) {
      if (!Array.isArray(edge) || edge.length !== 2 || edge.some((id) => typeof id !== "string")) {
        const fix = 'Write each as ["child", "parent"].';
        throw new CuikitError("BAD_RECORD", `Edge ${from.length + 1} is not a pair of strings.`, { fix });
      }
      if (edge.includes("")) {
        const fix = "A root needs no edge: leave it out, or list the concept as unlinked.";
        throw new CuikitError("BAD_RECORD", `Edge ${from.length + 1} has an empty id.`, { fix });
      }
      from.push(add(edge[0]));
      to.push(add(edge[1]));
    }
    for (const id of unlinked) add(id);
    const arrays = compileHierarchy(numbers.size, { from: from.toArray(), to: to.toArray() });
    return new Taxonomy(conceptsFromMap(numbers), new Hierarchy(arrays));
  }

  /** The hierarchy of a knowledge base. It is one of the base's compiled indexes, so a file can hold it ready-made. */
  static fromKnowledgeBase(kb: KnowledgeBase, options: HierarchyOptions = {}): Taxonomy {
    const filter = upwardFilter(options);
    const { types, sources, attributes } = filter;
    const name = `hierarchy ${types}${sources ? ` of ${sources}` : ""}${attributes ? ` by ${attributes}` : ""}`;
    const compile = () => compileHierarchy(kb.size, upwardEdges(kb, filter));
    const taxonomy = new Taxonomy(conceptsOf(kb), () => new Hierarchy(kb.index(name, HIERARCHY_VERSION, compile)), kb);
    if (name !== "hierarchy PAR" && taxonomy.hierarchy.linkedCount === 0) {
      throw new CuikitError("BAD_OPTION", `The knowledge base has no links for the ${name}.`, {
        fix: "Check the sources, relations and attributes against those of the knowledge base.",
      });
    }
    return taxonomy;
  }

  /** This taxonomy with a new concept above all its roots, so that concepts of different trees have a score. */
  withVirtualRoot(id: ConceptId = "(root)"): Taxonomy {
    const hierarchy = new Hierarchy(this.hierarchy.underOneRoot());
    return new Taxonomy(withExtraConcept(this.concepts, id), hierarchy, this.knowledgeBase);
  }

  get size(): number {
    return this.concepts.size;
  }

  has(id: ConceptId): boolean {
    return this.concepts.find(id) >= 0;
  }

  roots(): ConceptId[] {
    return this.idsOf(this.hierarchy.roots());
  }

  parents(id: ConceptId): ConceptId[] {
    return this.idsOf(this.hierarchy.parents.row(numberOf(this.concepts, id)));
  }

  children(id: ConceptId): ConceptId[] {
    return this.idsOf(this.hierarchy.children.row(numberOf(this.concepts, id)));
  }

  /** Everything above the concept, nearest first. */
  ancestors(id: ConceptId): ConceptId[] {
    this.upward ??= new Walk([this.hierarchy.parents]);
    return this.idsOf(this.upward.from(numberOf(this.concepts, id)).reached.toArray().subarray(1));
  }

  /** The levels on the longest route from a root, which has depth 1. */
  depth(id: ConceptId): number {
    return this.hierarchy.depth[numberOf(this.concepts, id)];
  }

  private idsOf(numbers: ArrayLike<number>): ConceptId[] {
    return Array.from(numbers, (concept) => this.concepts.idAt(concept));
  }
}
