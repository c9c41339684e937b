import type { WriteOptions } from "@cuikit/formats";
import { mmiScores } from "@cuikit/mapper";
import type { KnowledgeBase } from "@cuikit/umls-core";

/** The `rank` option of the `mmi` writer: NLM's scores, with MeSH depths from `kb`. */
export function mmiRanker(kb: KnowledgeBase): NonNullable<WriteOptions["rank"]> {
  return (document) => mmiScores(kb, document);
}
