/**
 * Finds the words that a short form stands for. As in Schwartz and Hearst (2003), its letters must occur in them in
 * order, and the first must begin a word. Where they take the shortest such text, this takes the alignment that
 * costs least: initials are free, while inner letters and words that give no letter are paid for.
 */
import type { Span } from "../model/document.js";
import {
  CLOSE,
  COLON,
  COMMA,
  DASH,
  END_MARK,
  FUNCTION_WORD,
  INNER_CAPITAL,
  NUMBER,
  OPEN,
  PERIOD,
  RELATION,
  SEMICOLON,
  type Shapes,
  WORD,
} from "./shapes.js";
import { fold } from "./words.js";

export const LONGEST_SHORT_FORM = 16;

const INNER_LETTER = 2;
/** A word that gives letters, but not its initial. */
const MISSED_INITIAL = 5;
const SKIPPED_WORD = 5;
const SKIPPED_LAST_WORD = 6;
/** A later part of a compound. */
const SKIPPED_PART = 3;
/** A function word, a number, a single letter or a word in brackets. */
const SKIPPED_MINOR = 1;
const CROSSED_COMMA = 2;
const LEADING_FUNCTION_WORD = 9;
/** A digit, plural `s` or protein's `p` of the short form that the long form lacks. */
const DROPPED = 5;
const NEVER = 1000;
const LONGEST_WORD = 64;
const MOST_TOKENS = 40;

/** The short form's letters and digits, last first. */
const letters = new Int32Array(LONGEST_SHORT_FORM);
/** The least cost of having matched so many letters: before the word at hand, inside it, and at its initial. */
const before = new Int32Array(LONGEST_SHORT_FORM + 1);
const inside = new Int32Array(LONGEST_SHORT_FORM + 1);
const atInitial = new Int32Array(LONGEST_SHORT_FORM + 1);

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/** A character in lower case and without its accent. A Greek letter gives the initial of its name. */
function letterAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code < 0x80 ? code | 0x20 : fold(text[at]).charCodeAt(0) | 0;
}

function loadLetters(shapes: Shapes, short: Span): number {
  const { text, start, end } = shapes.tokens;
  let count = 0;
  for (let i = short.end - 1; i >= short.start; i--) {
    if (!shapes.is(i, WORD | NUMBER)) continue;
    for (let at = end[i] - 1; at >= start[i]; at--) letters[count++] = letterAt(text, at);
  }
  return count;
}

/** Fills `inside` and `atInitial` for the word `text[from, to)`. */
function matchWord(text: string, from: number, to: number, count: number): void {
  for (let k = 0; k <= count; k++) inside[k] = atInitial[k] = NEVER;
  for (let at = to - 1; at >= from; at--) {
    const letter = letterAt(text, at);
    for (let k = count - 1; k >= 0; k--) {
      if (letters[k] !== letter) continue;
      const cost = Math.min(before[k], inside[k]);
      if (at === from) atInitial[k + 1] = cost;
      else inside[k + 1] = Math.min(inside[k + 1], cost + (isDigit(letter) ? 0 : INNER_LETTER));
    }
  }
}

/** Moves `before` past the word just matched, and returns the least cost of an unfinished alignment. */
function passWord(count: number, skipCost: number, isMinor: boolean): number {
  let least = NEVER;
  for (let k = 0; k < count; k++) {
    const skipped = before[k] + (k === 0 && !isMinor ? SKIPPED_LAST_WORD : skipCost);
    before[k] = Math.min(skipped, inside[k] + MISSED_INITIAL, atInitial[k]);
    if (k > 0 && isDigit(letters[k - 1])) before[k] = Math.min(before[k], before[k - 1] + DROPPED);
    least = Math.min(least, before[k]);
  }
  return least;
}

function isBarrier(shapes: Shapes, i: number): boolean {
  if (shapes.is(i, PERIOD)) return !shapes.isJoined(i + 1) && i > 0 && shapes.lengthOf(i - 1) > 2;
  return shapes.is(i, SEMICOLON | END_MARK | RELATION) || (shapes.is(i, COLON) && !shapes.isJoined(i + 1));
}

function isMinorWord(shapes: Shapes, i: number): boolean {
  return shapes.is(i, FUNCTION_WORD | NUMBER) || shapes.lengthOf(i) === 1;
}

/** The first token of the cheapest alignment that costs less than `limit`, or -1. */
function align(shapes: Shapes, window: Span, count: number, limit: number): number {
  const { text, start, end } = shapes.tokens;
  let best = limit;
  let first = -1;
  let depth = 0;
  for (let i = window.end - 1; i >= Math.max(window.start, window.end - MOST_TOKENS); i--) {
    if (!shapes.is(i, WORD | NUMBER)) {
      if (shapes.is(i, CLOSE)) depth++;
      else if (shapes.is(i, OPEN) ? --depth < 0 : depth === 0 && isBarrier(shapes, i)) break;
      else if (shapes.is(i, COMMA) && !shapes.isJoined(i + 1))
        for (let k = 0; k < count; k++) before[k] += CROSSED_COMMA;
      continue;
    }
    if (end[i] - start[i] > LONGEST_WORD) break;
    matchWord(text, start[i], end[i], count);
    const cost =
      atInitial[count] + (shapes.is(i, FUNCTION_WORD) && !shapes.isJoined(i + 1) ? LEADING_FUNCTION_WORD : 0);
    if (cost < best && (depth === 0 || (depth === 1 && isPrefixGroup(shapes, i, window.end)))) {
      best = cost;
      first = i;
    }
    const isMinor = depth > 0 || isMinorWord(shapes, i);
    const skipCost = shapes.isJoined(i) ? SKIPPED_PART : SKIPPED_WORD;
    if (passWord(count, isMinor ? SKIPPED_MINOR : skipCost, isMinor) >= best) break;
  }
  return first;
}

/** The first of the last words whose initials are the letters in another order: "rate of cell division (CDR)". */
function reorderedStart(shapes: Shapes, window: Span, count: number): number {
  const { text, start } = shapes.tokens;
  const unused = Array.from(letters.subarray(0, count));
  for (let i = window.end - 1; i >= Math.max(window.start, window.end - MOST_TOKENS); i--) {
    if (shapes.is(i, DASH | FUNCTION_WORD)) continue;
    const k = shapes.is(i, WORD | NUMBER) ? unused.indexOf(letterAt(text, start[i])) : -1;

    if (k < 0) break;
    unused.splice(k, 1);
    if (unused.length === 0) return i;
  }
  return -1;
}

/** The start of the compound that token `i` is in, as "5-hydroxy" or "[3H]thymidine", with its brackets paired. */
function compoundStart(shapes: Shapes, i: number, window: Span): number {
  let depth = 0;
  for (let at = i; at < window.end; at++) depth += Number(shapes.is(at, CLOSE)) - Number(shapes.is(at, OPEN));
  let first = depth === 0 ? i : -1;
  for (let at = i; at > Math.max(window.start, i - MOST_TOKENS) && shapes.isJoined(at); at--) {
    const previous = at - 1;
    const isPunctuation = shapes.is(previous, PERIOD | COMMA | COLON) && !shapes.is(at, NUMBER);
    if (isPunctuation || shapes.is(previous, SEMICOLON | RELATION) || shapes.at(previous) & shapes.at(at) & DASH) break;
    depth += Number(shapes.is(previous, CLOSE)) - Number(shapes.is(previous, OPEN));
    if (depth < 0) break;
    if (depth === 0 && shapes.is(previous, WORD | NUMBER | OPEN)) first = previous;
  }
  return first;
}

/**
 * The first token of the long form that ends where `window` ends, or -1. Both spans count tokens.
 *
 * @param allowance - The most that the alignment may cost for each letter.
 */
export function longFormStart(shapes: Shapes, short: Span, window: Span, allowance: number): number {
  const count = loadLetters(shapes, short);
  const last = shapes.tokens.text[shapes.tokens.end[short.end - 1] - 1];
  for (let k = 0; k <= count; k++) before[k] = k === 0 ? 0 : NEVER;
  if (count > 2 && (last === "s" || last === "p" || isDigit(letters[0]))) before[1] = DROPPED;
  let first = align(shapes, window, count, Math.floor(allowance * count) + 1);
  if (first < 0 && count > 2 && shapes.is(short.start, INNER_CAPITAL)) first = reorderedStart(shapes, window, count);
  return first < 0 ? -1 : compoundStart(shapes, first, window);
}

/** Whether the bracket that holds token `i` is joined to what follows it, as in `[3H]thymidine`. */
function isPrefixGroup(shapes: Shapes, i: number, end: number): boolean {
  let close = i;
  while (!shapes.is(close, CLOSE)) close++;
  return close + 1 < end && shapes.isJoined(close + 1);
}
