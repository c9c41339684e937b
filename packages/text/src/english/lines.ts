import type { Tokens } from "./tokens.js";

/** A line that has tokens: those from `first` up to `end`. */
export interface Line {
  first: number;
  end: number;
  /** Whether it is the first line, or follows a blank one. */
  opensParagraph: boolean;
}

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const PARAGRAPH_SEPARATOR = 0x2029;
const LINE_ENDINGS = ["\n", "\r", "\u2028", "\u2029"];

/** How many lines end between token `i` and the one before it. */
export function lineBreaksBefore({ text, start, end }: Tokens, i: number): number {
  let count = 0;
  for (let at = end[i - 1]; at < start[i]; at++) {
    const code = text.charCodeAt(at);
    if (code === LINE_FEED || code === 0x2028) count++;
    else if (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED) count++;
    else if (code === PARAGRAPH_SEPARATOR) count += 2;
  }
  return count;
}

/** Whether a tab parts token `i` from the one before it, on one line. */
export const followsTab = (tokens: Tokens, i: number): boolean =>
  tokens.text[tokens.start[i] - 1] === "\t" && lineBreaksBefore(tokens, i) === 0;

/** Whether a tab or several spaces do. */
export const isSetOff = (tokens: Tokens, i: number): boolean =>
  followsTab(tokens, i) || (tokens.start[i] - tokens.end[i - 1] > 1 && lineBreaksBefore(tokens, i) === 0);

export function findLines(tokens: Tokens): Line[] {
  const { text, count } = tokens;
  if (count === 0) return [];
  const lines = [{ first: 0, end: count, opensParagraph: true }];
  if (!LINE_ENDINGS.some((ending) => text.includes(ending))) return lines;
  for (let i = 1; i < count; i++) {
    const breaks = lineBreaksBefore(tokens, i);
    if (breaks === 0) continue;
    lines[lines.length - 1].end = i;
    lines.push({ first: i, end: count, opensParagraph: breaks > 1 });
  }
  return lines;
}
