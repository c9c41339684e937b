import type { Mention, SourceDocument } from "@cuikit/text";
import { type Format, plainWriter } from "../format.js";
import { oneLine } from "../markup.js";
import { type Block, badRecord, convertRecords, isBlank, readBlocks } from "../reading.js";
import { pointCounter, spanReader } from "../records/spans.js";
import { agrees, citation, classOf, goldMention, idsOf, misplaced, textToWrite, titleEnd } from "./gold.js";

const TITLE = /^[^|\t]+\|t\|/;
const SHAPE = "A document is ID|t|title, ID|a|abstract, then ID, start, end, text, type and concept between tabs.";

function parseExactly({ lines, line }: Block): SourceDocument {
  if (!TITLE.test(lines[0])) throw badRecord("This is not a title line.", SHAPE);
  const id = lines[0].slice(0, lines[0].indexOf("|"));
  const title = lines[0].slice(id.length + 3);
  let at = 1;
  while (at < lines.length && isBlank(lines[at])) at++;
  const abstract = lines[at]?.startsWith(`${id}|a|`) ? lines[at++].slice(id.length + 3) : "";
  // Offsets count a space after the title even when the title is empty.
  const document = citation(id, title, title === "" && abstract ? ` ${abstract}` : abstract);
  const read = spanReader(document.text);
  const mentions: Partial<Mention>[] = [];
  const relations: string[][] = [];
  for (; at < lines.length; at++) {
    if (isBlank(lines[at])) continue;
    const cells = lines[at].split("\t");
    const placed = /^\d+$/.test(cells[1]);
    if (cells[0] !== id || cells.length < (placed ? 4 : 3)) {
      throw badRecord("This is not an annotation of the document above.", SHAPE, line + at);
    }
    if (placed) {
      const pieces = [read(cells[1], cells[2], line + at)];
      if (!agrees(document.text, pieces, cells[3])) throw misplaced(line + at);
      mentions.push(goldMention(document.text, pieces, cells[4], cells[5]));
    } else relations.push(cells.slice(1));
  }
  document.mentions = mentions;
  if (relations.length > 0) document.fields = { relations };
  return document;
}

/** Spaces at the end of a title count in the offsets, unless an editor added them afterwards. */
function parse(block: Block): SourceDocument {
  try {
    return parseExactly(block);
  } catch (error) {
    if (!/\s$/.test(block.lines[0])) throw error;
    return parseExactly({ ...block, lines: block.lines.map((line) => line.trimEnd()) });
  }
}

function write(document: SourceDocument): string {
  const text = oneLine(textToWrite(document, "PubTator"));
  const id = oneLine(document.id).replaceAll("|", "_") || "_";
  const split = titleEnd(document) ?? text.length;
  const points = pointCounter(text);
  let lines = `${id}|t|${text.slice(0, split)}\n${id}|a|${text.slice(split + 1)}\n`;
  for (const mention of document.mentions ?? []) {
    const { start = 0, end = 0 } = mention;
    const link = `${oneLine(classOf(mention))}\t${oneLine(idsOf(mention).join("|")) || "-1"}`;
    lines += `${id}\t${points(start)}\t${points(end)}\t${text.slice(start, end)}\t${link}\n`;
  }
  const relations = document.fields?.relations;
  for (const cells of Array.isArray(relations) ? relations : []) {
    if (Array.isArray(cells) && cells.length > 1) lines += `${id}\t${cells.map(String).map(oneLine).join("\t")}\n`;
  }
  return `${lines}\n`;
}

export const pubtator: Format = {
  name: "pubtator",
  endings: [".pubtator"],
  detect: (head) =>
    /^(?:\d+\|t\||([^|\t\r\n]+)\|t\|[^\r\n]*[\r\n]+\1\|a\||[^\s|]+\|t\|[^\r\n]*$)/.test(head.trimStart()),
  readDocuments: (input, options = {}) =>
    convertRecords(
      input.name,
      readBlocks(input, (text) => TITLE.test(text)),
      options,
      parse,
    ),
  documentWriter: () => plainWriter(write),
};
