/**
 * Finds the vocabulary's word for a misspelt one. Medical words that differ in meaning differ in their first
 * letters (microcytic, macrocytic), their last (sulfate, sulfite) or are short (ileum, ilium; insulin, inulin), so
 * only slips inside long words are corrected, and only where one word fits.
 */

/** `slips` are doubled, undoubled and swapped letters. `edits` are also any one wrong, lost or extra letter. */
export type Tolerance = "slips" | "edits";

const SPELLABLE = /^[a-z]{8,40}$/;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
/** Prefixes and combining forms lie within this many letters of the start. */
const FIXED_START = 4;
/** Swaps that often give another real word (infraction, compliant), unless the word is very long. */
const RISKY_SWAP = /[aeiou][rlst]|[rlst][aeiou]|ai|ia/;
const VERY_LONG = 11;
/** A doubled letter before these endings tells words apart: striping, stripping. */
const INFLECTION = /^.?(?:ing|ed|er)$/;
/** What tells chemicals and conditions apart: androstane and androstene, sulfate and sulfite, -osis and -itis. */
const MEANINGFUL = /^(?:[aeiouy]n|[aeiou][dlst]e$|[aeiou]l$|.?(?:ia|ic|um|us)$)/;

/** Slips keep a word's set of letters, and this is a hash of that and of its ends. */
export function slipHash(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << word.charCodeAt(i);
  return Math.imul(letters, 0x2c1b3c6d) ^ (word.charCodeAt(0) << 8) ^ word.charCodeAt(word.length - 1);
}

export const isSpellable = (word: string): boolean => word.length >= 8 && SPELLABLE.test(word);

function addSlips(typed: string, add: (word: string) => void): void {
  for (let at = 1; at < typed.length - 1; at++) {
    const before = typed.slice(0, at);
    const after = typed.slice(at + 1);
    const doubled = typed[at] === after[0];
    if (at > 1 && !INFLECTION.test(after)) add(doubled ? before + after : before + typed[at] + typed[at] + after);
    if (doubled || after.length < 2 || (typed.length < VERY_LONG && RISKY_SWAP.test(typed[at] + after[0]))) continue;
    add(before + after[0] + typed[at] + after.slice(1));
  }
}

function addEdits(typed: string, add: (word: string) => void): void {
  for (let at = FIXED_START; at < typed.length - 1; at++) {
    const before = typed.slice(0, at);
    const rest = typed.slice(at);
    const isFixed = MEANINGFUL.test(rest);
    add(before + rest.slice(1));
    for (const letter of ALPHABET) {
      add(before + letter + rest);
      if (!isFixed) add(before + letter + rest.slice(1));
    }
  }
}

/** The words that a vocabulary has. */
export interface KnownWords {
  has(lemma: string): boolean;
  /** Whether some word may have this `slipHash`. */
  mayHaveSlip(hash: number): boolean;
}

/** The one known word that an unknown lemma is a misspelling of. */
export function correctionOf(known: KnownWords, lemma: string, tolerance: Tolerance): string | undefined {
  if (!isSpellable(lemma) || known.has(lemma)) return undefined;
  const found: string[] = [];
  const add = (word: string): void => {
    if (known.has(word) && !found.includes(word) && isSpellable(word)) found.push(word);
  };
  if (known.mayHaveSlip(slipHash(lemma))) addSlips(lemma, add);
  if (tolerance === "edits" && found.length === 0) addEdits(lemma, add);
  return found.length === 1 ? found[0] : undefined;
}
