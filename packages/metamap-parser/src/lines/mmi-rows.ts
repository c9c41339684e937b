/** The fields of one row of fielded output. Names and triggers may hold the separators, so nothing is split blindly. */
import { Fault, wholeNumber } from "../faults.js";
import type { MetaMapAbbreviation, MmiConcept, Position, Trigger } from "../records.js";

/** From the row's type to the opening of its triggers. */
const FRONT = /(MMI?)\|(-?\d+(?:[.,]\d+)?)\|(.*?)\|([A-Za-z]{1,3}\d+)\|\[([^\]|]*)\]\|(\[?)/y;
/** What stands between a trigger's two quoted strings, and what ends it. */
const TRIGGER_MIDDLE = /"-([^"|-]*)-(\d+)-"/g;
const TRIGGER_END = /"(?:-([^"|]{0,16})-([01])|-(\w{1,16}))?(?=,"|\]?\|)/g;

function matchFrom(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads the triggers that start at `at`, and returns where they end. */
function readTriggers(line: string, from: number, triggers: Trigger[]): number {
  let at = from;
  while (line.charCodeAt(at) === 0x22) {
    const middle = matchFrom(TRIGGER_MIDDLE, line, at + 1);
    const end = middle && matchFrom(TRIGGER_END, line, TRIGGER_MIDDLE.lastIndex);
    if (!middle || !end) throw new Fault('A trigger is cut short, or is not "string"-section-number-"text".');
    triggers.push({
      matched: line.slice(at + 1, middle.index),
      section: middle[1],
      utterance: wholeNumber(middle[2], "A trigger's number"),
      text: line.slice(TRIGGER_MIDDLE.lastIndex, end.index),
      partOfSpeech: end[1] || end[3],
      negated: end[2] === undefined ? undefined : end[2] === "1",
    });
    at = TRIGGER_END.lastIndex;
    if (line.charCodeAt(at) === 0x2c) at++;
  }
  return at;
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
  if (afterDigits(group, afterDigits(group, 0) + 1) === group.length) return [[position(group)]];
  if (group.startsWith("[") && group.endsWith("]")) return group.slice(1, -1).split("],[").map(pieces);
  return group.includes("^") ? splitAtCarets(group, trigger?.text.length ?? 0) : [pieces(group)];
}

/** An `MMI` or `MM` row whose type starts at `at`. */
export function conceptRow(line: string, at: number): MmiConcept {
  const front = matchFrom(FRONT, line, at);
  if (!front) throw new Fault("The row does not go on with a score, a name, a CUI and [semantic types].");
  const triggers: Trigger[] = [];
  const end = readTriggers(line, FRONT.lastIndex, triggers);
  const closing = front[6] ? "]|" : "|";
  if (!line.startsWith(closing, end)) throw new Fault("The row's triggers are cut short or not in quotes.");
  const rest = parts(line.slice(end + closing.length).trimEnd(), "|");
  const isOld = front[1] === "MM";
  if (rest.length < (isOld ? 2 : 3)) throw new Fault("The row is cut short: fields are missing after its triggers.");
  if (!isOld && rest.length > 3 && rest.slice(3).join("") !== "") throw new Fault("The row has more than ten fields.");
  const groups = isOld ? rest.slice(1).flatMap((field) => parts(field, ";")) : parts(rest[1], ";");
  return {
    score: Number(front[2].includes(",") ? front[2].replace(",", ".") : front[2]),
    preferred: front[3],
    cui: front[4],
    semanticTypes: parts(front[5], front[5].includes(" ") ? ", " : ","),
    triggers,
    sections: parts(rest[0], ";"),
    positions: groups.map((group, i) => mentionsOf(group, triggers[i])),
    treeCodes: isOld ? undefined : parts(rest[2], ";"),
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
