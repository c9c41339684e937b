/** The fields of one row of fielded output. Names and triggers may hold the separators, so nothing is split blindly. */
import { Fault, wholeNumber } from "../faults.js";
import type { MetaMapAbbreviation, MmiConcept, Position, Trigger } from "../records.js";

/** From the row's type to the opening of its triggers. */
const FRONT = /MMI?\|(-?\d+(?:[.,]\d+)?)\|(.*?)\|([A-Za-z]{1,3}\d+)\|\[([^\]|]*)\]\|\[?/y;
/** What stands between a trigger's two quoted strings, and what ends it. */
const TRIGGER_MIDDLE = /"-[^"|-]*-\d+-"/g;
const TRIGGER_END = /"(?:-[^"|]{0,16}-[01]|-\w{1,16})?(?=,"|\]?\|)/g;
const [QUOTE, COMMA, HYPHEN, ZERO, ONE] = [0x22, 0x2c, 0x2d, 0x30, 0x31];

/** Where the next match ends. The fields are then cut out by hand, which makes far less garbage than groups do. */
function afterMatch(pattern: RegExp, line: string, from: number): number {
  pattern.lastIndex = from;
  if (!pattern.test(line)) throw new Fault('A trigger is cut short, or is not "string"-section-number-"text".');
  return pattern.lastIndex;
}

/** The last place of a character that is known to come before `end`. */
function lastBefore(line: string, code: number, end: number): number {
  let at = end - 1;
  while (line.charCodeAt(at) !== code) at--;
  return at;
}

/** The trigger that lies from `start` to `end`, and whose text starts at `textStart`. */
function triggerAt(line: string, start: number, textStart: number, end: number): Trigger {
  const sectionEnd = lastBefore(line, HYPHEN, textStart - 2);
  const matchedEnd = lastBefore(line, QUOTE, sectionEnd);
  const textEnd = lastBefore(line, QUOTE, end);
  const flag = end - textEnd > 3 && line.charCodeAt(end - 2) === HYPHEN ? line.charCodeAt(end - 1) : 0;
  const hasFlag = flag === ZERO || flag === ONE;
  return {
    matched: line.slice(start + 1, matchedEnd),
    section: line.slice(matchedEnd + 2, sectionEnd),
    utterance: wholeNumber(line, "A trigger's number", sectionEnd + 1, textStart - 2),
    text: line.slice(textStart, textEnd),
    partOfSpeech: line.slice(textEnd + 2, hasFlag ? end - 2 : end) || undefined,
    negated: hasFlag ? flag === ONE : undefined,
  };
}

/** The triggers that start at `from`, and where they end. */
function readTriggers(line: string, from: number): { triggers: Trigger[]; end: number } {
  let triggers: Trigger[] | undefined;
  let at = from;
  while (line.charCodeAt(at) === QUOTE) {
    const textStart = afterMatch(TRIGGER_MIDDLE, line, at + 1);
    const end = afterMatch(TRIGGER_END, line, textStart);
    triggers = appended(triggers, triggerAt(line, at, textStart, end));
    at = line.charCodeAt(end) === COMMA ? end + 1 : end;
  }
  return { triggers: triggers ?? [], end: at };
}

/** Starts a list at its first item. Most stay that short, and `push` would give them room for 17. */
function appended<T>(list: T[] | undefined, item: T): T[] {
  list?.push(item);
  return list ?? [item];
}

/** `text.split(separator)`, with none for an empty text. On short strings this is several times quicker. */
function parts(text: string, separator: string): string[] {
  let end = text.indexOf(separator);
  if (end < 0) return text === "" ? [] : [text];
  const found: string[] = [];
  let start = 0;
  for (; end >= 0; end = text.indexOf(separator, start)) {
    found.push(text.slice(start, end));
    start = end + separator.length;
  }
  found.push(text.slice(start));
  return found;
}

/** Where the digits that `text` has from `at` end. */
function afterDigits(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) >= 48 && text.charCodeAt(at) <= 57) at++;
  return at;
}

function position(text: string): Position {
  const mark = afterDigits(text, 0);
  if (text[mark] !== "/" && text[mark] !== ":") throw new Fault("A position is not start/length or start:length.");
  return { start: wholeNumber(text, "A position", 0, mark), length: wholeNumber(text, "A length", mark + 1) };
}

const pieces = (text: string): Position[] => text.split(",").map(position);

/**
 * `^` joins both the mentions of a trigger and the pieces of one. A span is a piece when it and the next fit
 * in the trigger's text together.
 */
function splitAtCarets(group: string, textLength: number): Position[][] {
  const mentions: Position[][] = [];
  let room = 0;
  for (const span of pieces(group.replaceAll("^", ","))) {
    const last = mentions.at(-1);
    const isRepeat = last?.length === 1 && last[0].length === span.length && span.length * 2 + 1 < textLength;
    if (last && span.length <= room && !isRepeat) last.push(span);
    else {
      mentions.push([span]);
      room = textLength;
    }
    room -= span.length;
  }
  return mentions;
}

function mentionsOf(group: string, trigger?: Trigger): Position[][] {
  if (afterDigits(group, afterDigits(group, 0) + 1) === group.length) {
    // Nested literals are slower to make than one after the other.
    const mention = [position(group)];
    return [mention];
  }
  if (group.startsWith("[") && group.endsWith("]")) return group.slice(1, -1).split("],[").map(pieces);
  return group.includes("^") ? splitAtCarets(group, trigger?.text.length ?? 0) : [pieces(group)];
}

/** A score, which may have a decimal comma. One of two decimals, the usual kind, is read without `Number`. */
function scoreOf(text: string): number {
  const point = text.length - 3;
  if (point < 1 || point > 12 || afterDigits(text, 0) !== point) return Number(text.replace(",", "."));
  return (wholeNumber(text, "A score", 0, point) * 100 + wholeNumber(text, "A score", point + 1)) / 100;
}

/** Where the field that starts at `from` ends. Another must follow it. */
function fieldEnd(line: string, from: number): number {
  const end = line.indexOf("|", from);
  if (end < 0) throw new Fault("The row is cut short: fields are missing after its triggers.");
  return end;
}

/** The last field. Empty ones may follow it. */
function treeCodesAt(line: string, from: number): string[] {
  const end = line.indexOf("|", from);
  if (end < 0) return parts(line.slice(from).trimEnd(), ";");
  if (/[^|]/.test(line.slice(end).trimEnd())) throw new Fault("The row has more than ten fields.");
  return parts(line.slice(from, end), ";");
}

/** An `MMI` or `MM` row whose type starts at `at`. An `MM` row has no tree codes, and `|` may part its positions. */
export function conceptRow(line: string, at: number): MmiConcept {
  FRONT.lastIndex = at;
  const front = FRONT.exec(line);
  if (!front) throw new Fault("The row does not go on with a score, a name, a CUI and [semantic types].");
  const { triggers, end } = readTriggers(line, FRONT.lastIndex);
  const isBracketed = line[FRONT.lastIndex - 1] === "[";
  const bar = isBracketed ? end + 1 : end;
  if (line[bar] !== "|" || (isBracketed && line[end] !== "]")) {
    throw new Fault("The row's triggers are cut short or not in quotes.");
  }
  const isOld = line[at + 2] === "|";
  const sectionsEnd = fieldEnd(line, bar + 1);
  const positionsEnd = isOld ? line.trimEnd().length : fieldEnd(line, sectionsEnd + 1);
  const treeCodes = isOld ? undefined : treeCodesAt(line, positionsEnd + 1);
  const places = line.slice(sectionsEnd + 1, positionsEnd);
  const groups = isOld ? parts(places, "|").flatMap((field) => parts(field, ";")) : parts(places, ";");
  const positions = new Array<Position[][]>(groups.length);
  for (let i = 0; i < groups.length; i++) positions[i] = mentionsOf(groups[i], triggers[i]);
  const types = front[4];
  return {
    score: scoreOf(front[1]),
    preferred: front[2],
    cui: front[3],
    semanticTypes: parts(types, types.includes(" ") ? ", " : ","),
    triggers,
    sections: parts(line.slice(bar + 1, sectionsEnd), ";"),
    positions,
    treeCodes,
  };
}

/** An `AA` or `UA` row whose type starts at `at`. */
export function abbreviationRow(line: string, at: number): MetaMapAbbreviation {
  const fields = line.slice(at).trimEnd().split("|");
  if (fields.length < 7 || fields.slice(8).join("") !== "") {
    throw new Fault("An abbreviation's row does not have eight or nine fields.");
  }
  const [shortTokens, shortLength, longTokens, longLength] = fields
    .slice(3, 7)
    .map((field) => wholeNumber(field, "An abbreviation's count"));
  return {
    short: fields[1],
    long: fields[2],
    shortTokens,
    shortLength,
    longTokens,
    longLength,
    position: fields[7] ? position(fields[7]) : undefined,
    userDefined: fields[0] === "UA",
  };
}
