import type { Candidate, Mention } from "@cuikit/text";
import { isJsonObject, type JsonObject } from "@cuikit/text/parse";
import { badRecord } from "../reading.js";
import { numberOf, scalarText } from "./exact-json.js";
import { inPoints, type PointCounter, type SpanReader, spanOf } from "./spans.js";

function wrong(field: string, expected: string): never {
  throw badRecord(`The field "${field}" is not ${expected}.`, "Correct it or leave it out.");
}

export const asText = (value: unknown, field: string): string => scalarText(value) ?? wrong(field, "a string");
export const asList = (value: unknown, field: string): unknown[] =>
  Array.isArray(value) ? value : wrong(field, "an array");
export const asObject = (value: unknown, field: string): JsonObject =>
  isJsonObject(value) ? value : wrong(field, "an object");
export const asTexts = (value: unknown, field: string): string[] =>
  asList(value, field).map((item) => asText(item, field));
const asNumber = (value: unknown, field: string): number =>
  Number.isFinite(numberOf(value)) ? numberOf(value) : wrong(field, "a number");

function checkedField(field: string, value: unknown): unknown {
  switch (field) {
    case "text":
    case "concept":
    case "name":
    case "label":
    case "section":
      return asText(value, field);
    case "codes":
    case "semanticTypes":
    case "concepts":
      return asTexts(value, field);
    case "confidence":
    case "score":
      return asNumber(value, field);
    case "negated":
      return typeof value === "boolean" ? value : wrong(field, "true or false");
    case "alternatives":
      return asList(value, field).map(candidateFromRecord);
    case "evidence":
      return asList(value, field).map((item) => asObject(item, field));
    default:
      return value;
  }
}

function checked(record: JsonObject): JsonObject {
  const copy = { ...record };
  for (const field in copy) {
    if (copy[field] === null) delete copy[field];
    else copy[field] = checkedField(field, copy[field]);
  }
  return copy;
}

function candidateFromRecord(value: unknown): Candidate {
  const record = checked(asObject(value, "alternatives"));
  return { ...record, concept: asText(record.concept, "concept"), confidence: numberOf(record.confidence ?? 0) };
}

/** Fields that cuikit does not know are kept. */
export function mentionFromRecord(value: unknown, text: string | undefined, read: SpanReader): Partial<Mention> {
  const record = checked(asObject(value, "mentions"));
  const mention: Partial<Mention> = record;
  if (record.pieces !== undefined) mention.pieces = asList(record.pieces, "pieces").map((it) => spanOf(it, read));
  if (record.start === undefined && record.end === undefined) return mention;
  Object.assign(mention, read(record.start, record.end));
  if (text !== undefined) mention.text ??= text.slice(mention.start, mention.end);
  return mention;
}

/** Confidences are written to at most four decimals. */
export const rounded = (confidence: number): number => Math.round(confidence * 1e4) / 1e4;

export function mentionToRecord(mention: Partial<Mention>, points: PointCounter): Partial<Mention> {
  const { start, end, confidence, alternatives, pieces } = mention;
  const record = { ...mention };
  if (start !== undefined) record.start = points(start);
  if (end !== undefined) record.end = points(end);
  if (confidence !== undefined) record.confidence = rounded(confidence);
  if (alternatives) record.alternatives = alternatives.map((it) => ({ ...it, confidence: rounded(it.confidence) }));
  if (pieces) record.pieces = pieces.map((piece) => inPoints(piece, points));
  return record;
}
