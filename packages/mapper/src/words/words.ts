import { type Span, sentenceStarts, type Tokens, tokenize } from "@cuikit/text";
import { firstWhere, gather, withCapacity } from "@cuikit/vectors";
import { APOSTROPHE, INITIAL, JOINER, LETTER_S, type Lexicon, PERIOD, ROW_WIDTH, STOP, SYMBOL } from "./lexicon.js";

/** Set on a word that no space parts from the one before it. */
export const ATTACHED = 1 << 30;

const MAY_BE_SILENT = JOINER | APOSTROPHE | PERIOD | LETTER_S;
const SPACE_CODE = 0x20;
const PERIOD_CODE = 0x2e;
const LINE_BREAK = /[\n\r\f\v\u0085\u2028\u2029]/;
const BLANK_LINE = /[\f\u2029]|(?:\r\n?|\n)[^\S\r\n]*(?<!\r(?=\n))[\r\n]/;

/**
 * A text's tokens without those that make no difference to a term: hyphens and slashes between words, possessive
 * endings and the periods of initials. Terms and documents are read the same way. The arrays are reused by each `read`.
 */
export class Words {
  count = 0;
  tokens: Tokens = tokenize("");
  /** Each word's index in `tokens`. */
  token: Int32Array = new Int32Array(64);
  /** Where each word's row starts in `cells`. */
  row: Int32Array = new Int32Array(64);
  /** Each word's flags. A symbol follows the last word, so that loops need no other bound. */
  flags: Int32Array = new Int32Array(64);
  cells: Int32Array = new Int32Array(0);
  private sentenceStarts: ReadonlySet<number> | undefined;

  constructor(private readonly lexicon: Lexicon) {}

  read(tokens: Tokens): this {
    if (tokens === this.tokens) return this;
    const cells = this.lexicon.rowsOf(tokens);
    this.reserve(tokens.count);
    this.tokens = tokens;
    this.cells = cells;
    this.sentenceStarts = undefined;
    const { token, row, flags } = this;
    const { form, start, end, count: tokenCount } = tokens;
    // A row starts with its flags.
    gather(cells, form, ROW_WIDTH, tokenCount, flags);
    let count = 0;
    let last = 0;
    let lastEnd = -1;
    let joined = 0;
    for (let i = 0; i < tokenCount; i++) {
      const place = form[i] * ROW_WIDTH;
      const own = flags[i] || cells[place] || this.lexicon.fill(cells, place, tokens.forms.at(form[i]));
      const attached = start[i] === lastEnd ? ATTACHED : 0;
      if (own & MAY_BE_SILENT && attached !== 0 && isSilent(own, last) && !(own & JOINER && this.isSign(i)))
        joined = own & JOINER ? ATTACHED : 0;
      else {
        token[count] = i;
        row[count] = place;
        flags[count++] = own | attached | joined;
        joined = 0;
      }
      last = own;
      lastEnd = end[i];
    }
    row[count] = 0;
    flags[count] = SYMBOL;
    this.count = count;
    return this;
  }

  /** Copies two runs of words to the place after `count`, where they can be read as one phrase. Returns its end. */
  join(from: number, to: number, secondFrom: number, secondTo: number): number {
    return this.append(this.append(this.count + 1, from, to), secondFrom, secondTo);
  }

  /** Copies a run of words to the end of a joined phrase. Returns its new end. */
  append(end: number, from: number, to: number): number {
    let at = end;
    this.reserve(at + to - from);
    for (let word = from; word < to; word++) {
      this.token[at] = this.token[word];
      this.row[at] = this.row[word];
      this.flags[at++] = word === from ? this.flags[word] & ~ATTACHED : this.flags[word];
    }
    this.flags[at] = SYMBOL;
    return at;
  }

  cell(word: number, column: number): number {
    return this.cells[this.row[word] + column];
  }

  /** Whether there is such a word, and it has any of the flags. */
  is(word: number, flags: number): boolean {
    return word >= 0 && (this.flags[word] & flags) !== 0;
  }

  isContent(word: number): boolean {
    return word >= 0 && (this.flags[word] & (SYMBOL | STOP)) === 0;
  }

  followsSlash(word: number): boolean {
    return this.is(word, ATTACHED) && this.tokens.text[this.startOf(word) - 1] === "/";
  }

  startOf(word: number): number {
    return this.tokens.start[this.token[word]];
  }

  endOf(word: number): number {
    return this.tokens.end[this.token[word]];
  }

  /** The number of tokens in the word's possessive ending: 0, 1 or 2. */
  possessiveAfter(word: number): number {
    const { text, end } = this.tokens;
    const silent = (word + 1 < this.count ? this.token[word + 1] : this.tokens.count) - this.token[word] - 1;
    if (silent === 0 || !/['’]/.test(text[end[this.token[word]]])) return 0;
    return silent > 1 && /s/i.test(text[end[this.token[word]] + 1]) ? 2 : 1;
  }

  spanOf(from: number, to: number): Span {
    return { start: this.startOf(from), end: this.endOf(to - 1) };
  }

  text(from: number, to = from + 1): string {
    return this.tokens.text.slice(this.startOf(from), this.endOf(to - 1));
  }

  /** The first word that ends after `offset`. */
  wordAt(offset: number): number {
    return firstWhere(this.count, (word) => this.endOf(word) > offset);
  }

  /** Whether a sentence, a paragraph or a cell of a table ends somewhere between these words. */
  isBroken(from: number, to: number): boolean {
    const { text, start, end } = this.tokens;
    for (let i = this.token[from] + 1; i <= this.token[to - 1]; i++) {
      const width = start[i] - end[i - 1];
      if (width === 0) continue;
      const afterPeriod = text.charCodeAt(end[i - 1] - 1) === PERIOD_CODE;
      if (width === 1 && text.charCodeAt(end[i - 1]) === SPACE_CODE && !afterPeriod) continue;
      const gap = text.slice(end[i - 1], start[i]);
      if (BLANK_LINE.test(gap) || (gap.includes("\t") && !LINE_BREAK.test(gap))) return true;
      // A line that starts in lower case carries on the one before, however short that was.
      if (!afterPeriod && (!LINE_BREAK.test(gap) || /\p{Ll}/u.test(text[start[i]]))) continue;
      this.sentenceStarts ??= new Set(sentenceStarts(this.tokens));
      if (this.sentenceStarts.has(i)) return true;
    }
    return false;
  }

  /** A hyphen at the end of a word is a minus sign, as in "HER2-", unless the line ends with it. */
  private isSign(token: number): boolean {
    const { text, end } = this.tokens;
    return end[token] === text.length || text.charCodeAt(end[token]) === SPACE_CODE;
  }

  private reserve(count: number): void {
    if (count < this.token.length) return;
    this.token = withCapacity(this.token, count + 1);
    this.row = withCapacity(this.row, count + 1);
    this.flags = withCapacity(this.flags, count + 1);
  }
}

/** Whether a token that touches the one before it is left out, given the flags of both. */
function isSilent(own: number, last: number): boolean {
  if (own & LETTER_S) return (last & APOSTROPHE) !== 0;
  if (own & PERIOD) return (last & INITIAL) !== 0;
  return own & JOINER ? (last & JOINER) === 0 : (last & SYMBOL) === 0;
}
