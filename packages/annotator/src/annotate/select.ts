/** Which mentions the user gets: the filters and the least confidence, applied once the sense is chosen. */
import { type ConceptFilter, conceptTest } from "@cuikit/mapper";
import { expandSemanticTypes, type KnowledgeBase } from "@cuikit/umls-core";
import { type Identity, type Ranking, revised } from "./ranking.js";

type Test = (identity: Identity) => boolean;

/** A sense that passes the filters stands in for a likelier one that does not, down to this share of its confidence. */
const CLOSE_RIVAL = 0.8;

/** The filters for senses that the knowledge base may lack. Those have semantic types, but no source. */
function identityTest(kb: KnowledgeBase, filter: ConceptFilter): Test | undefined {
  const test = conceptTest(kb, filter);
  if (test === undefined) return undefined;
  const wanted = [filter.semanticTypes, filter.semanticGroups].flatMap((names) =>
    names?.length ? [new Set(expandSemanticTypes(names))] : [],
  );
  return ({ index, semanticTypes }) => {
    if (index !== undefined) return test(index);
    return !filter.sources?.length && wanted.every((types) => semanticTypes.some((type) => types.has(type)));
  };
}

function narrowed(ranking: Ranking, admits: Test): Ranking | undefined {
  const { best, confidence, alternatives, identities } = ranking;
  const identityOf = (id: string): Identity => identities?.get(id) as Identity;
  const others = alternatives.filter(({ concept }) => admits(identityOf(concept)));
  if (admits(best)) return others.length === alternatives.length ? ranking : revised(ranking, { alternatives: others });
  const [next, ...rest] = others;
  if (next === undefined || next.confidence < CLOSE_RIVAL * confidence) return undefined;
  return { best: identityOf(next.concept), confidence: next.confidence, alternatives: rest, support: ranking.support };
}

export function selector(
  kb: KnowledgeBase,
  { minConfidence, ...filter }: ConceptFilter & { readonly minConfidence?: number },
): (ranking: Ranking) => Ranking | undefined {
  const admits = identityTest(kb, filter);
  return (whole) => {
    const ranking = admits ? narrowed(whole, admits) : whole;
    if (ranking === undefined) return undefined;
    return (minConfidence === undefined ? ranking.support >= 0.5 : ranking.confidence >= minConfidence)
      ? ranking
      : undefined;
  };
}
