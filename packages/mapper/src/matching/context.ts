/** Drops the hits that the words around them rule out: verbs, idioms, and pieces of a list or of a longer phrase. */
import { hashOf } from "@cuikit/vectors";
import {
  ADJECTIVAL,
  ALL_CAPITALS,
  CAPITALS,
  CLASSIFIER,
  COMMA,
  CONJUNCTION,
  DESIGNATOR,
  FOLDED,
  HAS_USAGE,
  LEADS,
  NUMBER,
  PREPOSITION,
  STOP,
  SYMBOL,
  USAGE,
} from "../words/lexicon.js";
import {
  BEFORE_VERB,
  DETERMINER,
  IDIOMATIC,
  IDIOMS,
  NOUN_OR_ADJECTIVE,
  NOUN_OR_VERB,
  OFTEN_BEFORE_VERB,
  VERBAL,
} from "../words/usage.js";
import { ATTACHED, type Words } from "../words/words.js";
import type { Reading } from "./reading.js";
import { isAmidCapitals, isShouted } from "./shouting.js";

/** Each idiom's words as hashes, with the place of the marked one, under that word's hash. */
const IDIOMS_OF = new Map<number, { hashes: number[]; marked: number }[]>();
for (const idiom of IDIOMS) {
  const hashes = idiom.map((word) => hashOf(word.replace("*", "")));
  const marked = idiom.findIndex((word) => word.startsWith("*"));
  IDIOMS_OF.set(hashes[marked], [...(IDIOMS_OF.get(hashes[marked]) ?? []), { hashes, marked }]);
}

const usageAt = (words: Words, word: number): number => (word >= 0 && word < words.count ? words.cell(word, USAGE) : 0);

function isInIdiom(words: Words, word: number): boolean {
  return (IDIOMS_OF.get(words.cell(word, FOLDED)) ?? []).some(({ hashes, marked }) => {
    const from = word - marked;
    const to = from + hashes.length;
    return (
      from >= 0 &&
      to <= words.count &&
      hashes.every((hash, i) => words.cell(from + i, FOLDED) === hash) &&
      !words.isBroken(from, to)
    );
  });
}

/** Whether the noun phrase that ends before `word` seems to go on with it. */
export function goesOn(words: Words, word: number): boolean {
  if (!words.isContent(word) || words.is(word, NUMBER) || usageAt(words, word) & VERBAL) return false;
  return !words.isBroken(word - 1, word + 1);
}

function isVerb(words: Words, word: number, usage: number): boolean {
  const before = usageAt(words, word - 1);
  if (!(usage & NOUN_OR_VERB) || (before & DETERMINER && !(before & OFTEN_BEFORE_VERB))) return false;
  if (before & BEFORE_VERB) return !words.isBroken(word - 1, word + 1);
  const takesObject = (usageAt(words, word + 1) & DETERMINER) !== 0 && !words.isBroken(word, word + 2);
  if (!takesObject) return false;
  // "pain in the back this morning" and "cough that persists" have no object.
  const article = words.is(word, ALL_CAPITALS) ? /^(?:AN?|THE)$/ : /^(?:an?|the)$/;
  return (before & OFTEN_BEFORE_VERB) !== 0 || (words.isContent(word - 1) && article.test(words.text(word + 1)));
}

function isRuledOutWord(words: Words, word: number): boolean {
  const usage = words.cell(word, USAGE);
  if (usage & IDIOMATIC && isInIdiom(words, word)) return true;
  return isVerb(words, word, usage) || ((usage & NOUN_OR_ADJECTIVE) !== 0 && goesOn(words, word + 1));
}

/**
 * Whether an acronym among capitals is used as the word that it spells. A name has no determiner, modifier or object:
 * "DIAGNOSED WITH AIDS", but "WALKING AIDS" and "TIPS OF THE FINGERS".
 */
function isUsedAsWord(words: Words, word: number): boolean {
  if (words.is(word, STOP)) return isAmidCapitals(words, word);
  const isJoined = (at: number): boolean =>
    words.is(at, ATTACHED) && !words.is(at, SYMBOL) && !words.is(at - 1, SYMBOL);
  if (isJoined(word) || isJoined(word + 1)) return false;
  const isBeside = (at: number): boolean => at > 0 && at < words.count && !words.isBroken(at - 1, at + 1);
  if (isBeside(word + 1) && (usageAt(words, word + 1) & DETERMINER || words.text(word + 1) === "OF")) return true;
  // A plural seldom modifies a noun, so "THE AIDS CLINIC" has none, while "TAN SKIN" has an adjective.
  const modifies = goesOn(words, word + 1);
  if (modifies && !words.text(word).endsWith("S")) return true;
  if (!isBeside(word)) return false;
  const before = usageAt(words, word - 1);
  if (before & BEFORE_VERB) return true;
  if (before & DETERMINER) return !modifies;
  // Other words may qualify a disease too: "END STAGE AIDS".
  return words.isContent(word - 1) && !(before & VERBAL) && words.text(word - 1).endsWith("ING");
}

/** "A gene was found" names no A gene. */
function opensWithArticle(words: Words, from: number): boolean {
  if (!words.is(from, STOP) || !words.is(from, DESIGNATOR) || words.is(from + 1, ATTACHED)) return false;
  return (from === 0 || words.is(from - 1, SYMBOL)) && words.cell(from + 1, CAPITALS) === 0 && words.text(from) === "A";
}

/** Tells an inverted term from two items of a list: by its capitals, or by there being no more list or phrase. */
function isInverted(words: Words, from: number, comma: number, to: number): boolean {
  if (words.is(comma + 1, CLASSIFIER)) return true;
  const shouted = isAmidCapitals(words, from);
  const isCapitalised = (word: number): boolean => !shouted && words.cell(word, CAPITALS) !== 0;
  if (isCapitalised(from) && isCapitalised(comma + 1) && !(goesOn(words, to) && isCapitalised(to))) return true;
  const isInList = words.is(from - 1, COMMA) || words.is(to, COMMA | CONJUNCTION) || words.isContent(from - 1);
  return !goesOn(words, to) && (!isInList || words.is(to - 1, ADJECTIVAL | SYMBOL));
}

/** Whether the words end a noun phrase that opens with "a" or "an". */
function isCounted(words: Words, from: number, to: number): boolean {
  let before = from - 1;
  while (before > from - 3 && words.isContent(before)) before--;
  return before >= 0 && /^an?$/i.test(words.text(before)) && !goesOn(words, to);
}

const COPULA = /^(?:is|are|was|were|be|been|being|becomes?|became|remain(?:s|ed)?)$/i;

/** Whether an adjective is what its clause says of the subject: "is hypoglycemic", "was not severely hypoglycemic". */
function isPredicate(words: Words, word: number): boolean {
  if (words.isContent(word + 1) && words.is(word + 1, ATTACHED)) return false;
  let before = word - 1;
  while (before > Math.max(0, word - 3) && /^(?:not|very|still|now|.{3,}ly)$/i.test(words.text(before))) before--;
  return before >= 0 && COPULA.test(words.text(before)) && !goesOn(words, word + 1);
}

/** The reading that the words around a wording call for. */
export function inContext(words: Words, from: number, to: number, reading: Reading): Reading {
  if (reading.asPredicate !== undefined && isPredicate(words, from)) return reading.asPredicate;
  return reading.asCountNoun !== undefined && isCounted(words, from, to) ? reading.asCountNoun : reading;
}

function isRuledOutPhrase(words: Words, from: number, to: number, reading: Reading): boolean {
  const last = words.flags[to - 1];
  if (opensWithArticle(words, from)) return true;
  // "impaired renal function"
  if (reading.isVariant && words.is(from, LEADS) && goesOn(words, to)) return true;
  // "vitamin a day"
  if (
    last & STOP &&
    last & DESIGNATOR &&
    words.cell(to - 1, CAPITALS) === 0 &&
    !(last & ATTACHED) &&
    words.isContent(to)
  )
    return true;
  for (let word = from + 1; word < to - 1; word++) {
    if (reading.isVariant && words.is(word, PREPOSITION)) return goesOn(words, to);
    if (!words.is(word, COMMA) || words.is(word + 1, ATTACHED)) continue;
    return !isInverted(words, from, word, to);
  }
  return false;
}

function isRuledOutInCapitals(words: Words, word: number, reading: Reading): boolean {
  if (reading.mayBeWord) return isUsedAsWord(words, word);
  if (!words.is(word, HAS_USAGE)) return false;
  return (isShouted(words, word, word + 1) || isAmidCapitals(words, word)) && isRuledOutWord(words, word);
}

export function isRuledOut(words: Words, from: number, to: number, reading: Reading): boolean {
  if (reading.isEponym) return words.possessiveAfter(to - 1) === 0 || goesOn(words, to);
  if (to - from > 1) return isRuledOutPhrase(words, from, to, reading);
  const flags = words.flags[from];
  if (flags & ALL_CAPITALS) return isRuledOutInCapitals(words, from, reading);
  return (flags & HAS_USAGE) !== 0 && isRuledOutWord(words, from);
}
