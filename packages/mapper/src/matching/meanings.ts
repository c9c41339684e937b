import type { KnowledgeBase } from "@cuikit/umls-core";
import type { TermIndex } from "../terms/term-index.js";
import type { Sense } from "./senses.js";
import { CONCEPT_ID, meaningsOf } from "./user-abbreviations.js";

/** What one of the user's short forms stands for. */
export interface Meaning {
  readonly longForm: string;
  readonly senses: readonly Sense[];
}

/** The meanings of the user's short forms. Where the list gives a concept's id, its name is the long form. */
export function withLongForms(
  kb: KnowledgeBase,
  index: TermIndex,
  abbreviations: ReadonlyMap<string, string> = new Map(),
): Map<string, Meaning> {
  const given = new Map([...abbreviations].map(([short, long]) => [short.trim(), long.trim()]));
  return new Map(
    [...meaningsOf(kb, index, abbreviations)].map(([short, senses]) => {
      const long = given.get(short) ?? "";
      const isId = senses.length > 0 && (kb.concept(long) !== undefined || CONCEPT_ID.test(long));
      return [short, { senses, longForm: isId ? kb.conceptAt(senses[0].concept).name : long }];
    }),
  );
}
