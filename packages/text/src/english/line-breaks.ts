/** Tells the line breaks that end a sentence, as in a list or a note, from those of hard-wrapped prose. */
import { findLines, followsTab, type Line, lineBreaksBefore } from "./lines.js";
import {
  BAR,
  BULLET,
  CAPITAL,
  CLOSE,
  COLON,
  COMMA,
  DASH,
  END_MARK,
  FUNCTION_WORD,
  NUMBER,
  OPEN,
  PERIOD,
  type Shapes,
  WORD,
} from "./shapes.js";
import { wordClasses } from "./word-lists.js";

const NEEDS_MORE = 1;
const CONTINUES = 2;
const JOINING_WORDS = wordClasses([
  [NEEDS_MORE | CONTINUES, "and or nor of than that which were was is are been be"],
  [
    NEEDS_MORE,
    "a an the any to in on at by for from with without as but has have had not no denies denied his her their",
  ],
]);

/** Prose is not wrapped at fewer columns than this. */
const NARROWEST_WRAP = 40;
/** A wrapped line, with the word that did not fit, fills this much of the width. Proportional type falls short. */
const FULL = 0.8;
export const LONGEST_LABEL = 5;

/** The number of tokens in the bullet or item number at token `i`, or 0. */
export function listMarkerAt(shapes: Shapes, i: number): number {
  if (shapes.is(i, BULLET)) return 1;
  if (shapes.is(i, DASH)) return shapes.isJoined(i + 1) && shapes.is(i + 1, NUMBER) ? 0 : 1;
  const label = shapes.is(i, OPEN) ? i + 1 : i;
  const isLabel = shapes.is(label, NUMBER)
    ? shapes.lengthOf(label) <= 2 && shapes.is(label + 1, PERIOD | CLOSE)
    : shapes.is(label, WORD) && shapes.lengthOf(label) === 1 && shapes.is(label + 1, CLOSE);
  return isLabel && shapes.is(label + 2, WORD) ? label + 2 - i : 0;
}

/** Whether a label such as `Heart rate:` or `I/O:` begins at token `first`. */
export function beginsLabel(shapes: Shapes, first: number): boolean {
  let i = first;
  while (i < first + LONGEST_LABEL && (shapes.is(i, WORD) || (shapes.isJoined(i) && shapes.isJoined(i + 1)))) {
    if (shapes.is(i, COLON) || (++i < shapes.tokens.count && lineBreaksBefore(shapes.tokens, i) > 0)) break;
  }
  return shapes.is(i, COLON) && (shapes.is(first, CAPITAL) || i <= first + 2);
}

/** Whether token `i` stands where a form or a table has an answer. */
export function followsLabel(shapes: Shapes, i: number): boolean {
  return shapes.is(i - 1, COLON | DASH | END_MARK | BAR) || (!shapes.is(i - 1, PERIOD) && followsTab(shapes.tokens, i));
}

function widthOf({ tokens }: Shapes, line: Line): number {
  return tokens.end[line.end - 1] - tokens.start[line.first];
}

/** Whether the words on either side of the break show that the sentence goes on. */
function runsOn(shapes: Shapes, line: Line, next: Line): boolean {
  const last = line.end - 1;
  if (shapes.is(last, COMMA | OPEN) || shapes.is(next.first, CLOSE | COMMA)) return true;
  // "Fever: no" and "hepatitis A" are complete.
  const isAnswer = followsLabel(shapes, last) || shapes.isCapitalised(last);
  if (shapes.valueIn(JOINING_WORDS, last) & NEEDS_MORE && !isAnswer) return true;
  if (!shapes.isLowerCase(next.first)) return false;
  if (shapes.valueIn(JOINING_WORDS, next.first) & CONTINUES) return true;
  if (shapes.is(last, DASH) && shapes.isJoined(last)) return true;
  const isProse = shapes.is(line.first, CAPITAL) && shapes.is(next.end - 1, PERIOD) && !shapes.is(last, COLON);
  return isProse || widthOf(shapes, line) >= NARROWEST_WRAP;
}

/** Whether the line ended only because the next word did not fit in `width` columns. */
function isFull(shapes: Shapes, line: Line, next: Line, width: number): boolean {
  if (shapes.isCapitalised(next.first) && shapes.is(next.first, FUNCTION_WORD)) return false;
  return width >= NARROWEST_WRAP && widthOf(shapes, line) + 1 + shapes.lengthOf(next.first) > width * FULL;
}

/** The indexes of the tokens that begin a sentence because of the way that the text is laid out in lines. */
export function startsByLayout(shapes: Shapes): number[] {
  const lines = findLines(shapes.tokens);
  if (lines.length < 2) return [];
  const wraps = lines.map((line, i) => i > 0 && !line.opensParagraph && runsOn(shapes, lines[i - 1], line));
  const wrapWidth = (i: number): number => (i < lines.length && wraps[i] ? widthOf(shapes, lines[i - 1]) : 0);
  const starts: number[] = [];
  for (let i = 1; i < lines.length; i++) {
    const line = lines[i];
    const isItem = line.opensParagraph || listMarkerAt(shapes, line.first) > 0 || beginsLabel(shapes, line.first);
    const width = Math.max(wrapWidth(i - 1), wrapWidth(i + 1));
    if (isItem || !(wraps[i] || isFull(shapes, lines[i - 1], line, width))) starts.push(line.first);
  }
  return starts;
}
