/**
 * Tokens as parallel typed arrays. A token is a run of letters, digits and combining marks, or any one other
 * visible character. Each distinct spelling (a form) is numbered once, so that whatever is worked out about a
 * word is worked out once, in a {@link FormTable}, and read by number afterwards.
 */
import { HASH_START, hashStep, Vocabulary, withCapacity } from "@cuikit/vectors";

export interface Tokens {
  readonly text: string;
  readonly count: number;
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Each token's id in `forms`. Letter case is kept. */
  readonly form: Int32Array;
  readonly forms: Vocabulary;
}

const UNCLASSIFIED = 0;
const WORD = 1;
const SPACE = 2;
const SYMBOL = 3;
const HIGH_SURROGATE = 4;

/** Scripts written without spaces are cut into single characters, so a Latin word beside them stands alone. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** A soft hyphen is an invisible part of its word. Superscripts are not: they are mostly reference marks. */
const WORD_CHARACTER = /[\p{L}\p{Nd}\p{Nl}\p{M}\u00ad\u2080-\u2089]/u;
const INVISIBLE = /[\s\p{Cc}\p{Cf}]/u;

function classify(character: string): number {
  if (WORD_CHARACTER.test(character)) return UNSPACED.test(character) ? SYMBOL : WORD;
  return INVISIBLE.test(character) ? SPACE : SYMBOL;
}

const classes = new Uint8Array(0x10000).fill(HIGH_SURROGATE, 0xd800, 0xdc00);

/** The class of the character at `index`, for the rare ones that `classes` cannot answer. */
function classAt(text: string, index: number): number {
  const point = text.codePointAt(index) ?? 0;
  const kind = classify(String.fromCodePoint(point));
  if (classes[point] === UNCLASSIFIED) classes[point] = kind;
  return kind;
}

/** Past this many forms the numbering starts afresh, which keeps memory flat over any amount of text. */
const MAX_FORMS = 400_000;
let currentForms = new Vocabulary();

/** Tokens of many texts are cut from one slab, since allocating three typed arrays costs more than tokenising. */
const SLAB_SIZE = 1 << 15;
let starts = new Int32Array(SLAB_SIZE);
let ends = new Int32Array(SLAB_SIZE);
let ids = new Int32Array(SLAB_SIZE);
let used = 0;

function newSlab(keepFrom: number): void {
  const size = Math.max(SLAB_SIZE, (used - keepFrom) * 2);
  starts = withCapacity(starts.slice(keepFrom, used), size);
  ends = withCapacity(ends.slice(keepFrom, used), size);
  ids = withCapacity(ids.slice(keepFrom, used), size);
  used -= keepFrom;
}

export function tokenize(text: string): Tokens {
  if (currentForms.size > MAX_FORMS) currentForms = new Vocabulary();
  const forms = currentForms;
  const length = text.length;
  let first = used;
  for (let at = 0; at < length; ) {
    const start = at;
    let hash = HASH_START;
    while (at < length) {
      const code = text.charCodeAt(at);
      let kind = classes[code];
      if (kind === WORD) {
        hash = hashStep(hash, code);
        at++;
        continue;
      }
      let width = 1;
      if (kind === UNCLASSIFIED || kind === HIGH_SURROGATE) {
        kind = classAt(text, at);
        if ((text.codePointAt(at) ?? 0) > 0xffff) width = 2;
      }
      if (kind === SPACE || (kind === SYMBOL && at > start)) break;
      for (; width > 0; width--) hash = hashStep(hash, text.charCodeAt(at++));
      if (kind === SYMBOL) break;
    }
    if (at === start) {
      at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
      continue;
    }
    if (used === starts.length) {
      newSlab(first);
      first = 0;
    }
    starts[used] = start;
    ends[used] = at;
    ids[used++] = forms.addRange(text, start, at, hash);
    if (at < length && text.charCodeAt(at) === 0x20) at++;
  }
  const count = used - first;
  const start = starts.subarray(first, used);
  return { text, count, start, end: ends.subarray(first, used), form: ids.subarray(first, used), forms };
}

/** The index of the first token that ends after `offset`, or `tokens.count` when there is none. */
export function tokenAt(tokens: Tokens, offset: number): number {
  let low = 0;
  for (let high = tokens.count; low < high; ) {
    const middle = (low + high) >>> 1;
    if (tokens.end[middle] <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

const PENDING = -0x80000000;

/** An integer for each form, worked out once: `table.of(tokens)[tokens.form[i]]` is that of token `i`. */
export class FormTable {
  private readonly tables = new WeakMap<Vocabulary, { values: Int32Array; size: number; pending: number }>();

  constructor(private readonly compute: (form: string) => number) {}

  of({ forms, form, count }: Tokens): Int32Array {
    let table = this.tables.get(forms);
    if (table === undefined) {
      table = { values: new Int32Array(0), size: 0, pending: 0 };
      this.tables.set(forms, table);
    }
    const known = table.size;
    if (table.size < forms.size) {
      table.values = withCapacity(table.values, forms.size).fill(PENDING, table.size, forms.size);
      table.pending += forms.size - table.size;
      table.size = forms.size;
    }
    const { values } = table;
    // A table that sees every text lacks only the newest forms, which it can tell without reading `values`.
    const least = table.pending === table.size - known ? known : 0;
    for (let i = 0; table.pending > 0 && i < count; i++) {
      if (form[i] < least || values[form[i]] !== PENDING) continue;
      values[form[i]] = this.compute(forms.at(form[i]));
      table.pending--;
    }
    return values;
  }
}
