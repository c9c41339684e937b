import type { Instance } from "@cuikit/text";
import type { Format } from "../format.js";
import { type Block, badRecord, isBlank, readBlocks } from "../reading.js";
import { convertInstances } from "./reading.js";

const OPENING = /^\d+\|[^|.\s]+\.(?:ti|ab)\.\d+\|[^|]*$/i;
const LOCATION = /^([^|]+)\|[^|]*\|\d+\|\d+\|(\d+)\|(\d+)\|/;
const VALUE_COLUMN = 6;
/** Offsets in the citation are a little off where its first line is not the one that they were counted with. */
const SLACK = 2;
const OVERLAP = 20;
const AGAIN = "It may be cut short or edited: get the file again.";

/** The title and abstract as one text, and the index in it of `offset`, which counts from the citation's start. */
function citationText(lines: readonly string[], offset: number): { text: string; index: number; length: number } {
  let text = "";
  let index = -1;
  let lineStart = 0;
  let inText = false;
  for (const line of lines) {
    if (line[0] !== " ") inText = line.startsWith("TI  -") || line.startsWith("AB  -");
    const value = inText ? line.slice(VALUE_COLUMN).trim() : "";
    if (value !== "") {
      if (text !== "") text += " ";
      const within = offset - lineStart - line.indexOf(value[0], VALUE_COLUMN);
      if (within >= -SLACK && within < value.length) index = text.length + within;
      text += value;
    }
    lineStart += line.length + 1;
  }
  return { text, index, length: lineStart - 1 };
}

/** A long citation is cut off, which can lose the term. The record's own copy of the sentence then completes it. */
function completed(text: string, sentence: string, inSentence: number): { text: string; index: number } {
  const overlap = text.lastIndexOf(sentence.slice(0, OVERLAP));
  const before = overlap >= 0 && sentence.startsWith(text.slice(overlap)) ? text.slice(0, overlap) : `${text} `;
  return { text: before + sentence, index: before.length + inSentence };
}

function parse(block: Block): Instance {
  const lines = block.lines.filter((line) => !isBlank(line));
  const [opening, sentence] = lines;
  const inSentence = LOCATION.exec(lines[2] ?? "");
  const inCitation = lines.length > 4 && LOCATION.exec(lines[lines.length - 1]);
  if (!OPENING.test(opening) || !inSentence || !inCitation) {
    throw badRecord("The record is not a label, a sentence, a place, a citation and a place.", AGAIN);
  }
  const target = sentence.slice(Number(inSentence[2]), Number(inSentence[3]) + 1);
  const citation = citationText(lines.slice(3, -1), Number(inCitation[2]));
  const isCut = Number(inCitation[3]) >= citation.length + 1;
  const { text, index } = isCut ? completed(citation.text, sentence.trimEnd(), Number(inSentence[2])) : citation;
  const start = index < 0 ? -1 : text.indexOf(target, index - SLACK);
  if (target === "" || start < 0 || start > index + SLACK) throw badRecord("The offsets miss the term.", AGAIN);
  const [number, place, label] = opening.trim().split("|");
  const [, word] = inSentence;
  const term = word.replaceAll("_", " ");
  const instance: Instance = {
    id: `${word}.${number}.${place}`,
    term,
    text,
    start,
    end: start + target.length,
    senses: [],
  };
  if (label) instance.sense = label;
  return instance;
}

/** A `WORD_set` file of NLM-WSD (Weeber, Mork and Aronson, 2001). Its senses are in the `choices` file beside it. */
export const nlmWsd: Format = {
  name: "nlm-wsd",
  endings: [],
  detect: (head) => /^\s*\d+\|\d+\.(?:ti|ab)\.\d+\|\w*\s*[\r\n]/.test(head),
  readInstances: (input, options = {}) =>
    convertInstances(
      input.name,
      readBlocks(input, (line) => OPENING.test(line)),
      options,
      parse,
    ),
};
