/**
 * Tokens as parallel typed arrays. A token is a run of letters, digits and combining marks, or any one other
 * visible character. Each distinct spelling (a form) is numbered once, so that whatever is worked out about a
 * word is worked out once, in a `FormTable`, and read by number afterwards.
 */
import { firstWhere, HASH_START, hashStep, type Vocabulary, withCapacity } from "@cuikit/vectors";
import { BATCH, checkStep, checks, currentForms, hashes, numberForms, warmForms } from "./forms.js";
import type { Shapes } from "./shapes.js";

export interface Tokens {
  readonly text: string;
  readonly count: number;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Each token's id in `forms`. Letter case is kept. */
  readonly form: Int32Array;
  readonly forms: Vocabulary;
  /** Kept here by the first analysis that needs them. */
  shapes?: Shapes;
}

const WORD = 1;
const SPACE = 2;
const SYMBOL = 3;
const UNCLASSIFIED = 4;

/** Scripts written without spaces are cut into single characters, so a Latin word beside them stands alone. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** A soft hyphen is an invisible part of its word. Superscripts are not: they are mostly reference marks. */
const WORD_CHARACTER = /[\p{L}\p{Nd}\p{Nl}\p{M}\u00ad\u2080-\u2089]/u;
const INVISIBLE = /[\s\p{Cc}\p{Cf}]/u;

function classify(character: string): number {
  if (WORD_CHARACTER.test(character)) return UNSPACED.test(character) ? SYMBOL : WORD;
  return INVISIBLE.test(character) ? SPACE : SYMBOL;
}

/** The class of each code unit that has been seen. A high surrogate never has one. */
const classes = new Uint8Array(0x10000).fill(UNCLASSIFIED);
for (let code = 0; code < 0x80; code++) classes[code] = classify(String.fromCharCode(code));

function classAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  if (classes[code] !== UNCLASSIFIED) return classes[code];
  const kind = classify(text.slice(index, after(text, index)));
  if (code < 0xd800 || code >= 0xdc00) classes[code] = kind;
  return kind;
}

const after = (text: string, index: number): number => index + ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);

/** Tokens of many texts are cut from one slab, since allocating three typed arrays costs more than tokenising. */
const SLAB_SIZE = 1 << 13;

class Tokenizer {
  starts: Int32Array = new Int32Array(SLAB_SIZE);
  ends: Int32Array = new Int32Array(SLAB_SIZE);
  ids: Int32Array = new Int32Array(SLAB_SIZE);
  /** The slab's tokens of the present text. */
  private first = 0;
  private used = 0;

  tokenize(text: string): Tokens {
    const forms = currentForms();
    this.first = this.used;
    for (let at = 0; at < text.length; ) {
      if (this.used === this.starts.length) this.newSlab();
      const next = this.cut(text, at);
      at = next > at ? next : this.cutRare(text, at, forms);
    }
    const { first, used } = this;
    const start = this.starts.subarray(first, used);
    const end = this.ends.subarray(first, used);
    const form = this.ids.subarray(first, used);
    return { text, count: used - first, start, end, form, forms, shapes: undefined };
  }

  /** Adds a batch of tokens, but stops at one that has or touches a character which `classes` cannot answer. */
  private cut(text: string, from: number): number {
    const { starts, ends } = this;
    const length = text.length;
    const first = this.used;
    const limit = Math.min(starts.length, first + BATCH);
    let used = first;
    let at = from;
    while (at < length && used < limit) {
      let code = text.charCodeAt(at);
      const kind = classes[code];
      if (kind === SPACE) {
        at++;
        continue;
      }
      let end = at + 1;
      let hash = hashStep(HASH_START, code);
      let check = checkStep(HASH_START, code);
      let next = kind;
      if (kind === WORD) {
        for (; end < length; end++) {
          code = text.charCodeAt(end);
          next = classes[code];
          if (next !== WORD) break;
          hash = hashStep(hash, code);
          check = checkStep(check, code);
        }
      }
      if (next > SYMBOL) break;
      starts[used] = at;
      hashes[used - first] = hash;
      checks[used - first] = check;
      ends[used++] = end;
      at = next === SPACE ? end + 1 : end;
    }
    numberForms(text, this, first, used);
    this.used = used;
    return at;
  }

  /** Passes one token or space, by code points. */
  private cutRare(text: string, start: number, forms: Vocabulary): number {
    const kind = classAt(text, start);
    let end = after(text, start);
    if (kind === SPACE) return end;
    while (kind === WORD && end < text.length && classAt(text, end) === WORD) end = after(text, end);
    this.starts[this.used] = start;
    this.ends[this.used] = end;
    this.ids[this.used++] = forms.add(text.slice(start, end));
    return end;
  }

  private newSlab(): void {
    const { first, used } = this;
    const size = Math.max(SLAB_SIZE, (used - first) * 2);
    this.starts = withCapacity(this.starts.slice(first, used), size);
    this.ends = withCapacity(this.ends.slice(first, used), size);
    this.ids = withCapacity(this.ids.slice(first, used), size);
    this.used -= first;
    this.first = 0;
  }
}

const tokenizer = new Tokenizer();

export const tokenize = (text: string): Tokens => tokenizer.tokenize(text);

/** About the characters for each token of prose. */
const TOKEN_LENGTH = 6;

/** `tokenize` for each of many texts, and quicker for each. */
export function tokenizeAll(texts: readonly string[]): Tokens[] {
  warmForms(texts.reduce((sum, text) => sum + text.length, 0) / TOKEN_LENGTH);
  return texts.map(tokenize);
}

/** The index of the first token that ends after `offset`, or `tokens.count` when there is none. */
export const tokenAt = ({ count, end }: Tokens, offset: number): number => firstWhere(count, (i) => end[i] > offset);
