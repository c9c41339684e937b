/**
 * MetaMap Indexing (MMI) scores, which rank a document's concepts by how much it is about them. The formula and its
 * constants are those of MetaMap 2016 (Aronson, 1997, The MMI Ranking Function).
 */
import type { Mention, Span } from "@cuikit/text";
import { type ConceptId, findSemanticType, type KnowledgeBase, parents } from "@cuikit/umls-core";

export interface MmiScore {
  readonly concept: ConceptId;
  /** From 0 to 1000. */
  readonly score: number;
  /** The positions of its mentions in the list that was scored. */
  readonly mentions: readonly number[];
  readonly inTitle: boolean;
  /** Its places in MeSH's trees. */
  readonly treeCodes: readonly string[];
  /** The parts of its longest tree code. Without one, its longest chain of MeSH descriptors, and 1 outside MeSH. */
  readonly depth: number;
  /** Abbreviations, as `dsyn`. */
  readonly semanticTypes: readonly string[];
}

/** A mention's `score` is MetaMap's, of either sign. Without one it counts as an exact match, 1000. */
export type ScoredMention = Partial<Pick<Mention, "concept" | "start" | "score" | "semanticTypes">>;

const EXACT_MATCH = 1000;
const FREQUENT = 13;
const DEEP = 9;
const DEPTH_WEIGHT = 14;

/** Bends a value in [0, 1] upwards, the more so the larger `index` is. */
function normalized(index: number, value: number): number {
  const rise = Math.expm1(index) * Math.min(1, Math.max(0, value));
  const base = Math.exp(index) + 1;
  return Math.log((base + rise) / (base - rise)) / index;
}

const depths = new WeakMap<KnowledgeBase, Map<ConceptId, number>>();
const isDescriptor = (code: string): boolean => /^MSH:D\d+$/.test(code);

function descriptorDepth(kb: KnowledgeBase, id: ConceptId, known: Map<ConceptId, number>, level = 0): number {
  let depth = known.get(id);
  if (depth !== undefined) return depth;
  // Until it is known, a concept counts for nothing, which ends any cycle.
  known.set(id, 0);
  if (level > MAX_LEVELS || !kb.concept(id)?.codes.some(isDescriptor)) return 0;
  const above = parents(kb, id, { sources: ["MSH"] }).map((parent) => descriptorDepth(kb, parent, known, level + 1));
  depth = 1 + Math.max(0, ...above);
  known.set(id, depth);
  return depth;
}

/** MeSH has 13 levels. */
const MAX_LEVELS = 64;

function depthOf(kb: KnowledgeBase, id: ConceptId, treeCodes: readonly string[]): number {
  if (treeCodes.length > 0) return treeCodes.reduce((most, code) => Math.max(most, code.split(".").length), 1);
  const known = depths.get(kb) ?? new Map<ConceptId, number>();
  depths.set(kb, known);
  return kb.concept(id) === undefined ? 1 : Math.max(1, descriptorDepth(kb, id, known));
}

/**
 * The score of each concept that is mentioned, best first. A concept that the knowledge base lacks has depth 1.
 *
 * @param document - Its `title` matters: a concept named there scores as if it were the most frequent.
 */
export function mmiScores(
  kb: KnowledgeBase,
  { mentions = [], title }: { readonly mentions?: readonly ScoredMention[]; readonly title?: Span },
): MmiScore[] {
  const uses = new Map<ConceptId, number[]>();
  let most = FREQUENT;
  for (const [i, { concept }] of mentions.entries()) {
    if (concept === undefined) continue;
    const own = uses.get(concept) ?? [];
    uses.set(concept, own);
    most = Math.max(most, own.push(i));
  }
  const isInTitle = ({ start }: ScoredMention): boolean =>
    title !== undefined && start !== undefined && start >= title.start && start < title.end;
  const scores = [...uses].map(([concept, own]): MmiScore => {
    const quality = own.reduce((sum, i) => sum + Math.abs(mentions[i].score ?? EXACT_MATCH), 0) / own.length;
    const treeCodes = kb.concept(concept) === undefined ? [] : kb.treeNumbers(concept);
    const depth = depthOf(kb, concept, treeCodes);
    const specificity =
      (normalized(10, quality / EXACT_MATCH) + DEPTH_WEIGHT * Math.min(1, depth / DEEP)) / (1 + DEPTH_WEIGHT);
    const inTitle = own.some((i) => isInTitle(mentions[i]));
    const score = 1000 * specificity * (inTitle ? 1 : normalized(5, own.length / most));
    const types = mentions[own[0]].semanticTypes ?? kb.concept(concept)?.semanticTypes ?? [];
    const semanticTypes = types.map((type) => findSemanticType(type)?.abbreviation ?? type);
    return { concept, score, mentions: own, inTitle, treeCodes, depth, semanticTypes };
  });
  return scores.sort((a, b) => b.score - a.score);
}
