/**
 * A vocabulary of everything lists many ordinary words, mostly for senses that they seldom have: "production" for
 * Economics, "set" for Set (Psychology). Such words get a low prior, and are linked only where context speaks for it.
 */
import { fold } from "@cuikit/text";
import type { Concept, KnowledgeBase, Term } from "@cuikit/umls-core";
import { isBroad } from "../terms/breadth.js";
import type { Entry } from "../terms/table.js";
import { lemmaOf } from "../words/lemma.js";
import { CAPITALS, HAS_DIGIT, STOP, USAGE } from "../words/lexicon.js";
import { EVERYDAY, PLACEHOLDER, VAGUE } from "../words/usage.js";
import { type Sense, scaled, share } from "./senses.js";
import { isListed, type Wording } from "./spelling.js";

const UNLIKELY = 0.15;
const DOUBTFUL = 0.25;
const OTHER_CASE = 0.45;

const GENERAL_GROUPS = new Set(["ACTI", "CONC", "OBJC", "OCCU", "ORGA", "PHEN"]);
const MENTAL_PROCESS = "T041";
/** As in "Inhibition (Psychology)". Lower-case tags, as in "Fever (finding)", say nothing of the kind. */
const NAMES_ITS_FIELD = /\([A-Z][a-z]+\)$/;

const isGeneral = ({ semanticGroups, semanticTypes }: Concept): boolean =>
  semanticTypes.includes(MENTAL_PROCESS) ||
  (semanticGroups.length > 0 && semanticGroups.every((group) => GENERAL_GROUPS.has(group)));

function plausibility(word: string, usage: number, concept: Concept): number {
  if (usage & (EVERYDAY | PLACEHOLDER)) return UNLIKELY;
  if (usage & VAGUE && (isGeneral(concept) || concept.semanticGroups.includes("CONC"))) return UNLIKELY;
  const sharesName = fold(concept.name).includes(word.slice(0, 4));
  if (sharesName) return NAMES_ITS_FIELD.test(concept.name) && isGeneral(concept) ? DOUBTFUL : 1;
  return isGeneral(concept) ? DOUBTFUL : 1;
}

const ownSources = new WeakMap<KnowledgeBase, readonly string[]>();

/** Whether a table that the user merged in lists the word, which is then meant. */
function isUsersOwn(kb: KnowledgeBase, word: string, senses: readonly Sense[]): boolean {
  const own = ownSources.get(kb) ?? kb.info().sources.flatMap(({ name, role }) => (role === "additions" ? name : []));
  ownSources.set(kb, own);
  const isOwn = ({ text, source }: Term): boolean => own.includes(source) && lemmaOf(text, fold(text)) === word;
  return own.length > 0 && senses.some(({ concept }) => kb.terms(kb.conceptAt(concept).id).some(isOwn));
}

/**
 * The senses of an ambiguous short form of the user's own, where the text capitalises it otherwise, as authors do
 * with gene symbols. It is a little less likely that term than not, so context has to speak for it.
 */
export function inAnotherCase(kb: KnowledgeBase, wording: Wording, entries: readonly Entry[]): readonly Sense[] {
  const { words, from, to, letters, shouted } = wording;
  if (to - from > 1 || letters < 3 || shouted || words.is(from, STOP) || words.cell(from, CAPITALS) === 0) return [];
  const senses = share(
    entries.filter(isListed).map(({ value }) => value),
    OTHER_CASE,
    true,
  );
  const spelling = words.text(from);
  return senses.length > 1 && isUsersOwn(kb, lemmaOf(spelling, fold(spelling)), senses) ? senses : [];
}

export function weighedByPlausibility(
  kb: KnowledgeBase,
  { words, from, to }: Wording,
  senses: readonly Sense[],
  isAcronym: boolean,
): readonly Sense[] {
  if (!isBroad(kb) || to - from > 1 || senses.length === 0) return senses;
  const usage = words.cell(from, USAGE);
  if (usage === 0 && (isAcronym || words.is(from, HAS_DIGIT))) return senses;
  const spelling = words.text(from);
  const word = lemmaOf(spelling, fold(spelling));
  // Where one sense is plausible the word is a term, and listed senses stay equal.
  let factor = 0;
  for (let i = 0; i < senses.length && factor < 1; i++) {
    factor = Math.max(factor, plausibility(word, usage, kb.conceptAt(senses[i].concept)));
  }
  return factor === 1 || isUsersOwn(kb, word, senses) ? senses : scaled(senses, factor);
}
