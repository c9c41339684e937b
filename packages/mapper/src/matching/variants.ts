/** The concepts of a wording that the vocabulary has only in another form. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { VariantKey } from "../terms/keys.js";
import { Kind } from "../terms/kinds.js";
import type { TermTable } from "../terms/table.js";
import { type Sense, share } from "./senses.js";
import { kindOf, type Wording } from "./spelling.js";

const PHRASE_PRIOR = 0.85;

export function variantSenses(
  _kb: KnowledgeBase,
  table: TermTable,
  { from, to }: Wording,
  key: VariantKey | undefined,
): Sense[] {
  if (key === undefined || to - from === 1) return [];
  const entries = table.get(key).filter((entry) => kindOf(entry) === Kind.Variant);
  return share(
    entries.map(({ value }) => value),
    PHRASE_PRIOR,
    true,
  );
}
