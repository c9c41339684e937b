/** An adjective that a vocabulary also lists as a noun: a patient who "is hypoglycemic" is no drug. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import { favouring, type Sense } from "./senses.js";

const ODDS = 8;

/** The senses of an adjective after a verb such as "is", where it is derived from a disorder and has other senses. */
export function predicateSenses(kb: KnowledgeBase, senses: readonly Sense[]): readonly Sense[] | undefined {
  const disorders = senses.filter(({ concept }) => kb.conceptAt(concept).semanticGroups.includes("DISO"));
  if (disorders.length === 0 || disorders.length === senses.length) return undefined;
  return favouring(senses, new Set(disorders.map(({ concept }) => concept)), ODDS);
}
