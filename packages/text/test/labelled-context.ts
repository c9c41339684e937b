import { readFileSync } from "node:fs";
import { contextOf, HISTORICAL, NEGATED, OTHER_PERSON, tokenize, UNCERTAIN } from "../src/index.js";

export const FLAGS = { N: NEGATED, U: UNCERTAIN, H: HISTORICAL, O: OTHER_PERSON };

/** The text of a line such as `No {fever|N}.`, its mentions, and the flags that it gives them. */
function parseLabelled(line) {
  const spans = [];
  const expected = [];
  let removed = 0;
  const text = line.replaceAll("\\n", "\n").replace(/\{([^|}]+)\|?([NUHO]*)\}/g, (whole, mention, letters, at) => {
    spans.push({ start: at - removed, end: at - removed + mention.length });
    expected.push([...letters].reduce((flags, letter) => flags | FLAGS[letter], 0));
    removed += whole.length - mention.length;
    return mention;
  });
  return { line, text, spans, expected };
}

export function judge(line) {
  const labelled = parseLabelled(line);
  return { ...labelled, found: [...contextOf(tokenize(labelled.text), labelled.spans)] };
}

export function judgeFixture(name) {
  const lines = readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").split("\n");
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map(judge);
}

export function scoreFlag(judged, flag) {
  const pairs = judged.flatMap(({ expected, found }) => expected.map((flags, i) => [flags & flag, found[i] & flag]));
  const right = pairs.filter(([expected, found]) => expected && found).length;
  const labelled = pairs.filter(([expected]) => expected).length;
  return { labelled, precision: right / pairs.filter(([, found]) => found).length, recall: right / labelled };
}
