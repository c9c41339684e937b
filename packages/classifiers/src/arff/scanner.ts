import { CuikitError } from "@cuikit/text";

export const END = -1;
export const OPEN = 0x7b;
export const CLOSE = 0x7d;
const PERCENT = 0x25;
const COMMA = 0x2c;
const SPACE = 0x20;
const QUESTION = 0x3f;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

const ENDS_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  code <= SPACE || "%,{}'\"".includes(String.fromCharCode(code)) ? 1 : 0,
);
/** With this many digits, both a decimal's digits and its power of ten are exact, so one division rounds rightly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const DECIMAL = /^[+-]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)$/i;
const ESCAPE = /\\(u001E|[\\'"%tnr])/g;
const UNESCAPED = new Map(Object.entries({ t: "\t", n: "\n", r: "\r", u001E: "\u001e" }));

/** Reads the tokens of one line at a time. Commas and white space separate them, and a bare `%` ends the line. */
export class Scanner {
  line = 0;
  private text = "";
  private at = 0;

  constructor(private readonly file: string) {}

  start(text: string, line: number): void {
    this.text = text;
    this.line = line;
    this.at = 0;
  }

  fault(problem: string, fix?: string): CuikitError {
    return new CuikitError("BAD_ARFF", problem, { file: this.file, line: this.line, fix });
  }

  /** The code of the next token's first character, or `END`. */
  peek(): number {
    const { text } = this;
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= SPACE || code === COMMA) continue;
      this.at = at;
      return code === PERCENT ? END : code;
    }
    return END;
  }

  /** Passes a brace if it is next. */
  take(brace: number): boolean {
    if (this.peek() !== brace) return false;
    this.at++;
    return true;
  }

  /** Passes a bare `?`, given that `peek` returned `code`. */
  takeMissing(code: number): boolean {
    if (code !== QUESTION || !this.endsWord(this.at + 1)) return false;
    this.at++;
    return true;
  }

  /** The next word or quoted text, or `undefined` at a brace or the line's end. */
  word(): string | undefined {
    const code = this.peek();
    if (code === END || code === OPEN || code === CLOSE) return undefined;
    if (code === 0x22 || code === 0x27) return this.quoted();
    const start = this.at;
    let end = start + 1;
    while (!this.endsWord(end)) end++;
    this.at = end;
    return this.text.slice(start, end);
  }

  /** The finite number that `peek` stopped at, or NaN. */
  number(): number {
    const { text } = this;
    const negative = text.charCodeAt(this.at) === MINUS;
    const start = negative ? this.at + 1 : this.at;
    let value = 0;
    let point = -1;
    let at = start;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) value = value * 10 + digit;
      else if (digit === POINT - ZERO && point < 0) point = at;
      else break;
    }
    const digits = at - start - (point < 0 ? 0 : 1);
    if (digits === 0 || digits > EXACT_DIGITS || !this.endsWord(at)) return this.unusualNumber();
    this.at = at;
    if (point >= 0) value /= POWERS_OF_TEN[at - point - 1];
    return negative ? -value : value;
  }

  private unusualNumber(): number {
    const word = this.word() ?? "";
    const value = DECIMAL.test(word) ? Number(word) : Number.NaN;
    return Number.isFinite(value) ? value : Number.NaN;
  }

  private endsWord(at: number): boolean {
    if (at >= this.text.length) return true;
    const code = this.text.charCodeAt(at);
    return code < 128 && ENDS_WORD[code] === 1;
  }

  private quoted(): string {
    const { text, at } = this;
    let end = text.indexOf(text[at], at + 1);
    while (end >= 0 && this.isEscaped(end)) end = text.indexOf(text[at], end + 1);
    if (end < 0)
      throw this.fault("A quote is not closed.", "Close it on the same line, and write a line break as \\n.");
    this.at = end + 1;
    const inner = text.slice(at + 1, end);
    return inner.includes("\\") ? inner.replace(ESCAPE, (_, name: string) => UNESCAPED.get(name) ?? name) : inner;
  }

  private isEscaped(at: number): boolean {
    let before = at - 1;
    while (this.text[before] === "\\") before--;
    return (at - before) % 2 === 0;
  }
}
