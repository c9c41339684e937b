import type { Join, SourceDocument } from "@cuikit/text";
import { appended, findColumn, isJsonObject, type JsonObject } from "@cuikit/text/parse";
import type { ReadOptions } from "../format.js";
import { badRecord } from "../reading.js";
import { scalarText } from "./exact-json.js";
import { asList, mentionFromRecord, mentionToRecord } from "./mention.js";
import { inPoints, type PointCounter, pointCounter, spanReader } from "./spans.js";

export const ID_NAMES = ["id", "pmid", "doc_id", "document_id", "note_id", "row_id"];
export const TEXT_NAMES = ["text", "abstract", "title"];
const OWN_FIELDS = ["id", "text", "mentions"];

/** The fields of a record that give its id and its text. */
export interface Layout {
  id?: string;
  text: readonly string[];
}

export function layoutOf(names: readonly string[], { idColumn, textColumns }: ReadOptions): Layout {
  const find = (wanted: readonly string[]): string | undefined => names[findColumn(names, wanted)];
  const need = (name: string): string => {
    const found = find([name]);
    if (found === undefined) throw badRecord(`The record has no "${name}".`, "Check the name's spelling.");
    return found;
  };
  const id = idColumn === undefined ? find(ID_NAMES) : need(idColumn);
  if (textColumns?.length) return { id, text: textColumns.map(need) };
  const text = find(["text"]);
  return { id, text: text ? [text] : [find(["title"]), find(["abstract"])].filter((name) => name !== undefined) };
}

export function joinedText(record: JsonObject, names: readonly string[], onJoin?: (at: number) => void): string {
  let text = "";
  for (const name of names) {
    const part = record[name] ?? (names.length > 1 ? "" : undefined);
    if (typeof part !== "string") throw badRecord(`The field "${name}" is not a string.`, "Give the text in quotes.");
    if (text && part) onJoin?.(text.length);
    text = text && part ? `${text} ${part}` : text || part;
  }
  return text;
}

/** The fields to pass through. One whose name the output needs for something else gets the prefix `source_`. */
function otherFields(record: JsonObject, layout: Layout, hasMentions: boolean): [string, unknown][] {
  const entries: [string, unknown][] = [];
  for (const name of Object.keys(record)) {
    const value = record[name];
    const isText = layout.text.length === 1 && name === layout.text[0];
    const isId = name === layout.id && (name === "id" || name.toLowerCase() === "id");
    if (isId && typeof value !== "string") entries.push(["id", value]);
    if (isText || isId || (name === "mentions" && hasMentions)) continue;
    let free = name;
    while (OWN_FIELDS.includes(free) || (free !== name && Object.hasOwn(record, free))) free = `source_${free}`;
    entries.push([free, value]);
  }
  return entries;
}

export function documentWithLayout(record: JsonObject, layout: Layout, defaultId: string): SourceDocument {
  const id = layout.id === undefined ? defaultId : scalarText(record[layout.id]);
  if (id === undefined) throw badRecord("The id is not a string or a number.", "Give the record an id.");
  const document: SourceDocument = { id };
  const hasMentions = record.mentions !== undefined && typeof record.mentions !== "string";
  let joins: Join[] | undefined;
  const join = (at: number): void => {
    document.joins = joins = appended(joins, { at, endsSection: true });
  };
  if (layout.text.length > 0) document.text = joinedText(record, layout.text, join);
  else if (!hasMentions) throw badRecord('The record has no "text".', "Add it, or name its field with --text-column.");
  const { text } = document;
  if (hasMentions && record.mentions !== null) {
    const read = spanReader(text);
    document.mentions = asList(record.mentions, "mentions").map((value) => mentionFromRecord(value, text, read));
  }
  const title = record.title ?? record.Title;
  if (typeof title === "string" && title && text?.startsWith(title)) document.title = { start: 0, end: title.length };
  const fields = otherFields(record, layout, hasMentions);
  if (fields.length > 0) document.fields = Object.fromEntries(fields);
  return document;
}

const USUAL: Layout = { id: "id", text: ["text"] };

/**
 * Checks a JSON record and gives its document, with offsets as string indexes. An id that is a number is also
 * kept in `fields`, so that it is written as one. A record without an id gets `options.id`, or else "1".
 */
export function documentFromRecord(record: unknown, options: ReadOptions = {}): SourceDocument {
  if (!isJsonObject(record)) throw badRecord("The record is not a JSON object.", 'Write it as {"id": …, "text": …}.');
  const usual = "id" in record && "text" in record && options.idColumn === undefined && !options.textColumns?.length;
  return documentWithLayout(record, usual ? USUAL : layoutOf(Object.keys(record), options), options.id ?? "1");
}

/** The id as its source typed it. */
export function recordId({ id, fields }: SourceDocument): unknown {
  return fields && scalarText(fields.id) === id ? fields.id : id;
}

/** A record's fields other than its id, text and mentions. The source's own come first and win. */
export function extraFields(document: SourceDocument, points: PointCounter): [string, unknown][] {
  const { fields = {}, text, title, sections, abbreviations } = document;
  const entries = Object.entries(fields).filter(([name, value]) => value !== undefined && !OWN_FIELDS.includes(name));
  const add = (name: string, value: unknown): void => {
    if (!entries.some(([taken]) => taken.toLowerCase() === name)) entries.push([name, value]);
  };
  if (title && text) add("title", text.slice(title.start, title.end));
  if (sections?.length) {
    const records = sections.map((section) => inPoints(section, points));
    add("sections", records);
  }
  if (abbreviations?.length) {
    const records = abbreviations.map((it) => ({ short: inPoints(it.short, points), long: inPoints(it.long, points) }));
    add("abbreviations", records);
  }
  return entries;
}

/** The JSON record of a document, with offsets in code points. Write it with `stringifyRecord`. */
export function documentToRecord(document: SourceDocument): JsonObject {
  const { text, mentions = [] } = document;
  const points = pointCounter(text);
  return {
    id: recordId(document),
    ...(text !== undefined && { text }),
    ...Object.fromEntries(extraFields(document, points)),
    mentions: mentions.map((mention) => mentionToRecord(mention, points)),
  };
}
