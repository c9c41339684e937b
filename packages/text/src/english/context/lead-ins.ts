/** "The following" hands a trigger on to the list that it announces: "denies the following - fever, chills". */
import type { Span } from "../../model/document.js";
import { COLON, DASH, FUNCTION_WORD, type Shapes } from "../shapes.js";
import { ANNOUNCING, ARTICLE, CARRIER, LINKING, LISTED, SCOPE_WORDS, TERMINATOR, VERB } from "./scope-words.js";

/** The most words between the trigger and "following", as in "no history of any of the following". */
const MOST_WORDS = 6;

const kindOf = (shapes: Shapes, i: number): number => shapes.valueIn(SCOPE_WORDS, i);
const announces = (shapes: Shapes, i: number): boolean =>
  (kindOf(shapes, i) & ANNOUNCING) !== 0 && (kindOf(shapes, i - 1) & ARTICLE) !== 0;

/** The colon or dash that ends a lead-in at token `from`, or else `from`. */
export function afterLeadIn(shapes: Shapes, from: number, sentence: Span): number {
  for (let i = from; i <= from + MOST_WORDS && i < sentence.end; i++) {
    if (announces(shapes, i)) {
      const mark = kindOf(shapes, i + 1) & LISTED ? i + 2 : i + 1;
      return mark < sentence.end && shapes.is(mark, COLON | DASH) ? mark : from;
    }
    const kind = kindOf(shapes, i);
    if (kind & (TERMINATOR | VERB) || !(kind & CARRIER || shapes.is(i, FUNCTION_WORD))) break;
  }
  return from;
}

/** The colon or dash after a trigger whose subject is a lead-in, as in "the following were ruled out:", or else -1. */
export function markOfAnnounced(shapes: Shapes, { start, end }: Span, sentence: Span): number {
  const mark = shapes.is(end - 1, COLON) ? end - 1 : end;
  if (mark >= sentence.end || !shapes.is(mark, COLON | DASH)) return -1;
  let i = start - 1;
  while (i > Math.max(sentence.start, start - MOST_WORDS) && kindOf(shapes, i) & (LINKING | LISTED)) i--;
  return announces(shapes, i) ? mark : -1;
}
