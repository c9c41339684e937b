import { Fault } from "../faults.js";

const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const SPACE = 0x20;

const WORD = 1;
const SYMBOL = 2;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/\w/.test(character)) return WORD;
  return "+-*/\\^<>=~:.?@#&$`".includes(character) ? SYMBOL : 0;
});

const classOf = (code: number): number => (code < 128 ? CLASSES[code] : WORD);

const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", f: "\f", v: "\v", b: "\b", a: "\x07", e: "\x1b" }));
const ESCAPE = { "'": /''|\\(x[\da-f]{1,6}\\|[0-7]{1,7}\\|.)/gi, '"': /""|\\(x[\da-f]{1,6}\\|[0-7]{1,7}\\|.)/gi };
const NUMERIC_ESCAPE = /\\(?:x[\da-f]{1,6}|[0-7]{1,7})\\/iy;

function unescaped(whole: string, body?: string): string {
  if (body === undefined) return whole[0];
  if (body.length === 1) return ESCAPES.get(body) ?? ("\\'\"`".includes(body) ? body : whole);
  const point = /^x/i.test(body) ? Number.parseInt(body.slice(1), 16) : Number.parseInt(body, 8);
  return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
}

/** Reads the parts of one Prolog term from left to right. The caller knows the term's shape, so no tree is built. */
export class Cursor {
  at = 0;

  constructor(readonly text: string) {}

  fail(expected: string): never {
    const where = this.at < this.text.length ? `at column ${this.at + 1}` : "where the line is cut short";
    throw new Fault(`The Prolog term needs ${expected} ${where}.`);
  }

  /** The code of the next character that is not a blank, or 0 at the end. */
  peek(): number {
    const { text } = this;
    for (; this.at < text.length; this.at++) {
      const code = text.charCodeAt(this.at);
      if (code > SPACE) return code;
    }
    return 0;
  }

  /** Passes `mark`, one character, if it comes next. */
  skip(mark: string): boolean {
    if (this.peek() !== mark.charCodeAt(0)) return false;
    this.at++;
    return true;
  }

  expect(mark: string): this {
    if (!this.skip(mark)) this.fail(`"${mark}"`);
    return this;
  }

  /** Passes the comma before the next argument. */
  next(): this {
    if (this.peek() !== COMMA) this.fail("a comma");
    this.at++;
    return this;
  }

  /** Passes a term's name and opening parenthesis. */
  open(name: string): this {
    this.peek();
    if (!this.text.startsWith(name, this.at)) this.fail(`${name}(…)`);
    this.at += name.length;
    return this.expect("(");
  }

  /** A whole number without a sign. */
  integer(): number {
    const { text } = this;
    let digit = this.peek() - 48;
    if (digit < 0 || digit > 9) this.fail("a number");
    let value = 0;
    for (; digit >= 0 && digit <= 9; digit = text.charCodeAt(++this.at) - 48) value = value * 10 + digit;
    return value <= Number.MAX_SAFE_INTEGER ? value : this.fail("a smaller number");
  }

  /** A number without a sign, which may have a fraction. */
  decimal(): number {
    const start = this.at;
    const whole = this.integer();
    if (!this.skip(".")) return whole;
    const value = Number(this.text.slice(start, this.at) + this.raw());
    return Number.isFinite(value) ? value : this.fail("a number");
  }

  /** An atom, bare or quoted, or a string. */
  atom(): string {
    const first = this.peek();
    if (first === 0x27 || first === 0x22) return this.quoted(first);
    const { text, at: start } = this;
    const kind = classOf(first);
    if (kind === 0) return this.solo();
    let at = start + 1;
    while (at < text.length && classOf(text.charCodeAt(at)) === kind) at++;
    this.at = at;
    return text.slice(start, at);
  }

  list<T>(item: (cursor: Cursor) => T): T[] {
    if (this.expect("[").skip("]")) return [];
    const items = [item(this)];
    while (this.skip(",")) items.push(item(this));
    this.expect("]");
    return items;
  }

  /** A list of atoms. Most of a file is these, so they do not go through `list`. */
  atoms(): string[] {
    if (this.expect("[").skip("]")) return [];
    const items = [this.atom()];
    while (this.skip(",")) items.push(this.atom());
    this.expect("]");
    return items;
  }

  /** Any term as it is printed, up to the comma or bracket that ends it. */
  raw(): string {
    const start = this.at;
    for (let depth = 0, code = this.peek(); code !== 0; code = this.peek()) {
      const closes = code === 0x29 || code === 0x5d;
      if (depth === 0 && (closes || code === COMMA)) break;
      if (closes) depth--;
      else if (code === 0x28 || code === 0x5b) depth++;
      if (code === 0x27 || code === 0x22) this.quoted(code);
      else this.at++;
    }
    return this.text.slice(start, this.at).trim();
  }

  /** Passes the `).` that ends the line. */
  finish(): void {
    if (this.expect(")").expect(".").peek() !== 0) this.fail("to end");
  }

  /** An atom that is punctuation, or an operator in parentheses. */
  private solo(): string {
    const found = /^(?:[!;|]|\[\]|\{\}|\(([^\s()]+)\))/.exec(this.text.slice(this.at, this.at + 32));
    if (!found) this.fail("an atom");
    this.at += found[0].length;
    return found[1] ?? found[0];
  }

  private quoted(quote: number): string {
    const { text } = this;
    const start = this.at + 1;
    let escaped = false;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code !== quote && code !== BACKSLASH) continue;
      if (code === quote && text.charCodeAt(at + 1) !== quote) {
        this.at = at + 1;
        const content = text.slice(start, at);
        return escaped ? content.replace(ESCAPE[quote === 0x27 ? "'" : '"'], unescaped) : content;
      }
      escaped = true;
      NUMERIC_ESCAPE.lastIndex = at;
      at = NUMERIC_ESCAPE.test(text) ? NUMERIC_ESCAPE.lastIndex - 1 : at + 1;
    }
    this.at = text.length;
    return this.fail("a closing quote");
  }
}
