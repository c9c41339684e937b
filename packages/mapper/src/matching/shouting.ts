/** Tells where capitals are a way of writing, as in a heading or a clinical note, and so no sign of an acronym. */
import { ALL_CAPITALS, LENGTH, NUMBER, STOP, SYMBOL } from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";

const NEIGHBOURS = 3;
/** Neighbours with this many letters in all may be acronyms. Fewer follow an acronym that spells a function word. */
const MOST_LETTERS = 5;
const MOST_AFTER_FUNCTION_WORD = 3;
const CLAUSE_REACH = 6;

const isEdge = (words: Words, word: number): boolean => word < 0 || words.is(word, SYMBOL);

/** Whether the words and their neighbours are in capitals. It is asked of every hit, so it is small enough to inline. */
export function isShouted(words: Words, from: number, to: number): boolean {
  return (words.flags[from] & ALL_CAPITALS) !== 0 && hasShoutedNeighbours(words, from, to);
}

/** Neighbours in capitals count where they are long, or are the rest of the clause: "NO SOB." */
function hasShoutedNeighbours(words: Words, from: number, to: number): boolean {
  let letters = 0;
  let before = from - 1;
  let after = to;
  for (; before >= from - NEIGHBOURS && words.is(before, ALL_CAPITALS); before--) letters += words.cell(before, LENGTH);
  for (; after < to + NEIGHBOURS && words.is(after, ALL_CAPITALS); after++) letters += words.cell(after, LENGTH);
  if (letters > MOST_LETTERS) return true;
  // "T-ALL" and "NO-GC" are names.
  if (letters < 2 || (before < from - 1 && words.is(from, ATTACHED)) || (after > to && words.is(to, ATTACHED)))
    return false;
  if (words.is(from, STOP) && after > to && words.cell(to, LENGTH) > MOST_AFTER_FUNCTION_WORD) return true;
  return isEdge(words, before) && isEdge(words, after);
}

/** Whether the word has neighbours in its sentence, and all are in capitals, across signs and numbers: "SMOKER: NO". */
export function isAmidCapitals(words: Words, word: number): boolean {
  let found = false;
  for (const step of [-1, 1]) {
    const last = Math.max(0, Math.min(words.count - 1, word + step * CLAUSE_REACH));
    for (let other = word; other !== last; ) {
      const left = Math.min(other, other + step);
      other += step;
      if (words.isBroken(left, left + 2)) break;
      if (words.is(other, ALL_CAPITALS)) found = true;
      else if (!words.is(other, SYMBOL | NUMBER)) return false;
    }
  }
  return found;
}
