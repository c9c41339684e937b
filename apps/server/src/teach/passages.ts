import type { Instance } from "@cuikit/text";

/** A document up to this long is one passage. */
const PASSAGE_LENGTH = 6000;
/** The context that a use keeps on each side, at least. */
const MARGIN = 1000;
const MAX_WORD_LENGTH = 100;

export interface Passage {
  readonly text: string;
  /** Their offsets point into the passage. */
  readonly uses: Instance[];
}

/** A place to cut, at or just before `index`: between words if it can be, and never within a character. */
function cutNear(text: string, index: number): number {
  if (index <= 0 || index >= text.length) return Math.min(Math.max(index, 0), text.length);
  for (let at = index; at > index - MAX_WORD_LENGTH && at > 0; at--) if (/\s/.test(text[at - 1])) return at;
  return /[\udc00-\udfff]/.test(text[index]) ? index - 1 : index;
}

/**
 * The parts of a document that hold its uses, which are in text order. An instance carries its text, so without
 * this the instances of a long document would grow with the square of its length.
 */
export function passagesOf(text: string, uses: readonly Instance[]): Passage[] {
  const passages: Passage[] = [];
  let [from, to] = [0, 0];
  for (const use of uses) {
    if (to < Math.min(text.length, use.end + MARGIN)) {
      from = text.length <= PASSAGE_LENGTH ? 0 : cutNear(text, use.start - MARGIN);
      to = cutNear(text, Math.max(from + PASSAGE_LENGTH, use.end + MARGIN + MAX_WORD_LENGTH));
      // SQLite cannot hold half a surrogate pair.
      passages.push({ text: text.slice(from, to).replace(/\p{Cs}/gu, "\ufffd"), uses: [] });
    }
    const passage = passages[passages.length - 1];
    passage.uses.push({ ...use, text: passage.text, start: use.start - from, end: use.end - from });
  }
  return passages;
}
