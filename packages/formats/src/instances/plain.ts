import { type Instance, senseId } from "@cuikit/text";
import { type Format, plainWriter } from "../format.js";
import { decodeEntities, escapeAttribute, oneLine } from "../markup.js";
import { badRecord, filledLines, firstLine, type Line, present } from "../reading.js";
import { aroundTarget, commaList, convertInstances, termOf } from "./reading.js";

const HEAD = /<head(\s[^<>]*)?>([^<]*)<\/head>/g;

function parse({ text, line }: Line): Instance {
  const heads = [...text.matchAll(HEAD)];
  const head = heads.find((match) => match[1]) ?? heads[0];
  if (!head?.[2].trim()) {
    throw badRecord("The line marks no term.", 'Mark it as <head item="…" instance="…" sense="…">term</head>.');
  }
  const attribute = (pattern: RegExp): string => decodeEntities(pattern.exec(head[1] ?? "")?.[1] ?? "");
  const clean = (part: string): string => decodeEntities(heads.length > 1 ? part.replace(HEAD, "$2") : part);
  const [before, after] = [text.slice(0, head.index), text.slice(head.index + head[0].length)];
  const target = decodeEntities(head[2]);
  const instance: Instance = {
    id: attribute(/\sinstance="([^"]*)"/) || String(line),
    term: termOf(attribute(/\sitem="([^"]*)"/)) || target.trim(),
    ...aroundTarget(clean(before), target, clean(after)),
    senses: commaList(attribute(/\scandidates="([^"]*)"/)),
  };
  const sense = attribute(/\ssense="([^"]*)"/);
  if (sense) instance.sense = sense;
  return instance;
}

function write({ id, term, text, start, end, senses, sense }: Instance): string {
  // CuiTools reads the text as it stands, so only what would be taken for markup is escaped.
  const part = (from: number, to: number, markup: RegExp): string =>
    oneLine(text.slice(from, to)).replace(markup, escapeAttribute);
  const outside = /&(?=#?\w+;)|<(?=\/?head)/g;
  const attributes = Object.entries(
    present({ item: term, instance: id, sense, candidates: senses.map(senseId).join() }),
  );
  const tag = attributes.map(([name, value = ""]) => ` ${name}="${escapeAttribute(value)}"`).join("");
  return `${part(0, start, outside)}<head${tag}>${part(start, end, /[&<]/g)}</head>${part(end, text.length, outside)}\n`;
}

/** The plain format of CuiTools and UMLS::SenseRelate: an instance on each line. */
export const plain: Format = {
  name: "plain",
  endings: [".plain"],
  detect: (head) => /<head (?:item|instance|sense)="[^<>]*>[^<]+<\/head>/.test(firstLine(head)),
  readInstances: (input, options = {}) => convertInstances(input.name, filledLines(input), options, parse),
  instanceWriter: () => plainWriter(write),
};
