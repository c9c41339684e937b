/** Rebuilds a document's text from its utterances, and finds its phrases there. */
import type { Span } from "@cuikit/text";
import type { MetaMapPhrase, Utterance } from "../records.js";

/** The most blanks that stand in for what MetaMap did not print. Past this, later offsets move up. */
const MAX_PADDING = 2 ** 20;
/** How far past the last phrase the next is looked for. */
const SEARCH_LENGTH = 1000;

export interface PlacedUtterance {
  utterance: Utterance;
  start: number;
}

/**
 * Puts each utterance at MetaMap's own offset, with blanks for what lies between, such as a MEDLINE header.
 * One that has no offset, or whose offset is taken, follows the one before.
 */
export function layOut(utterances: readonly Utterance[]): { text: string; placed: PlacedUtterance[] } {
  const parts: string[] = [];
  let length = 0;
  let padding = 0;
  const placed = utterances.map((utterance, i) => {
    let gap = (utterance.position?.start ?? -1) - length;
    if (gap < 0 || padding + gap > MAX_PADDING) gap = i > 0 && /\S/.test(utterances[i - 1].text.slice(-1)) ? 1 : 0;
    parts.push(" ".repeat(gap), utterance.text);
    padding += gap;
    length += gap + utterance.text.length;
    return { utterance, start: length - utterance.text.length };
  });
  return { text: parts.join(""), placed };
}

/** The span of `content`, which lies at `start`, without the white space around it. */
export function trimmedSpan(content: string, start: number): Span {
  const end = start + content.trimEnd().length;
  return { start: Math.min(end, start + content.length - content.trimStart().length), end };
}

/** Where a phrase starts in its utterance's text: where MetaMap says if it is there, else first from `from`, or -1. */
export function phraseStart(phrase: MetaMapPhrase, { text, position }: Utterance, from: number): number {
  const stated = phrase.position && position ? phrase.position.start - position.start : -1;
  if (stated >= 0 && text.startsWith(phrase.text, stated)) return stated;
  const found = text.slice(from, from + SEARCH_LENGTH + phrase.text.length).indexOf(phrase.text);
  if (found >= 0) return from + found;
  return stated >= 0 && stated + phrase.text.length <= text.length ? stated : -1;
}

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

function splitsWord(text: string, at: number): boolean {
  return at > 0 && at < text.length && WORD_CHARACTER.test(text[at - 1]) && WORD_CHARACTER.test(text[at]);
}

/** The first place at or after `from` where `word` stands in `text` as a whole, or -1. */
export function indexOfWord(text: string, word: string, from = 0): number {
  if (word === "") return -1;
  let at = text.indexOf(word, from);
  while (at >= 0 && (splitsWord(text, at) || splitsWord(text, at + word.length))) at = text.indexOf(word, at + 1);
  return at;
}
