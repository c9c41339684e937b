/** The compiled form of a vocabulary's terms, stored in the knowledge base. */
import { tokenize } from "@cuikit/text";
import type { ConceptEntry, KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, nest, unnest, Vocabulary } from "@cuikit/vectors";
import { Lexicon } from "../words/lexicon.js";
import { isSpellable, type KnownWords, slipHash } from "../words/speller.js";
import { Words } from "../words/words.js";
import { derivedWordings } from "./derived.js";
import { HeadFinder } from "./heads.js";
import { Kind } from "./kinds.js";
import { IS_PREFIX, TermTable, TermTableBuilder } from "./table.js";
import { TermWriter } from "./writer.js";

/** Raise it with any change to lemmas, roots, keys, shapes or kinds. */
const VERSION = 9;
const KEYS_PER_CONCEPT = 16;

export interface TermIndex {
  readonly table: TermTable;
  /** All words in terms and definitions. */
  readonly known: KnownWords;
  /** Whether most terms are written in capitals, so that capitals are no sign of an acronym. */
  readonly inCapitals: boolean;
}

function addConcept(writer: TermWriter, heads: HeadFinder, concept: ConceptEntry): void {
  const { words } = writer;
  for (const { text } of concept.terms) {
    writer.addSpelling(text, concept.index, Kind.Listed);
    writer.addVariant(concept.index);
    heads.addUses(words, concept, true);
    if (text === concept.name) heads.addName(words, concept);
  }
  for (const { text } of concept.definitions) heads.addUses(words.read(tokenize(text)), concept, false);
  for (const { text, kind } of derivedWordings(concept)) {
    writer.addSpelling(text, concept.index, kind);
    if (kind === Kind.Uninverted || (kind === Kind.Shortened && words.count > 1)) writer.addVariant(concept.index);
  }
}

function build(kb: KnowledgeBase): Arrays {
  const table = new TermTableBuilder(kb.size * KEYS_PER_CONCEPT);
  const lemmas = new Vocabulary();
  const writer = new TermWriter(table, new Words(new Lexicon({ lemmas })));
  const heads = new HeadFinder();
  let capitalsLead = 0;
  for (const concept of kb.entries()) {
    addConcept(writer, heads, concept);
    for (const { text } of concept.terms) if (text.length > 7) capitalsLead += /[a-z]/.test(text) ? -1 : 1;
  }
  for (const { word, concept } of heads.find(kb, lemmas)) {
    writer.addSpelling(word, concept, Kind.Head);
    if (kb.findByTerm(word).length === 0) writer.addVariant(concept);
  }
  for (const lemma of lemmas) if (isSpellable(lemma)) table.mark(slipHash(lemma), IS_PREFIX);
  return {
    ...nest("terms", table.build()),
    ...nest("lemmas", lemmas.toArrays()),
    inCapitals: Uint8Array.of(capitalsLead > 0 ? 1 : 0),
  };
}

export function termIndexOf(kb: KnowledgeBase): TermIndex {
  const arrays = kb.index("matcher", VERSION, () => build(kb));
  const table = new TermTable(unnest("terms", arrays));
  const lemmas = Vocabulary.fromArrays(unnest("lemmas", arrays));
  return {
    table,
    known: { has: (lemma) => lemmas.idOf(lemma) >= 0, mayHaveSlip: (hash) => (table.marksOf(hash) & IS_PREFIX) !== 0 },
    inCapitals: arrays.inCapitals[0] === 1,
  };
}
