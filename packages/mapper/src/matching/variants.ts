/** The concepts of a wording that the vocabulary has only in another form. */
import type { KnowledgeBase } from "@cuikit/umls-core";
import { broaderKeys, type Key, type VariantKey } from "../terms/keys.js";
import { Kind } from "../terms/kinds.js";
import type { TermTable } from "../terms/table.js";
import {
  ADJECTIVAL,
  ALL_CAPITALS,
  BROADER,
  HAS_DIGIT,
  LENGTH,
  LOCATIVE,
  OTHER_ROOT,
  SHORT_ROOT,
  USAGE,
} from "../words/lexicon.js";
import { QUALITY } from "../words/usage.js";
import { type Sense, share } from "./senses.js";
import { kindOf, type Wording } from "./spelling.js";

const PHRASE_PRIOR = 0.85;
const WORD_PRIOR = 0.7;
const BROADER_PRIOR = 0.65;
const LONGEST_ACRONYM = 5;
const CONDITION = /.{6}(?:ia|y|ism)s?$/i;

const conceptsUnder = (table: TermTable, key: Key): number[] =>
  table.get(key).flatMap((entry) => (kindOf(entry) === Kind.Variant ? entry.value : []));

/** An adjective names its noun where that is a disorder or a part of the body. "Clinical" is no clinic. */
function wordSenses(kb: KnowledgeBase, concepts: readonly number[], { words, from }: Wording): Sense[] {
  if (words.is(from, OTHER_ROOT)) return share(concepts, WORD_PRIOR, true);
  const isAdjective = words.is(from, ADJECTIVAL);
  if (words.is(from, SHORT_ROOT) || !(isAdjective || CONDITION.test(words.text(from)))) return [];
  const fitting = concepts.filter((index) => {
    const groups = kb.conceptAt(index).semanticGroups;
    return groups.includes("DISO") || (isAdjective && (groups.includes("ANAT") || groups.length === 0));
  });
  return share(fitting, WORD_PRIOR, true);
}

/** Only a disorder is named by where it is: "pain in the back", but not "agents in patients". */
function phraseSenses(kb: KnowledgeBase, concepts: readonly number[], { flags }: Wording): Sense[] {
  const fits = (index: number): boolean => {
    const groups = kb.conceptAt(index).semanticGroups;
    return groups.length === 0 || groups.includes("DISO");
  };
  return share(flags & LOCATIVE ? concepts.filter(fits) : concepts, PHRASE_PRIOR, true);
}

export function variantSenses(
  kb: KnowledgeBase,
  table: TermTable,
  wording: Wording,
  key: VariantKey | undefined,
): Sense[] {
  if (key === undefined) return [];
  const { words, from, to } = wording;
  const isWord = to - from === 1;
  const mayBeAcronym = !wording.shouted && words.is(from, ALL_CAPITALS) && words.cell(from, LENGTH) <= LONGEST_ACRONYM;
  if (isWord && (mayBeAcronym || words.is(from, HAS_DIGIT))) return [];
  const concepts = conceptsUnder(table, key);
  if (concepts.length > 0) return (isWord ? wordSenses : phraseSenses)(kb, concepts, wording);
  if (!(words.cells[key.head] & BROADER) || !key.hasModifier(words.cells)) return [];
  for (let word = from; word < to; word++) if (words.cell(word, USAGE) & QUALITY) return [];
  const broader = broaderKeys(words.cells, key).map((other) => conceptsUnder(table, other));
  return share(broader.find((found) => found.length > 0) ?? [], BROADER_PRIOR, true);
}
