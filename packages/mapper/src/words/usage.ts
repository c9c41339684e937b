/** Closed classes of English words, by which the use of a neighbouring word is told. Keys are lower-case spellings. */
import { flagTable } from "./lemma.js";

/** A word after one of these is a verb. */
export const BEFORE_VERB = 1 << 0;
/** A word after one of these is a verb, if it can be one. */
export const OFTEN_BEFORE_VERB = 1 << 1;
export const DETERMINER = 1 << 2;
/** A noun that is often a verb. */
export const NOUN_OR_VERB = 1 << 3;
/** A noun that is an adjective when another noun follows. */
export const NOUN_OR_ADJECTIVE = 1 << 4;
/** A word that cannot carry a noun phrase on: a common verb, a participle or an adverb. */
export const VERBAL = 1 << 5;
/** A word whose everyday sense is far commoner than any that a broad vocabulary has for it. */
export const EVERYDAY = 1 << 6;
/** A noun that stands for whichever condition is being discussed, as in "the disease". */
export const PLACEHOLDER = 1 << 7;
/** A word that is part of some idiom. */
export const IDIOMATIC = 1 << 8;
/** An adjective that says how something goes, and not what it affects. A "rare complication" is no rare disease. */
export const QUALITY = 1 << 9;
/** A word that seldom has the abstract sense listed for it, though it may well have a medical one. */
export const VAGUE = 1 << 10;

/** Set phrases whose marked word has lost its own sense. */
export const IDIOMS: readonly (readonly string[])[] =
  `*lead to, *lead i, *lead ii, *lead iii, *lead time, *lead author, 12 *lead, pacing *lead, pacemaker *lead, ecg *lead,
  *leads to, *led to, other *hand, one *hand, at *hand,
  in *hand, the *face of, in *light of, the *light of, shed *light, sheds *light, to *light, the *rest of, *back to, *back in,
  *back on, *back and forth, go *back, came *back, come *back, comes *back, went *back, *body of evidence,
  *body of literature, *body of knowledge, *body of work, *heart of the matter, in *nature, *nature of, in *mind, to *date,
  *rule of thumb, rule of *thumb, an *eye on, *head to head, head to *head, *gold standard, our *knowledge, *gut feeling,
  *arm of the study, *arm of the trial, study *arm, treatment *arm, control *arm, placebo *arm, study *arms,
  treatment *arms, *fall in, *falls in, *fall of, *fall into, *falls into, *fall within, *falls within, *chi square,
  *chi squared, *chi 2, *iron out, *cold turkey, cold *turkey, *cold feet, cold *feet, in *vein, same *vein, similar *vein,
  *work up, *set up, *free of, *free from, at the *same time, same *time, this *time, that *time, first *time, from *time,
  *times a, *times per, *times daily, *times higher, *times greater, *times more, *times the, *suffering from, in *turn,
  *spot on, *foot the, *pressure to, *burn out, *face to face, face to *face, *guinea pig, *shock wave, *shock waves`
    .split(/,\s+/)
    .map((idiom) => idiom.split(" "));

const USAGE = flagTable([
  [BEFORE_VERB, "can cannot could may might must shall should would will we they he she"],
  [OFTEN_BEFORE_VERB, "to not also often never then that which who it you i do does did"],
  [DETERMINER, "a an the this these those their his her its our my your him them us me that"],
  [
    NOUN_OR_VERB,
    `affect aid arm back bear bridge burn chart cough culture date diagnose drive exercise face fall fast fear fish fly
    form hand head lead light map measure mind need nurse play process program record report research rest review
    schedule screen seal shoulder smoke sound stain strain stress suture survey tear transfer transplant travel work`,
  ],
  [
    NOUN_OR_ADJECTIVE,
    `aggressive depressed hypotonic lymphatic orthostatic mental abstract biologic biological black chemical cosmetic economic epidemic future hybrid light logistic luminal magnetic
    minor molar native objective organic patent plastic relative sound standard systematic therapeutic transient uniform
    white`,
  ],
  [
    VERBAL,
    `appear appears cause causes occur occurs remain remains represent represents require requires seem seems show shows
    shown include includes develop develops affect affects lead leads led began begins found given seen known taken
    having using following including occurring causing requiring undergoing presenting receiving compared today yesterday`,
  ],
  [
    EVERYDAY,
    `ability abilities accounting address addresses affect affects association associations carrying chi drives collection
    collections date dates drive element elements exhibit exhibits form forms freedom future generation generations handling
    index indexes indices indicator indicators leads measure measures minor nature need needs overall permit permits play
    plays power projection relative right role roles rose scale scales self separated set sets standard standards strain
    strains suggestion supply thought transient uniform will luminal native patent systematic maintenance`,
  ],
  [QUALITY, "acute chronic rare critical asymptomatic infectious iatrogenic endemic occupational bleeding"],
  [VAGUE, "attention history histories paper report reports review weight weights work"],
  [PLACEHOLDER, "disease diseases disorder disorders syndrome syndromes injury illness illnesses condition conditions"],
  [
    IDIOMATIC,
    IDIOMS.flatMap((idiom) => idiom.filter((word) => word[0] === "*").map((word) => word.slice(1))).join(" "),
  ],
]);

export function usageOf(folded: string): number {
  let usage = USAGE.get(folded) ?? 0;
  if (folded.endsWith("s")) usage |= (USAGE.get(folded.slice(0, -1)) ?? 0) & NOUN_OR_VERB;
  const isAdverb = folded.endsWith("ly") && !/(?:ma|mi|ga|bel)ly$/.test(folded);
  return folded.length > 4 && (isAdverb || folded.endsWith("ed")) ? usage | VERBAL : usage;
}
