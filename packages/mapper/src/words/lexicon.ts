/** Everything that matching needs to know about a spelling, worked out once and kept as a row of integers. */
import { fold, STOP_WORDS, type Tokens } from "@cuikit/text";
import { hashOf, type Vocabulary, withCapacity } from "@cuikit/vectors";
import { flagTable, lemmaOf } from "./lemma.js";
import { AILING, BROADER_HEADS, looksAdjectival, rootOf } from "./roots.js";
import { usageOf } from "./usage.js";

/** The columns of a row. Hashes that identify a term have 64 bits, in a low and a high column. */
export const FLAGS = 0;
/** A polynomial hash of the lemma, and the multiplier that appends it to another. */
export const LEMMA_LOW = 1;
export const LEMMA_HIGH = 2;
export const SHIFT_LOW = 3;
export const SHIFT_HIGH = 4;
export const ROOT_LOW = 5;
export const ROOT_HIGH = 6;
/** The first part of a compound, or 0. */
export const SITE_LOW = 7;
export const SITE_HIGH = 8;
/** Hashes of the spelling as it is, and in lower case without accents. */
export const EXACT = 9;
export const FOLDED = 10;
export const LENGTH = 11;
/** Bit `i` is set when character `i` is a capital. */
export const CAPITALS = 12;
/** The flags of `usage.ts`. */
export const USAGE = 13;
/** The lemma's number, where the lexicon keeps lemmas. */
export const LEMMA_ID = 14;
export const ROW_WIDTH = 16;

export const SYMBOL = 1 << 0;
export const STOP = 1 << 1;
/** A hyphen or slash. */
export const JOINER = 1 << 2;
export const APOSTROPHE = 1 << 3;
export const COMMA = 1 << 4;
export const PERIOD = 1 << 5;
export const NUMBER = 1 << 6;
/** A number, numeral or single letter, as in "type 2" and "vitamin D". */
export const DESIGNATOR = 1 << 7;
export const PREPOSITION = 1 << 8;
export const ARTICLE = 1 << 9;
export const CONJUNCTION = 1 << 10;
export const LETTER_S = 1 << 11;
/** A period after it may mark an initial, as in "E. coli". */
export const INITIAL = 1 << 12;
export const ALL_CAPITALS = 1 << 13;
export const ADJECTIVAL = 1 << 14;
/** The row is that of the word which the spelling is taken to be a slip for. */
export const MISSPELT = 1 << 15;
/** A word that classifies and is never the head of its phrase. */
export const CLASSIFIER = 1 << 16;
export const HAS_DIGIT = 1 << 17;
/** Its root is that of another word, as with "renal". */
export const OTHER_ROOT = 1 << 18;
/** As a head, it has broader ones. */
export const BROADER = 1 << 19;
/** Its root is short enough to be shared with unrelated words: "medial" and "maedi". */
export const SHORT_ROOT = 1 << 20;
const SHORTEST_ROOT = 5;
/** What part the word plays in a vocabulary's terms. Each may be set wrongly, but none is ever missing. */
export const IS_TERM = 1 << 21;
export const STARTS_TERM = 1 << 22;
/** Its root has two parts, as with "nephrotoxic". */
export const COMPOUND = 1 << 23;
/** It has some of the flags of `usage.ts`. */
export const HAS_USAGE = 1 << 24;
/** At the start of a phrase, it is the head. */
export const LEADS = 1 << 26;
/** The preposition "in", which binds its nouns less closely than "of" does. */
export const LOCATIVE = 1 << 27;
/** Set in every row that has been filled, so that flags of 0 mean that it has not. */
const FILLED = 1 << 25;

const FLAGS_OF = flagTable([
  [STOP, [...STOP_WORDS].join(" ")],
  [JOINER, "- ‐ ‑ ‒ – − / _"],
  [APOSTROPHE, "' ’ ‘ ′ ʼ ´ `"],
  [COMMA, ","],
  [PERIOD, "."],
  [PREPOSITION, "of in"],
  [LOCATIVE, "in"],
  [ARTICLE, "the"],
  [CONJUNCTION, "and or nor"],
  [LETTER_S, "s"],
  [INITIAL, "st"],
  [CLASSIFIER, "type"],
  [LEADS, [...AILING].join(" ")],
]);

const BASE_LOW = 0x01000193;
const BASE_HIGH = 0x5bd1e995;

/** Spreads every bit of a hash over all the others (MurmurHash3's finaliser). */
export function scramble(hash: number): number {
  let mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

function polynomial(text: string, base: number): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, base) + text.charCodeAt(i)) | 0;
  return hash;
}

/** The hashes of a word's root. */
export function rootKey(lemma: string): { low: number; high: number } {
  const { root } = rootOf(lemma);
  return { low: scramble(polynomial(root, BASE_LOW)), high: scramble(polynomial(root, BASE_HIGH)) };
}

const NARROW_ROOTS = new Set([...BROADER_HEADS.keys()].map((head) => rootOf(head).root));

function power(base: number, exponent: number): number {
  let product = 1;
  for (let i = 0; i < exponent; i++) product = Math.imul(product, base);
  return product;
}

function capitalsOf(spelling: string): number {
  let capitals = 0;
  for (let i = 0; i < Math.min(spelling.length, 30); i++) {
    const code = spelling.charCodeAt(i);
    if (code >= 0x41 && code <= 0x5a) capitals |= 1 << i;
  }
  return capitals;
}

function digitsIn(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) if ((text.charCodeAt(i) ^ 0x30) < 10) count++;
  return count;
}

function flagsOf(spelling: string, folded: string): number {
  let flags = FLAGS_OF.get(folded) ?? 0;
  if (!/^[\p{L}\p{N}]/u.test(folded)) return flags | SYMBOL;
  const digits = digitsIn(folded);
  if (digits > 0) flags |= digits === folded.length ? HAS_DIGIT | NUMBER : HAS_DIGIT;
  else if (folded.length === 1) flags |= DESIGNATOR | INITIAL;
  return spelling !== folded && !/[a-z]/.test(spelling) && /[A-Z]/.test(spelling) ? flags | ALL_CAPITALS : flags;
}

function rootFlags(lemma: string, root: string): number {
  return (
    (root !== "" && digitsIn(root) === root.length ? DESIGNATOR : 0) |
    (root.length < SHORTEST_ROOT ? SHORT_ROOT : 0) |
    (NARROW_ROOTS.has(root) ? BROADER : 0) |
    (looksAdjectival(lemma) ? ADJECTIVAL : 0)
  );
}

/** Fills in what variants and the rules of context need. */
function fillRoot(cells: Int32Array, row: number, folded: string, lemma: string): void {
  const { root, site = "", isOther } = rootOf(lemma);
  const usage = usageOf(folded);
  const kinds = (isOther ? OTHER_ROOT : 0) | (site === "" ? 0 : COMPOUND) | (usage === 0 ? 0 : HAS_USAGE);
  cells[row + FLAGS] |= kinds | (cells[row + FLAGS] & SYMBOL ? 0 : rootFlags(lemma, root));
  cells[row + ROOT_LOW] = scramble(polynomial(root, BASE_LOW));
  cells[row + ROOT_HIGH] = scramble(polynomial(root, BASE_HIGH));
  cells[row + SITE_LOW] = scramble(polynomial(site, BASE_LOW));
  cells[row + SITE_HIGH] = scramble(polynomial(site, BASE_HIGH));
  cells[row + USAGE] = usage;
}

/** Gives the lemma that an unknown one is a slip for, if any. */
type Corrector = (lemma: string) => string | undefined;

export interface LexiconOptions {
  readonly correct?: Corrector;
  /** Gives more flags for a finished row. */
  readonly rolesOf?: (cells: Int32Array, row: number) => number;
  /** Whether rows are only for spelling keys. They then have no root or usage, which is most of the work. */
  readonly plain?: boolean;
  /** Collects the lemma of each spelling. */
  readonly lemmas?: Vocabulary;
}

/** Rows live as long as the tokenizer's numbering of forms, which is bounded. */
export class Lexicon {
  private readonly rows = new WeakMap<Vocabulary, Int32Array>();

  constructor(private readonly options: LexiconOptions = {}) {}

  /** A row for each form, in order. Its flags are 0 until `fill` has been called for it. */
  rowsOf({ forms }: Tokens): Int32Array {
    const known = this.rows.get(forms);
    const cells = withCapacity(known ?? new Int32Array(ROW_WIDTH), forms.size * ROW_WIDTH);
    if (cells !== known) this.rows.set(forms, cells);
    return cells;
  }

  /** Fills a row, and gives its flags. */
  fill(cells: Int32Array, row: number, spelling: string): number {
    const { options } = this;
    const folded = fold(spelling);
    const written = lemmaOf(spelling, folded);
    const lemma = options.correct?.(written) ?? written;
    cells[row + FLAGS] = FILLED | flagsOf(spelling, folded) | (lemma === written ? 0 : MISSPELT);
    cells[row + LEMMA_LOW] = polynomial(lemma, BASE_LOW);
    cells[row + LEMMA_HIGH] = polynomial(lemma, BASE_HIGH);
    cells[row + SHIFT_LOW] = power(BASE_LOW, lemma.length);
    cells[row + SHIFT_HIGH] = power(BASE_HIGH, lemma.length);
    cells[row + EXACT] = hashOf(spelling);
    cells[row + FOLDED] = hashOf(folded);
    cells[row + LENGTH] = spelling.length;
    cells[row + CAPITALS] = capitalsOf(spelling);
    cells[row + LEMMA_ID] = options.lemmas?.add(lemma) ?? -1;
    if (!options.plain) fillRoot(cells, row, folded, lemma);
    cells[row + FLAGS] |= options.rolesOf?.(cells, row) ?? 0;
    return cells[row + FLAGS];
  }
}
