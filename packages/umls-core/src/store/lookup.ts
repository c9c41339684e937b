import { fold } from "@cuikit/text";
import { HASH_START, hashStep, withCapacity } from "@cuikit/vectors";

/** A lookup entry packs a hash and a concept number into the 53 bits of a double. */
export const MAX_CONCEPTS = 2 ** 25;

/** What two spellings of a term have in common. Stored files depend on it. */
export const termKey = (term: string): string =>
  fold(term)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();

/** The keys of a term with its apostrophes and hyphens set in each common way, the plain one first. */
export function respelledKeys(term: string): Set<string> {
  const plain = term.replace(/[’‘′ʼ´`]/g, "'").replace(/[‐‑‒–—−]/g, "-");
  if (!/['-]/.test(plain)) return new Set();
  const key = termKey(plain);
  return new Set(
    [..."'’′"].flatMap((mark) => [..."-‐–"].map((dash) => key.replaceAll("'", mark).replaceAll("-", dash))),
  );
}

/** What a code has in common with itself written without its prefix. Stored files depend on it. */
export const codeKey = (code: string): string => code.slice(code.lastIndexOf(":") + 1).toLowerCase();

/** The entries of the concepts that may have this key lie from the result up to `MAX_CONCEPTS` above it. */
export function firstEntry(key: string): number {
  let hash = HASH_START;
  for (let i = 0; i < key.length; i++) hash = hashStep(hash, key.charCodeAt(i));
  return ((hash ^ (hash >>> 28)) & 0xfffffff) * MAX_CONCEPTS;
}

/** Builds the sorted list of hashes by which terms and codes are found. It is far smaller than an index of strings. */
export class LookupBuilder {
  private entries: Float64Array = new Float64Array(64);
  private count = 0;

  add(concept: number, terms: readonly { text: string }[], codes: readonly string[]): void {
    this.entries = withCapacity(this.entries, this.count + terms.length + codes.length);
    for (const { text } of terms) this.entries[this.count++] = firstEntry(termKey(text)) + concept;
    for (const code of codes) this.entries[this.count++] = firstEntry(codeKey(code)) + concept;
  }

  build(): Float64Array {
    const sorted = this.entries.subarray(0, this.count).sort();
    let count = 0;
    for (const entry of sorted) if (count === 0 || entry !== sorted[count - 1]) sorted[count++] = entry;
    return sorted.subarray(0, count);
  }
}
