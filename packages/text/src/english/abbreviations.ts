/** Abbreviations that a text defines in brackets (Schwartz and Hearst, 2003). Spans count tokens until the end. */
import type { Abbreviation, Span } from "../model/document.js";
import { LONGEST_SHORT_FORM, longFormStart } from "./long-form.js";
import {
  CAPITAL,
  CLOSE,
  COLON,
  COMMA,
  DASH,
  FUNCTION_WORD,
  INNER_CAPITAL,
  NUMBER,
  OPEN,
  PERIOD,
  QUOTE,
  RELATION,
  SEMICOLON,
  Shapes,
  WORD,
} from "./shapes.js";
import type { Tokens } from "./tokens.js";

/** Longer brackets are read only this far. */
const MOST_TOKENS = 40;
/** What an alignment may cost for each letter: see `longFormStart`. An acronym is trusted more than a plain word. */
const ACRONYM_ALLOWANCE = 4.5;
const WORD_ALLOWANCE = 1.7;

const widthOf = ({ tokens }: Shapes, span: Span): number => tokens.end[span.end - 1] - tokens.start[span.start];

const ASIDE = /^(?:i\. ?e\.|e\. ?g\.|[A-Z]\.(?: [A-Z]\.)*)$/;

function isAside({ tokens }: Shapes, span: Span): boolean {
  return ASIDE.test(tokens.text.slice(tokens.start[span.start], tokens.end[span.end - 1]));
}

/** How loosely the span may match as a short form, or -1 if it cannot be one. */
function allowanceOf(shapes: Shapes, span: Span): number {
  if (span.end <= span.start || widthOf(shapes, span) > LONGEST_SHORT_FORM || !shapes.is(span.start, WORD | NUMBER))
    return -1;
  let shape = 0;
  let spaces = 0;
  let plainWords = 0;
  for (let i = span.start; i < span.end; i++) {
    shape |= shapes.at(i);
    if (i > span.start && !shapes.isJoined(i) && !shapes.is(i, DASH) && !shapes.is(i - 1, DASH)) spaces++;
    if (shapes.is(i, WORD) && !shapes.is(i, INNER_CAPITAL) && shapes.lengthOf(i) > 3) plainWords++;
  }
  if (!(shape & WORD) || shape & RELATION || spaces > 2) return -1;
  // Initials, "i.e." and "a kinase" are no short forms.
  if (shapes.is(span.end - 1, PERIOD) && isAside(shapes, span)) return -1;
  if (spaces > 0 && shapes.is(span.start, FUNCTION_WORD) && shapes.isLowerCase(span.start)) return -1;
  if (widthOf(shapes, span) === 1) return shape & CAPITAL ? 0 : -1;
  if (spaces > 0 && (shapes.is(span.start, NUMBER) || !(shape & (CAPITAL | INNER_CAPITAL)))) return -1;
  if (span.end - span.start === 1 && shape & FUNCTION_WORD && shapes.isLowerCase(span.start)) return 0;
  const isAcronym = shape & INNER_CAPITAL || (shape & CAPITAL && plainWords === 0);
  return isAcronym && (spaces === 0 || plainWords === 0) ? ACRONYM_ALLOWANCE : WORD_ALLOWANCE;
}

/** Whether the long form merely repeats the short one, as in "DNA polymerase (DNA)". */
function repeats({ tokens }: Shapes, short: Span, long: Span): boolean {
  const length = short.end - short.start;
  for (let from = long.start; from + length <= long.end; from++) {
    let k = 0;
    while (k < length && tokens.form[from + k] === tokens.form[short.start + k]) k++;
    if (k === length) return true;
  }
  return false;
}

/** The pair of `short` and a long form that ends where `window` does. */
function pairUp(shapes: Shapes, short: Span, window: Span): Abbreviation | undefined {
  const allowance = allowanceOf(shapes, short);
  if (allowance < 0) return undefined;
  const long = { start: longFormStart(shapes, short, window, allowance), end: window.end };
  if (long.start < 0 || widthOf(shapes, long) <= widthOf(shapes, short) + 1 || repeats(shapes, short, long))
    return undefined;
  return { short, long };
}

/** The pair of an acronym and a long form that fills `field`. */
function pairWhole(shapes: Shapes, short: Span, field: Span): Abbreviation | undefined {
  if (allowanceOf(shapes, short) !== ACRONYM_ALLOWANCE || widthOf(shapes, field) < 2 * widthOf(shapes, short))
    return undefined;
  const pair = pairUp(shapes, short, field);
  if (pair === undefined) return undefined;
  for (let i = field.start; i < pair.long.start; i++) if (!shapes.is(i, FUNCTION_WORD)) return undefined;
  return pair;
}

function unquoted(shapes: Shapes, start: number, end: number): Span {
  return shapes.is(start, QUOTE) && shapes.is(end - 1, QUOTE) ? { start: start + 1, end: end - 1 } : { start, end };
}

/** The bracket's content from token `start` to the next separator, if it has an end. */
function fieldAt(shapes: Shapes, start: number): Span | undefined {
  let depth = 0;
  for (let i = start; i < start + MOST_TOKENS; i++) {
    const separates = shapes.is(i, SEMICOLON) || (shapes.is(i, COMMA | COLON) && !shapes.isJoined(i + 1));
    if (depth === 0 && (separates || shapes.is(i, CLOSE))) return { start, end: i };
    if (shapes.is(i, OPEN)) depth++;
    else if (shapes.is(i, CLOSE)) depth--;
  }
  return undefined;
}

/** The unspaced run of tokens that ends at `end`. */
function wordBefore(shapes: Shapes, end: number): Span {
  let start = end - 1;
  while (end - start < LONGEST_SHORT_FORM && shapes.isJoined(start) && !shapes.is(start - 1, OPEN | CLOSE)) start--;
  return { start, end };
}

/** The definition that the bracket at token `open` makes. */
function definitionAt(shapes: Shapes, open: number): Abbreviation | undefined {
  const field = fieldAt(shapes, open + 1);
  if (field === undefined || field.end === field.start) return undefined;
  // A bracket inside a word belongs to a formula: "poly(A)", "Ca(2+)".
  if (shapes.isJoined(open) && field.end - field.start === 1 && !shapes.is(field.start, INNER_CAPITAL))
    return undefined;
  const first = unquoted(shapes, field.start, field.end);
  const preceding = { start: 0, end: shapes.is(open - 1, QUOTE) ? open - 1 : open };
  const pair =
    pairUp(shapes, first, preceding) ?? (open > 0 ? pairWhole(shapes, wordBefore(shapes, open), first) : undefined);
  const second = pair || shapes.is(field.end, CLOSE) ? undefined : fieldAt(shapes, field.end + 1);
  if (second === undefined) return pair;
  return (
    pairWhole(shapes, second, first) ??
    pairWhole(shapes, first, second) ??
    (allowanceOf(shapes, second) === ACRONYM_ALLOWANCE ? pairUp(shapes, second, preceding) : undefined)
  );
}

const startOf = ({ short, long }: Abbreviation): number => Math.min(short.start, long.start);

/**
 * The abbreviations that the text defines, in text order: "heart failure (HF)", "HF (heart failure)" and
 * "(heart failure, HF)", in any kind of bracket. A short form has at most 16 characters.
 */
export function findAbbreviations(tokens: Tokens): Abbreviation[] {
  const shapes = Shapes.of(tokens);
  const inText = ({ start, end }: Span): Span => ({ start: tokens.start[start], end: tokens.end[end - 1] });
  const found: Abbreviation[] = [];
  for (const open of shapes.find(OPEN)) {
    const pair = definitionAt(shapes, open);
    if (pair) found.push({ short: inText(pair.short), long: inText(pair.long) });
  }
  return found.length > 1 ? found.sort((a, b) => startOf(a) - startOf(b)) : found;
}
