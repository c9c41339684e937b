// The JSON of a document, which is most of what `annotate` writes. It equals `documentToRecord`'s, but
// is joined from few, cached pieces: a concept's part is built once, not once for each mention.
import type { Candidate, Mention, SourceDocument } from "@cuikit/text";
import { extraFields, recordId } from "./document.js";
import { stringifyRecord } from "./exact-json.js";
import { mentionToRecord, rounded } from "./mention.js";
import { type PointCounter, pointCounter } from "./spans.js";

const CORE_FIELDS = "start end text concept name codes semanticTypes confidence negated alternatives".split(" ");
const NEEDS_ESCAPE = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const MAX_CACHED = 1 << 17;
const PART_LENGTH = 1 << 16;
const SHORTEST_SLICE = 13;
const STEPS = 1e4;

type ConceptPart = Pick<Mention, "name" | "codes" | "semanticTypes"> & { json: string };

const conceptParts = new Map<string, ConceptPart>();
const candidateParts = new Map<string, { name: string | undefined; json: string }>();
const confidences = new Array<string | undefined>(STEPS + 1).fill(undefined);

/** The same string, stored flat and with one byte to a character where it can be. Copying it is then quickest. */
const compact = (text: string): string => JSON.parse(JSON.stringify(text));

function remember<T>(cache: Map<string, T>, concept: string, part: T): T {
  if (cache.size >= MAX_CACHED) cache.clear();
  // The very same string is found without comparing it. A longer one may be a slice that keeps its source alive.
  cache.set(concept.length < SHORTEST_SLICE ? concept : compact(concept), part);
  return part;
}

function confidenceJson(confidence: number): string {
  const step = Math.round(confidence * STEPS);
  if (!(step >= 0 && step <= STEPS)) return JSON.stringify(rounded(confidence));
  confidences[step] ??= String(step / STEPS);
  return confidences[step];
}

/** From the quote that closes `text` to the colon after `confidence`. */
function conceptJson({ concept, name, codes, semanticTypes }: Mention): string {
  const part = conceptParts.get(concept);
  if (part?.codes === codes && part.semanticTypes === semanticTypes && part.name === name) return part.json;
  const json = compact(`",${JSON.stringify({ concept, name, codes, semanticTypes }).slice(1, -1)},"confidence":`);
  return remember(conceptParts, concept, { name, codes, semanticTypes, json }).json;
}

function countFields(value: object): number {
  let count = 0;
  for (const _ in value) count++;
  return count;
}

function candidateJson(candidate: Candidate): string {
  const { concept, name, confidence } = candidate;
  if (countFields(candidate) > (name === undefined ? 2 : 3)) {
    return stringifyRecord({ ...candidate, confidence: rounded(confidence) });
  }
  let part = candidateParts.get(concept);
  if (!part || part.name !== name) {
    const json = compact(`${JSON.stringify({ concept, name }).slice(0, -1)},"confidence":`);
    part = remember(candidateParts, concept, { name, json });
  }
  return `${part.json}${confidenceJson(confidence)}}`;
}

function isComplete(mention: Partial<Mention>): mention is Mention {
  const { start, end, text, concept, name, codes, semanticTypes, confidence, negated, alternatives } = mention;
  const placed = start !== undefined && end !== undefined && text !== undefined;
  const linked = concept !== undefined && name !== undefined && codes !== undefined && semanticTypes !== undefined;
  return placed && linked && confidence !== undefined && negated !== undefined && alternatives !== undefined;
}

/** From the comma before `negated` to the end. */
function endingJson(mention: Mention, points: PointCounter): string {
  const { negated, alternatives } = mention;
  const plain = countFields(mention) === CORE_FIELDS.length;
  if (plain && alternatives.length === 0) {
    return negated ? ',"negated":true,"alternatives":[]}' : ',"negated":false,"alternatives":[]}';
  }
  let json = negated ? ',"negated":true,"alternatives":[' : ',"negated":false,"alternatives":[';
  for (let i = 0; i < alternatives.length; i++) json += (i > 0 ? "," : "") + candidateJson(alternatives[i]);
  if (plain) return `${json}]}`;
  json += "]";
  for (const field in mention) {
    const value = mention[field as keyof Mention];
    if (value === undefined || CORE_FIELDS.includes(field)) continue;
    const written = field === "pieces" ? mentionToRecord(mention, points).pieces : value;
    json += `,${JSON.stringify(field)}:${stringifyRecord(written)}`;
  }
  return `${json}}`;
}

function mentionJson(mention: Partial<Mention>, points: PointCounter): string {
  if (!isComplete(mention)) return stringifyRecord(mentionToRecord(mention, points));
  const text = NEEDS_ESCAPE.test(mention.text) ? JSON.stringify(mention.text).slice(1, -1) : mention.text;
  const place = `{"start":${points(mention.start)},"end":${points(mention.end)},"text":"`;
  return place + text + conceptJson(mention) + confidenceJson(mention.confidence) + endingJson(mention, points);
}

/** A document's JSON in pieces, since that of a long one may not fit in a string. */
export function documentJsonParts(document: SourceDocument, add: (part: string) => void): void {
  const { text, mentions = [] } = document;
  const points = pointCounter(text);
  let json = `{"id":${stringifyRecord(recordId(document))}`;
  if (text !== undefined) json += `,"text":${JSON.stringify(text)}`;
  for (const [name, value] of extraFields(document, points)) {
    json += `,${JSON.stringify(name)}:${stringifyRecord(value)}`;
  }
  json += ',"mentions":[';
  for (let i = 0; i < mentions.length; i++) {
    json += (i > 0 ? "," : "") + mentionJson(mentions[i], points);
    if (json.length < PART_LENGTH) continue;
    add(json);
    json = "";
  }
  add(`${json}]}`);
}

/** A document's record as JSON, on one line. */
export function documentToJson(document: SourceDocument): string {
  let json = "";
  documentJsonParts(document, (part) => {
    json += part;
  });
  return json;
}
