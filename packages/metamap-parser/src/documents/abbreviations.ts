import type { Abbreviation, Span } from "@cuikit/text";
import type { MetaMapAbbreviation } from "../records.js";
import { indexOfWord } from "./layout.js";

/** How far from its short form a long form may lie, line breaks and their indents included. */
const REACH = 400;

/** The place of `words` that is nearest to `short`, whatever white space parts them. */
function longFormNear(text: string, words: readonly string[], short: Span): Span | undefined {
  const offset = Math.max(0, short.start - REACH);
  const near = text.slice(offset, short.end + REACH);
  let best: Span | undefined;
  const distance = ({ start, end }: Span): number => Math.max(short.start - end, start - short.end);
  for (let at = indexOfWord(near, words[0]); at >= 0; at = indexOfWord(near, words[0], at + 1)) {
    let end = at;
    const isThere = words.every((word) => {
      while (near.charCodeAt(end) <= 0x20) end++;
      end += word.length;
      return near.startsWith(word, end - word.length);
    });
    const span = { start: offset + at, end: offset + end };
    if (isThere && distance(span) >= 0 && (!best || distance(span) < distance(best))) best = span;
  }
  return best;
}

/** Where the text defines an abbreviation: its short form with the long form beside it. */
export function locateAbbreviation(text: string, { short, long, position }: MetaMapAbbreviation): Abbreviation[] {
  const words = long.trim().split(/\s+/);
  const isStated = position !== undefined && text.startsWith(short, position.start);
  let nearby: Abbreviation | undefined;
  for (let at = isStated ? position.start : indexOfWord(text, short); at >= 0; at = indexOfWord(text, short, at + 1)) {
    const span = { start: at, end: at + short.length };
    const found = longFormNear(text, words, span);
    if (!found) continue;
    const between = found.end <= at ? text.slice(found.end, at) : text.slice(span.end, found.start);
    if (isStated || /^\s*[([]\s*$/.test(between)) return [{ short: span, long: found }];
    nearby ??= { short: span, long: found };
  }
  return nearby ? [nearby] : [];
}
