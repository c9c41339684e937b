import { Kind } from "../terms/kinds.js";
import { ENDING_BITS } from "../terms/shape.js";
import type { Entry } from "../terms/table.js";
import { favouring, type Sense } from "./senses.js";
import { kindOf } from "./spelling.js";

/** Vocabularies list plurals unevenly, so among listed senses one says less. */
const ODDS = { head: 20, listed: 4 };

/** The concepts that have a wording with more than one ending. */
function countableIn(entries: readonly Entry[]): Set<number> {
  const endings = new Map<number, number>();
  const countable = new Set<number>();
  for (const entry of entries) {
    if (kindOf(entry) === Kind.Variant) continue;
    const ending = entry.detail & ENDING_BITS;
    if ((endings.get(entry.value) ?? ending) !== ending) countable.add(entry.value);
    endings.set(entry.value, ending);
  }
  return countable;
}

/**
 * The senses of a count noun, where the vocabulary has some in both singular and plural ("Colds, Common") and the
 * others in one number only.
 */
export function countNounSenses(entries: readonly Entry[], senses: readonly Sense[]): readonly Sense[] | undefined {
  if (senses.length < 2) return undefined;
  const concepts = countableIn(entries);
  const countable = senses.filter(({ concept }) => concepts.has(concept));
  if (countable.length === 0 || countable.length === senses.length) return undefined;
  const isHead = countable.every(({ derived }) => derived);
  if (isHead && !entries.some((entry) => kindOf(entry) === Kind.UsualHead)) return undefined;
  return favouring(senses, concepts, isHead ? ODDS.head : ODDS.listed);
}
