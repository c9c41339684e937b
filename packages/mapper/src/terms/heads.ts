/**
 * Words that name a disorder on their own, though the vocabulary has them only in longer terms: "angina", "overdose",
 * "fracture". Such a word is the main one of a disorder's two-word name, is used mostly about disorders, and most of
 * the concepts whose terms have it lie under that disorder.
 */
import type { ConceptEntry, KnowledgeBase } from "@cuikit/umls-core";
import { IntList, IntRows, type Vocabulary } from "@cuikit/vectors";
import { ADJECTIVAL, BROADER, COMMA, HAS_DIGIT, LEMMA_ID, LENGTH, USAGE } from "../words/lexicon.js";
import { EVERYDAY, PLACEHOLDER } from "../words/usage.js";
import type { Words } from "../words/words.js";
import { isBroad } from "./breadth.js";

const SHORTEST = 6;
/** A word that only one concept's terms have must be a medical one: "stiffness" is not always vascular. */
const MEDICAL = /...(?:[ast]is|ia|oma|[cd]ity|mus|cele|cyst)$/;
/** Of the concepts whose terms or definitions use the word, the share that must be disorders. */
const MIN_DISORDER_SHARE = 0.45;
/** Of the concepts whose terms have it, the share that must lie under the one that it stands for. */
const MIN_COVERAGE = 0.5;
/** The first word of a Latin name is its everyday short form, so less is asked of it. */
const MIN_BINOMIAL_COVERAGE = 0.35;
const MAX_USERS = 64;
const MAX_ANCESTORS = 256;
/** What tells a noun for a condition from a surname in "Neurotoxicity Syndromes" and "Turner Syndrome". */
const ABSTRACT_NOUN = /(?:ity|tion|osis|itis|emia|uria|pathy)$/i;
/** The second word of a Latin name is its adjective: "Angina Pectoris". */
const LATIN = /(?:[^s]is|us|um|[^im]a|ans|ens)$/i;

function isUnder(parents: IntRows, concept: number, ancestor: number): boolean {
  const found = new Set([concept]);
  for (const next of found) if (found.size < MAX_ANCESTORS) for (const parent of parents.row(next)) found.add(parent);
  return found.has(ancestor);
}

/** The words that may be the main one of a name. */
function mainWords(words: Words): number[] {
  if (words.count === 3 && words.is(1, COMMA)) return [0];
  if (words.count !== 2) return [];
  if (words.cell(1, USAGE) & PLACEHOLDER) return ABSTRACT_NOUN.test(words.text(0)) ? [0] : [];
  return LATIN.test(words.text(1)) && !ABSTRACT_NOUN.test(words.text(1)) ? [0] : [1];
}

export class HeadFinder {
  /** For each lemma, the number of concepts that use it, of disorders that do, and of concepts that have it in a term. */
  private readonly uses = new IntList();
  private readonly disorderUses = new IntList();
  private readonly termUses = new IntList();
  private readonly lastUser = new IntList();
  /** Pairs of a lemma and a concept that has it in a term. */
  private readonly usedLemmas = new IntList();
  private readonly users = new IntList();
  private readonly claims: { lemma: number; concept: number; isBinomial: boolean }[] = [];

  /** Takes a concept's name, which has just been read. */
  addName(words: Words, { index, semanticGroups }: ConceptEntry): void {
    if (!semanticGroups.includes("DISO")) return;
    for (const word of mainWords(words)) {
      if (words.cell(word, LENGTH) < SHORTEST || words.is(word, ADJECTIVAL | HAS_DIGIT | BROADER)) continue;
      if (words.cell(word, USAGE) & (EVERYDAY | PLACEHOLDER) || words.text(word).endsWith("ing")) continue;
      this.claims.push({
        lemma: words.cell(word, LEMMA_ID),
        concept: index,
        isBinomial: word === 0 && words.count === 2,
      });
    }
  }

  /** Takes a text that has just been read. A concept's terms come before its definitions. */
  addUses(words: Words, { index, semanticGroups }: ConceptEntry, isTerm: boolean): void {
    const isDisorder = semanticGroups.includes("DISO");
    const { uses, disorderUses, termUses, lastUser } = this;
    for (let word = 0; word < words.count; word++) {
      const lemma = words.cell(word, LEMMA_ID);
      while (uses.length <= lemma) for (const list of [uses, disorderUses, termUses, lastUser]) list.push(0);
      if (lastUser.data[lemma] === index + 1) continue;
      lastUser.data[lemma] = index + 1;
      uses.data[lemma]++;
      if (isDisorder) disorderUses.data[lemma]++;
      if (!isTerm || ++termUses.data[lemma] > MAX_USERS) continue;
      this.usedLemmas.push(lemma);
      this.users.push(index);
    }
  }

  /** Each such word's lemma, with its concept. */
  *find(kb: KnowledgeBase, lemmas: Vocabulary): Generator<{ word: string; concept: number }> {
    const claims = this.claims.filter(
      ({ lemma }) =>
        this.termUses.data[lemma] <= MAX_USERS &&
        this.disorderUses.data[lemma] >= MIN_DISORDER_SHARE * this.uses.data[lemma],
    );
    if (claims.length === 0 || !isBroad(kb)) return;
    const { from, to } = kb.edges({ types: ["PAR"] });
    const parents = IntRows.group(kb.size, from, to);
    const users = IntRows.group(this.uses.length, this.usedLemmas.toArray(), this.users.toArray());
    for (const { lemma, concept, isBinomial } of claims) {
      const word = lemmas.at(lemma);
      const covered = users.row(lemma).filter((user) => isUnder(parents, user, concept)).length;
      if (covered < (isBinomial ? MIN_BINOMIAL_COVERAGE : MIN_COVERAGE) * users.sizeOf(lemma)) continue;
      if (covered > 1 || MEDICAL.test(word)) yield { word, concept };
    }
  }
}
