/** What a token looks like, as bits. Sentences, abbreviations, sections and context all read this one table. */
import { FormTable } from "./form-table.js";
import type { Tokens } from "./tokens.js";
import { listedNumber, listedWords, wordClasses } from "./word-lists.js";
import { STOP_WORDS } from "./words.js";

/** Has a letter. */
export const WORD = 1 << 0;
/** Digits alone. */
export const NUMBER = 1 << 1;
/** Begins with a capital. */
export const CAPITAL = 1 << 2;
/** Has a capital after its first character. */
export const INNER_CAPITAL = 1 << 3;
/** Has a letter in lower case. */
export const SMALL = 1 << 4;
export const FUNCTION_WORD = 1 << 5;
export const PERIOD = 1 << 6;
/** Any other mark that can end a sentence. */
export const END_MARK = 1 << 7;
export const COMMA = 1 << 8;
export const SEMICOLON = 1 << 9;
export const COLON = 1 << 10;
export const OPEN = 1 << 11;
export const CLOSE = 1 << 12;
export const QUOTE = 1 << 13;
export const DASH = 1 << 14;
export const BULLET = 1 << 15;
/** A sign of equality or inequality. */
export const RELATION = 1 << 16;
/** The rule between the cells of a table. */
export const BAR = 1 << 17;

const MARKS: readonly (readonly [characters: string, shape: number])[] = [
  [".", PERIOD],
  ["!?…。！？", END_MARK],
  [",，", COMMA],
  [";；", SEMICOLON],
  [":：", COLON],
  ["([{（", OPEN],
  [")]}）", CLOSE],
  ["\"'‘’“”«»", QUOTE],
  ["-‐‑‒–—−", DASH],
  ["•◦▪■●○‣⁃*#\uf0b7", BULLET],
  ["=<>≤≥", RELATION],
  ["|│", BAR],
];

/** The bits above these hold the form's number among the listed words. */
const SHAPE_BITS = 18;
const IS_FUNCTION_WORD = wordClasses([[FUNCTION_WORD, [...STOP_WORDS].join(" ")]]);

function looksOf(form: string): number {
  if (/^[a-z]+$/.test(form)) return WORD | SMALL;
  if (!/\p{L}/u.test(form)) {
    return /^\p{Nd}/u.test(form) ? NUMBER : (MARKS.find(([characters]) => characters.includes(form))?.[1] ?? 0);
  }
  return (
    WORD |
    (/^\p{Lu}/u.test(form) ? CAPITAL : 0) |
    (/.\p{Lu}/u.test(form) ? INNER_CAPITAL : 0) |
    (/\p{Ll}/u.test(form) ? SMALL : 0)
  );
}

function shapeOf(form: string): number {
  const [looks, number] = [looksOf(form), listedNumber(form)];
  return looks | (looks & WORD ? IS_FUNCTION_WORD[number] : 0) | (number << SHAPE_BITS);
}

/** The value in a `wordTable` of a token with this shape. */
export const valueOfShape = (table: Int32Array, shape: number): number => table[shape >>> SHAPE_BITS];

let table = new FormTable(shapeOf);
let tableWords = 0;

/** Tokens with their shapes. Indexes outside the text have no shape and touch nothing. */
export class Shapes {
  /** Each token's shape, for a loop over them all. */
  readonly all: Int32Array;
  private readonly table = table;

  static of(tokens: Tokens): Shapes {
    // A list that is made on first use may hold words that have been seen already.
    if (tableWords !== listedWords.size) {
      tableWords = listedWords.size;
      table = new FormTable(shapeOf);
    }
    if (tokens.shapes?.table !== table) tokens.shapes = new Shapes(tokens);
    return tokens.shapes;
  }

  private constructor(readonly tokens: Tokens) {
    this.all = table.byToken(tokens);
  }

  at(i: number): number {
    return i >= 0 && i < this.all.length ? this.all[i] : 0;
  }

  /** The value of token `i` in a `wordTable`. */
  valueIn(table: Int32Array, i: number): number {
    return valueOfShape(table, this.at(i));
  }

  /** The first token from `from` up to `to` that has any of `bits` in a `wordTable`, or else `to`. */
  nextIn(table: Int32Array, bits: number, from: number, to: number): number {
    const { all } = this;
    let i = from;
    while (i < to && (valueOfShape(table, all[i]) & bits) === 0) i++;
    return i;
  }

  /** Whether token `i` has any of the bits of `shape`. */
  is(i: number, shape: number): boolean {
    return (this.at(i) & shape) !== 0;
  }

  /** Whether token `i` looks like `Fever`. */
  isCapitalised(i: number): boolean {
    return (this.at(i) & (CAPITAL | INNER_CAPITAL)) === CAPITAL;
  }

  /** Whether token `i` looks like `fever`. */
  isLowerCase(i: number): boolean {
    return (this.at(i) & (CAPITAL | INNER_CAPITAL | SMALL)) === SMALL;
  }

  /** Whether token `i` looks like `FEVER`. */
  isUpperCase(i: number): boolean {
    return (this.at(i) & (CAPITAL | SMALL)) === CAPITAL;
  }

  /** Whether token `i` follows the one before it without a space. */
  isJoined(i: number): boolean {
    return i > 0 && i < this.tokens.count && this.tokens.start[i] === this.tokens.end[i - 1];
  }

  lengthOf(i: number): number {
    return this.tokens.end[i] - this.tokens.start[i];
  }

  /** The indexes of the tokens that have any of the bits of `shape`. */
  find(shape: number): number[] {
    const { all } = this;
    const found: number[] = [];
    for (let i = 0; i < all.length; i++) if ((all[i] & shape) !== 0) found.push(i);
    return found;
  }
}
