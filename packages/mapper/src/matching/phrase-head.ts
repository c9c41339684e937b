/** Finds the word that says what a phrase names: "cancer" in "breast and ovarian cancer in women". */
import { wordSet } from "../words/lemma.js";
import {
  CAPITALS,
  CLASSIFIER,
  COMMA,
  CONJUNCTION,
  DESIGNATOR,
  LEADS,
  NUMBER,
  STOP,
  SYMBOL,
  USAGE,
} from "../words/lexicon.js";
import { VERBAL } from "../words/usage.js";
import { ATTACHED, type Words } from "../words/words.js";

/** Beside conjunctions, the function words that join modifiers: "liver but not kidney failure". */
const COORDINATORS = wordSet("but versus vs");
/** What follows these signs is an aside. */
const ASIDE = /^[([{:;]$/;

function coordinates(words: Words, word: number, to: number): boolean {
  if (words.is(word, CONJUNCTION) || COORDINATORS.has(words.text(word).toLowerCase())) return true;
  return word + 3 < to && words.text(word, word + 3).toLowerCase() === "as well as";
}

/** Whether the first noun phrase ends before `word`, which follows a noun or an adjective. */
function endsPhrase(words: Words, word: number, to: number): boolean {
  if (words.is(word, COMMA)) {
    // "liver, lung and kidney failure" is a list, and "hypertension, severe" is not.
    let next = word + 1;
    while (next < to && !words.is(next, STOP)) next++;
    return !words.is(word + 1, ATTACHED) && !(next < to && coordinates(words, next, to));
  }
  if (words.is(word, SYMBOL)) return ASIDE.test(words.text(word)) && !goesOnAfterBrackets(words, word, to);
  if (words.isContent(word)) return opensClause(words, word, to);
  const isLetter = words.is(word, DESIGNATOR) && words.cell(word, CAPITALS) !== 0;
  return !words.is(word, ATTACHED) && !isLetter && !coordinates(words, word, to);
}

/** "fever caused by drugs", "pain radiating to the arm" */
function opensClause(words: Words, word: number, to: number): boolean {
  if (words.is(word, ATTACHED | LEADS) || !words.is(word + 1, STOP) || coordinates(words, word + 1, to)) return false;
  return (words.cell(word, USAGE) & VERBAL) !== 0 || /ing (?:in)?to$/i.test(words.text(word, word + 2));
}

/** "liver (hepatic) failure" */
function goesOnAfterBrackets(words: Words, open: number, to: number): boolean {
  for (let word = open + 1; word + 1 < to; word++)
    if (/^[)\]}]$/.test(words.text(word))) return words.isContent(word + 1);
  return false;
}

/** The head of the words before `to`: the last word of their first noun phrase, less any number or letter after it. */
export function headOf(words: Words, to: number): number {
  let head = 0;
  let isOpen = false;
  for (let word = 0; word < to && !(isOpen && endsPhrase(words, word, to)); word++) {
    if (words.isContent(word) && !words.is(word, NUMBER | DESIGNATOR | CLASSIFIER)) {
      head = word;
      isOpen = true;
    } else if (words.is(word, STOP) && !words.is(word, DESIGNATOR)) isOpen = false;
  }
  return head;
}
