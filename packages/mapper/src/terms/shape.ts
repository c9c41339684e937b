/** What a key leaves out of a wording, packed into one integer: its letter case, endings and word breaks. */
import { CAPITALS, FOLDED, LEMMA_LOW, LENGTH, SYMBOL, scramble } from "../words/lexicon.js";
import type { Words } from "../words/words.js";

/** The lowest bits are free for the kind of entry. */
export const KIND_BITS = 0b111;
/** Set where the wording ends in a possessive. */
export const POSSESSIVE = 0b1000;
const CASE_SHIFT = 4;
const CASE_LETTERS = 8;
/** Which of the first eight characters are capitals. */
export const CASE_BITS = 0xff << CASE_SHIFT;
/** A hash of the words in lower case, endings included. */
export const ENDING_BITS = 0x7ff << 12;
/** A hash of the lemmas that depends on where they are parted. */
export const BREAK_BITS = 0x1ff << 23;

export function shapeOf(words: Words, from: number, to: number): number {
  let capitals = 0;
  let letters = 0;
  let endings = 0;
  let breaks = 0;
  for (let word = from; word < to; word++) {
    if (letters < CASE_LETTERS) capitals |= words.cell(word, CAPITALS) << letters;
    letters += words.cell(word, LENGTH);
    endings = scramble(endings + words.cell(word, FOLDED));
    breaks = scramble(breaks + words.cell(word, LEMMA_LOW));
  }
  return ((capitals << CASE_SHIFT) & CASE_BITS) | (endings & ENDING_BITS) | (breaks & BREAK_BITS);
}

export const capitalsIn = (shape: number): number => (shape & CASE_BITS) >>> CASE_SHIFT;

/** The number of letters and digits in the words. */
export function lettersIn(words: Words, from: number, to: number): number {
  let letters = 0;
  for (let word = from; word < to; word++) if (!words.is(word, SYMBOL)) letters += words.cell(word, LENGTH);
  return letters;
}
