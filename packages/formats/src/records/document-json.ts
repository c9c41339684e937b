// The JSON of a document, which is most of what `annotate` writes. It equals `documentToRecord`'s, but
// is written as bytes, and most of them are copied.
import type { Candidate, Mention, SourceDocument } from "@cuikit/text";
import { Encoder } from "../encoder.js";
import { ConceptJson } from "./concept-json.js";
import { extraFields, recordId } from "./document.js";
import { stringifyRecord } from "./exact-json.js";
import { mentionToRecord, rounded } from "./mention.js";
import { type PointCounter, pointCounter } from "./spans.js";

const CORE_FIELDS = new Set(
  "start end text concept name codes semanticTypes confidence negated alternatives".split(" "),
);

const fixed = new Encoder();

/** A piece of syntax, encoded once. */
class Fixed {
  private readonly from = fixed.size;
  private readonly length: number;

  constructor(text: string) {
    fixed.add(text);
    this.length = text.length;
  }

  addTo(out: Encoder): void {
    out.copy(fixed, this.from, this.length);
  }
}

const START = new Fixed('{"start":');
const END = new Fixed(',"end":');
const TEXT = new Fixed(',"text":"');
const AFFIRMED = new Fixed(',"negated":false,"alternatives":[');
const NEGATED = new Fixed(',"negated":true,"alternatives":[');
const CLOSING = new Fixed("]}");
/** How most mentions end. */
const CERTAIN = new Fixed('1,"negated":false,"alternatives":[]}');

const chosenConcepts = new ConceptJson('",');
const otherConcepts = new ConceptJson("{");

function countFields(value: object): number {
  let count = 0;
  for (const _ in value) count++;
  return count;
}

function addCandidate(out: Encoder, candidate: Candidate): void {
  const { concept, name, confidence } = candidate;
  if (countFields(candidate) > (name === undefined ? 2 : 3)) {
    out.add(stringifyRecord({ ...candidate, confidence: rounded(confidence) }));
    return;
  }
  otherConcepts.add(out, concept, name);
  out.addNumber(rounded(confidence));
  out.addCharacter("}");
}

function addOtherFields(out: Encoder, mention: Partial<Mention>, points: PointCounter): void {
  for (const field in mention) {
    if (CORE_FIELDS.has(field)) continue;
    const value = field === "pieces" ? mentionToRecord(mention, points).pieces : mention[field as keyof Mention];
    if (value === undefined) continue;
    out.add(',"');
    out.addEscaped(field);
    out.add('":');
    out.add(value === true ? "true" : stringifyRecord(value));
  }
}

function addChoice(out: Encoder, confidence: number, negated: boolean, alternatives: readonly Candidate[]): void {
  out.addNumber(rounded(confidence));
  (negated ? NEGATED : AFFIRMED).addTo(out);
  for (let i = 0; i < alternatives.length; i++) {
    if (i > 0) out.addCharacter(",");
    addCandidate(out, alternatives[i]);
  }
  out.addCharacter("]");
}

function openSpan(out: Encoder, start: number, end: number): void {
  START.addTo(out);
  out.addNumber(start);
  END.addTo(out);
  out.addNumber(end);
}

/** Mentions with other fields have many shapes. If one piece of code read them and the rest, V8 would be slow with all. */
function coreOf(mention: Partial<Mention>): Partial<Mention> {
  const { start, end, text, concept, name, codes, semanticTypes, confidence, negated, alternatives } = mention;
  return { start, end, text, concept, name, codes, semanticTypes, confidence, negated, alternatives };
}

/** Adds a mention that has every core field, and else nothing. */
function addComplete(out: Encoder, mention: Partial<Mention>, points: PointCounter): boolean {
  const hasOthers = countFields(mention) > CORE_FIELDS.size;
  const core = hasOthers ? coreOf(mention) : mention;
  const { start, end, text, concept, name, codes, semanticTypes, confidence, negated, alternatives } = core;
  if (start === undefined || end === undefined || text === undefined) return false;
  if (concept === undefined || name === undefined || codes === undefined || semanticTypes === undefined) return false;
  if (confidence === undefined || negated === undefined || alternatives === undefined) return false;
  openSpan(out, points(start), points(end));
  TEXT.addTo(out);
  out.addEscaped(text);
  chosenConcepts.add(out, concept, name, codes, semanticTypes);
  if (confidence === 1 && !negated && alternatives.length === 0 && !hasOthers) CERTAIN.addTo(out);
  else {
    addChoice(out, confidence, negated, alternatives);
    if (hasOthers) addOtherFields(out, mention, points);
    out.addCharacter("}");
  }
  return true;
}

/** Adds a document's JSON, which for a long one may not fit in a string. */
export function encodeDocument(document: SourceDocument, out: Encoder): void {
  const { text, mentions = [] } = document;
  const points = pointCounter(text);
  out.add(`{"id":${stringifyRecord(recordId(document))}`);
  if (text !== undefined) {
    TEXT.addTo(out);
    out.addEscaped(text);
    out.add('"');
  }
  for (const [name, value] of extraFields(document, points))
    out.add(`,${JSON.stringify(name)}:${stringifyRecord(value)}`);
  out.add(',"mentions":[');
  for (let i = 0; i < mentions.length; i++) {
    if (i > 0) out.addCharacter(",");
    if (!addComplete(out, mentions[i], points)) out.add(stringifyRecord(mentionToRecord(mentions[i], points)));
  }
  CLOSING.addTo(out);
}

const scratch = new Encoder();
const utf8 = new TextDecoder();

/** A document's record as JSON, on one line. */
export function documentToJson(document: SourceDocument): string {
  // Bytes are left only by a call that failed.
  scratch.take();
  encodeDocument(document, scratch);
  return utf8.decode(scratch.take());
}
