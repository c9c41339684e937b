/** One numbering for the words of all the closed lists, so that a form is looked up once for all of them. */
import { Vocabulary } from "@cuikit/vectors";
import { fold } from "./words.js";

/** What a list calls any year from 1900 to 1999. */
const YEAR = "yyyy";

const MOST_WORDS = 2048;

/** Number 0 is for the words of no list. */
export const listedWords = Vocabulary.from([""]);

export function listedNumber(form: string): number {
  const isYear = form.length === 4 && /^19\d\d$/.test(form);
  return Math.max(0, listedWords.idOf(isYear ? YEAR : fold(form)));
}

/** Each word's value, by its number. Words are in lower case, and those that are not given have the value 0. */
export function wordTable(values: ReadonlyMap<string, number>): Int32Array {
  const table = new Int32Array(MOST_WORDS);
  for (const [word, value] of values) table[listedWords.add(word)] = value;
  if (listedWords.size > MOST_WORDS) throw new RangeError("The word lists are too long.");
  return table;
}

/** A table that gives each word the bits of the lists that hold it. */
export function wordClasses(lists: readonly (readonly [bit: number, words: string])[]): Int32Array {
  const classes = new Map<string, number>();
  for (const [bit, words] of lists) {
    for (const word of words.trim().split(/\s+/)) classes.set(word, (classes.get(word) ?? 0) | bit);
  }
  return wordTable(classes);
}
