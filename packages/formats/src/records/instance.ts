import { type Instance, type PartOfSpeech, type Sense, type SourceDocument, type Span, senseId } from "@cuikit/text";
import { isJsonObject, type JsonObject } from "@cuikit/text/parse";
import type { ReadOptions } from "../format.js";
import { badRecord, present } from "../reading.js";
import { scalarText } from "./exact-json.js";
import { asList, asObject, asText, asTexts, mentionFromRecord, mentionToRecord } from "./mention.js";
import { inPoints, type PointCounter, pointCounter, type SpanReader, spanOf, spanReader } from "./spans.js";

type Analysis = NonNullable<Instance["analysis"]>;

/** An instance read from a record. An id that is a number there is kept, so that it is written as one. */
export interface RecordedInstance extends Instance {
  numericId?: unknown;
}

export type Identified = Pick<RecordedInstance, "id" | "numericId">;

/** The id as its source typed it. Write it with `stringifyRecord`. */
export const givenId = ({ id, numericId }: Identified): unknown => (scalarText(numericId) === id ? numericId : id);

function optional<T>(record: JsonObject, field: string, as: (value: unknown, field: string) => T): T | undefined {
  const value = record[field];
  return value === undefined || value === null || value === "" ? undefined : as(value, field);
}

function senseFromRecord(value: unknown): Sense {
  if (!isJsonObject(value) || !("id" in value)) return asText(value, "senses");
  const details = {
    name: optional(value, "name", asText),
    semanticTypes: optional(value, "semanticTypes", asTexts),
    definition: optional(value, "definition", asText),
  };
  return { id: asText(value.id, "id"), ...present(details) };
}

/** The first two places where the term stands as a whole word, in any letter case. */
function usesOf(term: string, text: string): Span[] {
  if (term.length >= 1000) return [];
  const literal = term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const [use, another] = text.matchAll(new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, "giu"));
  return [use, another].flatMap((it) => (it ? { start: it.index, end: it.index + it[0].length } : []));
}

/** Where the term stands, for a record that gives no offsets. */
function onlyUse(term: string | undefined, text: string): Span {
  if (term === undefined) {
    const fix = "An instance is one use of a term. For whole documents, use `cuikit annotate`.";
    throw badRecord('The record has no "term", "start" or "end".', fix);
  }
  const uses = usesOf(term, text);
  if (uses.length === 1) return uses[0];
  const problem = `The record has no "start" and "end", and its text ${uses.length > 0 ? "repeats" : "lacks"} its "term".`;
  throw badRecord(problem, "Give the term and its offsets.");
}

/** Offsets that count from 1, in bytes or in UTF-16 units fall beside the term. Another form of it is a whole word. */
function missesTerm(term: string, text: string, { start, end }: Span): boolean {
  const target = text.slice(start, end);
  if (target === term || target.toLowerCase().includes(term.toLowerCase())) return false;
  const cutsWord = (at: number): boolean => at > 0 && /^[\p{L}\d]{2}$/u.test(text.slice(at - 1, at + 1));
  return (cutsWord(start) || cutsWord(end) || target !== target.trim()) && usesOf(term, text).length > 0;
}

function analysisFromRecord(record: JsonObject, text: string, read: SpanReader): Analysis {
  const list = <T>(field: string, convert: (item: JsonObject) => T): T[] | undefined =>
    optional(record, field, asList)?.map((item) => convert(asObject(item, field)));
  return present({
    mentions: list("mentions", (it) => mentionFromRecord(it, text, read)),
    sentences: list("sentences", (it) => spanOf(it, read)),
    phrases: list("phrases", (it) => ({ ...spanOf(it, read), ...(it.head ? { head: spanOf(it.head, read) } : {}) })),
    tokens: list("tokens", (it) => ({
      ...spanOf(it, read),
      partOfSpeech: asText(it.partOfSpeech, "partOfSpeech") as PartOfSpeech,
    })),
    abbreviations: list("abbreviations", (it) => ({ short: spanOf(it.short, read), long: spanOf(it.long, read) })),
  });
}

function analysisToRecord({ mentions, sentences, phrases, tokens, abbreviations }: Analysis, points: PointCounter) {
  return present({
    mentions: mentions?.map((it) => mentionToRecord(it, points)),
    sentences: sentences?.map((it) => inPoints(it, points)),
    phrases: phrases?.map((it) => ({ ...inPoints(it, points), ...(it.head && { head: inPoints(it.head, points) }) })),
    tokens: tokens?.map((it) => inPoints(it, points)),
    abbreviations: abbreviations?.map((it) => ({ short: inPoints(it.short, points), long: inPoints(it.long, points) })),
  });
}

/**
 * Checks a JSON record and gives its instance, with offsets as string indexes. The offsets may be left out
 * if the text holds the term exactly once. A record without an id gets `options.id`, or else "1".
 */
export function instanceFromRecord(record: unknown, options: Pick<ReadOptions, "id"> = {}): Instance {
  if (!isJsonObject(record) || typeof record.text !== "string") {
    throw badRecord('The record has no "text".', 'An instance has "id", "term", "text", "start", "end" and "senses".');
  }
  const { text } = record;
  const read = spanReader(text);
  const term = optional(record, "term", asText);
  const placed = optional(record, "start", asText) ?? optional(record, "end", asText);
  const { start, end } = placed === undefined ? onlyUse(term, text) : read(record.start, record.end);
  if (start === end) throw badRecord("The start and end enclose no text.", "The end is exclusive.");
  if (term !== undefined && missesTerm(term, text, { start, end })) {
    throw badRecord('The offsets do not point to the "term".', "Count code points from 0. The end is exclusive.");
  }
  const id = optional(record, "id", asText) ?? options.id ?? "1";
  const senses = optional(record, "senses", asList)?.map(senseFromRecord) ?? [];
  if (new Set(senses.map(senseId)).size < senses.length) throw badRecord("A sense is listed twice.", "Remove one.");
  const instance: RecordedInstance = { id, term: term ?? text.slice(start, end), text, start, end, senses };
  const sense = optional(record, "sense", asText);
  const analysis = optional(record, "analysis", asObject);
  const votes = optional(record, "votes", asObject);
  if (typeof record.id !== "string" && scalarText(record.id) === id) instance.numericId = record.id;
  if (sense !== undefined) instance.sense = sense;
  if (analysis) instance.analysis = analysisFromRecord(analysis, text, read);
  if (votes) instance.votes = Object.fromEntries(Object.entries(votes).map(([by, it]) => [by, asText(it, "votes")]));
  return instance;
}

/** The JSON record of an instance, with offsets in code points. */
export function instanceToRecord(instance: Instance): JsonObject {
  const { term, text, start, end, senses, sense, analysis, votes } = instance;
  const points = pointCounter(text);
  const rest = present({ sense, votes, analysis: analysis && analysisToRecord(analysis, points) });
  return { id: givenId(instance), term, text, start: points(start), end: points(end), senses, ...rest };
}

/** An instance as a document whose one mention is the term, linked to its label if it has one. */
export function instanceAsDocument({ id, numericId, text, start, end, sense }: RecordedInstance): SourceDocument {
  const mentions = [{ start, end, text: text.slice(start, end), ...present({ concept: sense }) }];
  return { id, text, mentions, ...(numericId !== undefined && { fields: { id: numericId } }) };
}
