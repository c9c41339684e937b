import { type Instance, type Mention, type SourceDocument, senseId } from "@cuikit/text";
import type { WriteOptions, Writer } from "../format.js";
import { oneLine } from "../markup.js";
import type { Answer } from "../records/decision.js";
import { documentToRecord } from "../records/document.js";
import { scalarText, stringifyRecord } from "../records/exact-json.js";
import { rounded } from "../records/mention.js";
import { type PointCounter, pointCounter } from "../records/spans.js";

const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NUMBER = /^[+-]?\d+(?:\.\d+)?$/;
const QUALIFIERS = ["uncertain", "historical", "otherPerson", "approximate"] as const;
const MENTION_COLUMNS = [
  ..."id start end text concept name codes semanticTypes confidence negated alternatives".split(" "),
  ..."qualifiers section label".split(" "),
];

/** The flags that a mention has besides `negated`. */
export const qualifiersOf = (mention: Partial<Mention>): string[] => QUALIFIERS.filter((flag) => mention[flag]);

/** What a spreadsheet shows as text: what could start a formula gets an apostrophe. */
export const spreadsheetText = (text: string): string => (FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text);

/** A cell of a CSV or TSV file, quoted where it must be, that a spreadsheet shows as text. */
export function cell(text: string, delimiter: string): string {
  const safe = spreadsheetText(text);
  // Some spreadsheets split a CSV file at semicolons, which would start a new cell.
  const needsQuotes = delimiter === "\t" ? /["\t\r\n]/ : /[",;\t\r\n]/;
  return needsQuotes.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export const joinCells = (cells: readonly string[], delimiter: string): string =>
  cells.map((text) => text && cell(text, delimiter)).join(delimiter);

function mentionCells(mention: Partial<Mention>, points: PointCounter): string[] {
  const { start, end, confidence, negated } = mention;
  return [
    start === undefined ? "" : String(points(start)),
    end === undefined ? "" : String(points(end)),
    oneLine(mention.text ?? ""),
    mention.concepts?.join("|") ?? mention.concept ?? "",
    mention.name ?? "",
    mention.codes?.join("|") ?? "",
    mention.semanticTypes?.join("|") ?? "",
    confidence === undefined ? "" : String(rounded(confidence)),
    negated === undefined ? "" : String(negated),
    mention.alternatives?.map(({ concept }) => concept).join("|") ?? "",
    qualifiersOf(mention).join("|"),
    mention.section ?? "",
    mention.label ?? "",
  ];
}

/** The fields to repeat on a document's rows. Its title and abstract are its text, so they are not among them. */
function fieldsOf({ fields = {} }: SourceDocument): Map<string, unknown> {
  const kept = Object.entries(fields).filter(([name]) => name !== "id");
  const joined = kept.some(([name]) => /^abstract$/i.test(name)) && kept.some(([name]) => /^title$/i.test(name));
  return new Map(joined ? kept.filter(([name]) => !/^(?:title|abstract)$/i.test(name)) : kept);
}

const valueText = (value: unknown): string =>
  value === undefined || value === null ? "" : (scalarText(value) ?? stringifyRecord(value));

/**
 * A row for each mention or, if the first document was never annotated, for each document. The first document's
 * other fields get columns, and any that only later ones have go into `otherFields` as JSON.
 */
export function documentTableWriter(delimiter: string, { first }: WriteOptions = {}): Writer<SourceDocument> {
  const ofMentions = !first || first.mentions !== undefined;
  const own = ofMentions ? MENTION_COLUMNS : ["id", "text"];
  const names = first ? [...fieldsOf(first).keys()] : [];
  const isColumn = new Set(names);
  const titles = names.map((name) => (own.includes(name) || name === "otherFields" ? `source_${name}` : name));
  function write(document: SourceDocument): string {
    const fields = fieldsOf(document);
    if (!ofMentions && document.mentions?.length) fields.set("mentions", documentToRecord(document).mentions);
    const others = [...fields].filter(([name]) => !isColumn.has(name));
    const rest = others.length > 0 ? stringifyRecord(Object.fromEntries(others)) : "";
    const before = cell(document.id, delimiter) + delimiter;
    const after = `${delimiter}${joinCells([...names.map((name) => valueText(fields.get(name))), rest], delimiter)}\n`;
    if (!ofMentions) return before + cell(document.text ?? "", delimiter) + after;
    const points = pointCounter(document.text);
    let rows = "";
    for (const it of document.mentions ?? []) rows += before + joinCells(mentionCells(it, points), delimiter) + after;
    return rows;
  }
  return { head: () => `${joinCells([...own, ...titles, "otherFields"], delimiter)}\n`, write, tail: () => "" };
}

export function instanceTableWriter(delimiter: string): Writer<Instance> {
  function write({ id, term, text, start, end, senses, sense = "" }: Instance): string {
    const points = pointCounter(text);
    // The apostrophe that guards against a formula becomes part of the text.
    const shift = spreadsheetText(text).length - text.length;
    const offsets = [start, end].map((index) => String(points(index) + shift));
    return `${joinCells([id, term, text, ...offsets, senses.map(senseId).join("|"), sense], delimiter)}\n`;
  }
  const columns = ["id", "term", "text", "start", "end", "senses", "sense"];
  return { head: () => `${columns.join(delimiter)}\n`, write, tail: () => "" };
}

/** A row for each decision. Its alternatives and evidence are lists of their senses and texts. */
export function decisionTableWriter(delimiter: string): Writer<Answer> {
  function write({ instance, decision }: Answer): string {
    const { sense = "", confidence = 0, alternatives = [], evidence = [] } = decision ?? {};
    const lists = [alternatives.map((it) => it.sense).join("|"), evidence.map((it) => it.text).join("|")];
    return `${joinCells([instance.id, sense, String(rounded(confidence)), ...lists], delimiter)}\n`;
  }
  const columns = ["id", "sense", "confidence", "alternatives", "evidence"];
  return { head: () => `${columns.join(delimiter)}\n`, write, tail: () => "" };
}
