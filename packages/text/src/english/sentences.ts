import type { Span } from "../model/document.js";
import { listMarkerAt, startsByLayout } from "./line-breaks.js";
import { lineBreaksBefore } from "./lines.js";
import {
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
  QUOTE,
  RELATION,
  SEMICOLON,
  Shapes,
  SMALL,
  WORD,
} from "./shapes.js";
import { type Tokens, tokenize } from "./tokens.js";
import { wordClasses } from "./word-lists.js";

/** An abbreviation that leads up to what follows it. */
const LEADING = 1;
/** A title. In other letter cases these are ordinary acronyms: MS, MR. */
const TITLE = 2;
/** An abbreviation that may also end a sentence. */
const SHORTENED = 4;
/** An abbreviation only where a number follows. */
const NUMBERING = 8;
/** A unit. Its period ends a sentence unless a word in lower case follows. */
const UNIT = 16;
/** Not a function word, yet seldom capitalised unless it begins a sentence. */
const OPENER = 32;

const WORDS = wordClasses([
  [LEADING, "vs cf viz eg ie approx incl"],
  [TITLE, "dr drs mr mrs ms prof st mt"],
  [SHORTENED, "al etc inc ltd co corp jr sr sp spp subsp ssp var dept univ resp ph wt natl acad sci biol chem"],
  [
    NUMBERING,
    "no nos fig figs tab ref refs eq eqs vol pp ca suppl ch sect exp jan feb mar apr jun jul aug sep sept oct nov dec",
  ],
  [
    UNIT,
    "mg mcg kg gm ml cc cm mm hr hrs min sec wk wks mo mos yr yrs lb lbs oz tab tabs cap caps pt pts hg iv po bid tid qid prn",
  ],
  [OPENER, "patient patients pt denies results data two three four five continue follow"],
]);

/** Whether token `i` is the last letter of something like `i.v.` or `e . g .`. */
function endsDottedLetters(shapes: Shapes, i: number): boolean {
  return (
    shapes.is(i - 1, PERIOD) &&
    shapes.is(i - 2, WORD) &&
    shapes.lengthOf(i - 2) <= 2 &&
    (shapes.isJoined(i) || shapes.lengthOf(i - 2) === 1)
  );
}

/** Whether the dotted letters that end at token `i` are `e.g` or `i.e`. */
function endsExample({ text, start }: Tokens, i: number): boolean {
  const letters = text[start[i - 2]] + text[start[i]];
  return letters === "eg" || letters === "ie" || letters === "Eg";
}

/** A period with no space on either side is inside a number, a name or an address, unless a plain word follows. */
function endsWithoutSpace(shapes: Shapes, period: number): boolean {
  const next = period + 1;
  if (!shapes.is(next, CAPITAL) || (shapes.is(period - 1, WORD) && shapes.lengthOf(period - 1) === 1)) return false;
  return shapes.is(next, SMALL) || shapes.is(period - 1, SMALL | CLOSE);
}

function periodEnds(shapes: Shapes, period: number, next: number): boolean {
  const last = period - 1;
  const kind = shapes.valueIn(WORDS, last);
  if (kind & LEADING || (kind & TITLE && shapes.isCapitalised(last))) return false;
  if (shapes.is(next, NUMBER) && (kind & NUMBERING || shapes.isJoined(next))) return false;
  if (shapes.is(next, NUMBER) && shapes.is(last, NUMBER) && !shapes.isJoined(period)) return false;
  if (next === period + 1 && shapes.isJoined(next) && !endsWithoutSpace(shapes, period)) return false;
  const opens =
    shapes.isCapitalised(next) && (shapes.is(next, FUNCTION_WORD) || (shapes.valueIn(WORDS, next) & OPENER) !== 0);
  if (shapes.is(last, WORD) && shapes.lengthOf(last) === 1) {
    if (endsDottedLetters(shapes, last)) {
      return !endsExample(shapes.tokens, last) && (opens || (shapes.is(last, SMALL) && shapes.isCapitalised(next)));
    }
    // An initial ("J. Smith", "E. coli"), unless it closes a name or a measure: "vitamin D.", "5 g.", "mg/L."
    if (shapes.is(next + 1, PERIOD) && shapes.lengthOf(next) === 1) return false;
    if (shapes.is(next, CAPITAL)) return opens || !isInitial(shapes, last);
    return shapes.is(next, NUMBER) || (shapes.is(last, SMALL) && shapes.is(next, FUNCTION_WORD));
  }
  if (kind & SHORTENED) return opens;
  if (!(kind & UNIT) || !shapes.isJoined(period)) return true;
  return shapes.is(next, CAPITAL | NUMBER) || (shapes.valueIn(WORDS, next) & (OPENER | NUMBERING)) !== 0;
}

/** Whether the single letter at token `i` stands where a person's initial would. */
function isInitial(shapes: Shapes, i: number): boolean {
  return shapes.is(i, CAPITAL) && (i === 0 || shapes.is(i - 1, PERIOD | OPEN | FUNCTION_WORD));
}

/** The first token after the mark at `i` and the brackets and quotes that close with it. */
function afterClosers(shapes: Shapes, i: number): number {
  let next = i + 1;
  while (shapes.is(next, CLOSE) || (shapes.is(next, QUOTE) && shapes.isJoined(next))) next++;
  return next;
}

/** A question mark that stands before its word, as in "? pneumonia", ends nothing. */
function markEnds(shapes: Shapes, mark: number, next: number): boolean {
  if (shapes.tokens.text[shapes.tokens.start[mark]] !== "?") return true;
  if (shapes.is(mark - 1, PERIOD | COLON | COMMA | OPEN | DASH) || lineBreaksBefore(shapes.tokens, mark) > 0)
    return false;
  return shapes.isJoined(mark)
    ? !shapes.isLowerCase(next) || next === mark + 1
    : !shapes.isJoined(next) && !shapes.isLowerCase(next);
}

/** Whether the period at token `i` belongs to an item's number, as in "Plan: 1. Rest". */
function numbersItem(shapes: Shapes, i: number, sentenceStart: number): boolean {
  return (
    (i - 1 === sentenceStart ||
      (shapes.is(i - 2, COLON) &&
        shapes.isCapitalised(i - 3) &&
        shapes.tokens.text[shapes.tokens.start[i - 1]] === "1")) &&
    listMarkerAt(shapes, i - 1) > 0
  );
}

/**
 * The index of each sentence's first token, in order. Sentences end at punctuation, blank lines, list items and
 * line breaks that are not mere wrapping. Text in lower case, or with spaces around its punctuation, works too.
 */
export function sentenceStarts(tokens: Tokens): number[] {
  if (tokens.count === 0) return [];
  const shapes = Shapes.of(tokens);
  const byLayout = startsByLayout(shapes);
  const starts = [0];
  let taken = 0;
  for (const mark of shapes.find(PERIOD | END_MARK)) {
    for (; taken < byLayout.length && byLayout[taken] <= mark; taken++) addStart(starts, byLayout[taken]);
    const current = starts[starts.length - 1];
    const next = afterClosers(shapes, mark);
    if (mark === current || next === tokens.count || shapes.is(next, PERIOD | COMMA | SEMICOLON | COLON | RELATION))
      continue;
    if (shapes.is(next, END_MARK) && shapes.isJoined(next)) continue;
    const ends = shapes.is(mark, PERIOD)
      ? !numbersItem(shapes, mark, current) && periodEnds(shapes, mark, next)
      : markEnds(shapes, mark, next);
    if (ends) addStart(starts, next);
  }
  for (; taken < byLayout.length; taken++) addStart(starts, byLayout[taken]);
  return starts;
}

function addStart(starts: number[], token: number): void {
  if (token > starts[starts.length - 1]) starts.push(token);
}

/** The sentences of a text, without the white space around them. */
export function splitSentences(text: string): Span[] {
  const tokens = tokenize(text);
  return sentenceStarts(tokens).map((first, i, starts) => ({
    start: tokens.start[first],
    end: tokens.end[(starts[i + 1] ?? tokens.count) - 1],
  }));
}
