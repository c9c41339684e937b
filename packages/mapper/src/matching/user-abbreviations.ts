import { CuikitError, type Place, tokenize } from "@cuikit/text";
import { type KnowledgeBase, resolveConcept } from "@cuikit/umls-core";
import { Tables } from "../terms/tables.js";
import type { TermIndex } from "../terms/term-index.js";
import { Lexicon } from "../words/lexicon.js";
import { Words } from "../words/words.js";
import { Reader } from "./reader.js";
import { Scanner } from "./scan.js";
import { asDerived, type Sense, share } from "./senses.js";
import { hitOfLongForm } from "./short-forms.js";

/** As `C0004238`, `D001281` or `HP:0001945`. */
export const CONCEPT_ID = /^(?:[A-Z]\d{6,}|[A-Za-z_]+:\S*\d)$/;

/** For a list that was read from a file, where each short form stands there. */
export const placesOf = new WeakMap<ReadonlyMap<string, string>, ReadonlyMap<string, Place>>();

/** What one of the user's short forms stands for. */
export interface Meaning {
  /** Where the list gives a concept's id, its name. */
  readonly longForm: string;
  readonly senses: readonly Sense[];
}

/**
 * The meaning of each of the user's short forms. One whose long form is no concept has no senses, and is never linked.
 * An id that the knowledge base lacks is an error.
 */
export function meaningsOf(
  kb: KnowledgeBase,
  index: TermIndex,
  abbreviations: ReadonlyMap<string, string> = new Map(),
): Map<string, Meaning> {
  const tables = new Tables(index.table);
  const words = new Words(new Lexicon({ rolesOf: tables.rolesOf }));
  const scanner = new Scanner(tables, new Reader(kb, index, {}));
  function meaningOf(given: string): Meaning {
    if (kb.concept(given) || CONCEPT_ID.test(given)) {
      const { concept } = resolveConcept(kb, given);
      return { longForm: concept.name, senses: share([concept.index], 1, true) };
    }
    words.read(tokenize(given));
    const senses = hitOfLongForm(scanner.scan(words), 0, words.count)?.reading.senses ?? [];
    return { longForm: given, senses: asDerived(senses) };
  }
  const meanings = new Map<string, Meaning>();
  for (const [short, given] of abbreviations) {
    try {
      meanings.set(short.trim(), meaningOf(given.trim()));
    } catch (error) {
      if (!(error instanceof CuikitError) || error.file !== undefined) throw error;
      throw new CuikitError(error.code, error.problem, { ...placesOf.get(abbreviations)?.get(short), fix: error.fix });
    }
  }
  return meanings;
}
