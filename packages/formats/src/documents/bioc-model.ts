// BioC's structure, which its XML and JSON forms share (Comeau and others, 2013).
import { type Abbreviation, type Mention, offsetConverter, type SourceDocument, type Span } from "@cuikit/text";
import { badRecord, present } from "../reading.js";
import { scalarText, stringifyRecord } from "../records/exact-json.js";
import { rounded } from "../records/mention.js";
import { enclosing, piecesOf, pointCounter } from "../records/spans.js";
import {
  agrees,
  classOf,
  conceptsIn,
  goldMention,
  idsOf,
  link,
  misplaced,
  piecesText,
  textToWrite,
  titleEnd,
} from "./gold.js";

export type Infons = ReadonlyMap<string, string>;

export interface Annotation {
  id: string;
  infons: Infons;
  text?: string;
  locations: { offset: number; length: number }[];
}

export interface Relation {
  nodes: { refid: string; role: string }[];
}

/** A passage, or one of its sentences. */
export interface Passage {
  infons: Infons;
  offset: number;
  text?: string;
  sentences: Passage[];
  annotations: Annotation[];
  relations: Relation[];
}

export interface BiocDocument {
  id: string;
  infons: Infons;
  passages: Passage[];
  annotations: Annotation[];
  relations: Relation[];
}

const CONCEPT_KEYS = /^(?:identifier|cui|concept(?:_?id)?|mesh|omim|ncbi ?(?:gene|taxonomy)|normalized_id)$/i;
/** The widest gap between passages that is filled with spaces. After a wider one, offsets are moved up. */
const MAX_GAP = 1000;

/** A passage's or sentence's text: where the file says it starts, and its index in the document's text. */
interface Stretch {
  offset: number;
  index: number;
  text: string;
  /** Turn a distance from its start into an index: as code points, UTF-8 bytes and UTF-16 units. Tools use all three. */
  counts: ((distance: number) => number)[];
}

function stretchOf(offset: number, index: number, text: string): Stretch {
  let bytes: Uint8Array | undefined;
  const fromBytes = (distance: number): number => {
    bytes ??= new TextEncoder().encode(text);
    return new TextDecoder().decode(bytes.subarray(0, distance)).length + Math.max(0, distance - bytes.length);
  };
  const same = (distance: number): number => distance;
  return { offset, index, text, counts: [offsetConverter(text)?.toIndex ?? same, fromBytes, same] };
}

function layOut(passages: readonly Passage[]): { text: string; stretches: Map<Passage, Stretch> } {
  let text = "";
  let end = 0;
  const stretches = new Map<Passage, Stretch>();
  for (const part of passages.flatMap((it) => (it.text || it.sentences.length === 0 ? it : it.sentences))) {
    if (!part.text) continue;
    if (!Number.isInteger(part.offset)) throw badRecord("A passage has no offset.", "Give each its offset.");
    const gap = part.offset - end;
    text += " ".repeat(gap >= 0 && gap <= MAX_GAP ? gap : 1);
    stretches.set(part, stretchOf(part.offset, text.length, part.text));
    text += part.text;
    end = part.offset + pointCounter(part.text)(part.text.length);
  }
  return { text, stretches };
}

function locate({ locations, text: quoted }: Annotation, text: string, within: readonly Stretch[]): Span[] {
  for (let way = 0; way < 3 && within.length > 0; way++) {
    const pieces = locations.map(({ offset, length }) => {
      const { index, counts, offset: from } = within.findLast((it) => it.offset <= offset) ?? within[0];
      return { start: index + counts[way](offset - from), end: index + counts[way](offset - from + length) };
    });
    const valid = pieces.every(({ start, end }) => Number.isInteger(start + end) && start >= 0 && end >= start);
    if (valid && enclosing(pieces).end <= text.length && (!quoted || agrees(text, pieces, quoted))) return pieces;
  }
  throw misplaced();
}

function mentionOf({ infons }: Annotation, text: string, pieces: Span[]): Partial<Mention> {
  const mention = goldMention(text, pieces, infons.get("type"));
  for (const [key, value] of infons) {
    if (key === "type" || value === "") continue;
    if (key === "name") mention.name = value;
    else if (key === "semantic_types") mention.semanticTypes = value.split(",");
    else if (key === "confidence" && Number.isFinite(Number(value))) mention.confidence = Number(value);
    else if (key === "negated") mention.negated = /^true$/i.test(value);
    else if (mention.concept === undefined && CONCEPT_KEYS.test(key)) link(mention, conceptsIn(value));
  }
  return mention;
}

function abbreviationsOf(relations: readonly Relation[], spans: ReadonlyMap<string, Span>): Abbreviation[] {
  return relations.flatMap(({ nodes }) => {
    const form = (role: string): Span | undefined => spans.get(nodes.find((node) => node.role === role)?.refid ?? "");
    const [short, long] = [form("ShortForm"), form("LongForm")];
    return short && long ? { short, long } : [];
  });
}

export function fromBioc(source: BiocDocument): SourceDocument {
  const { text, stretches } = layOut(source.passages);
  const stretchesOf = (parts: readonly Passage[]): Stretch[] => parts.flatMap((part) => stretches.get(part) ?? []);
  const spanOf = (it: Stretch): Span => ({ start: it.index, end: it.index + it.text.trimEnd().length });
  const mentions: Partial<Mention>[] = [];
  const abbreviations: Abbreviation[] = [];
  const spans = new Map<string, Span>();
  function take({ annotations, relations }: Pick<Passage, "annotations" | "relations">, within: Stretch[]): void {
    for (const annotation of annotations.filter(({ locations }) => locations.length > 0)) {
      const pieces = locate(annotation, text, within);
      spans.set(annotation.id, enclosing(pieces));
      mentions.push(mentionOf(annotation, text, pieces));
    }
    for (const abbreviation of abbreviationsOf(relations, spans)) abbreviations.push(abbreviation);
  }
  const document: SourceDocument = { id: source.id, text, mentions };
  const sections = source.passages.flatMap((passage) => {
    const within = stretchesOf([passage, ...passage.sentences]);
    for (const sentence of passage.sentences) take(sentence, passage.text ? within : stretchesOf([sentence]));
    take(passage, within);
    if (within.length === 0) return [];
    const type = passage.infons.get("type");
    const heading = passage.infons.get("section_title_1") ?? passage.infons.get("section_type");
    const span = enclosing(within.map(spanOf));
    if (span.start === 0 && /^(?:title|front|document title)$/i.test(type || (heading ?? ""))) document.title = span;
    return heading ? { ...span, heading } : [];
  });
  take(source, [...stretches.values()]);
  const sentences = source.passages.flatMap((passage) => stretchesOf(passage.sentences).map(spanOf));
  const fields = source.infons.size > 0 ? Object.fromEntries(source.infons) : undefined;
  return Object.assign(document, present({ sections, sentences, abbreviations, fields }));
}

export function toBioc(document: SourceDocument): BiocDocument {
  const text = textToWrite(document, "BioC");
  const points = pointCounter(text);
  const { mentions = [], fields = {} } = document;
  function annotationOf(mention: Partial<Mention>, i: number): Annotation {
    const { name, semanticTypes, confidence, negated } = mention;
    const pieces = piecesOf(mention);
    const infons = present({
      type: classOf(mention),
      identifier: idsOf(mention).join("|"),
      name,
      semantic_types: semanticTypes?.join(","),
      confidence: confidence === undefined ? undefined : String(rounded(confidence)),
      negated: negated?.toString(),
    });
    const locations = pieces.map(({ start, end }) => ({ offset: points(start), length: points(end) - points(start) }));
    return { id: String(i + 1), infons: new Map(Object.entries(infons)), text: piecesText(text, pieces), locations };
  }
  function passage(type: string, from: number, to: number): Passage {
    const annotations = mentions.flatMap((it, i) => {
      const start = it.start ?? 0;
      return start >= from && (start < to || to === text.length) ? annotationOf(it, i) : [];
    });
    const content = { text: text.slice(from, to), sentences: [], annotations, relations: [] };
    return { infons: new Map([["type", type]]), offset: points(from), ...content };
  }
  const split = titleEnd(document);
  const passages =
    split === undefined || mentions.some(({ start = 0, end = 0 }) => start <= split && end > split)
      ? [passage(document.title?.end === text.length ? "title" : "text", 0, text.length)]
      : [passage("title", 0, text[split] === " " ? split : split + 1), passage("abstract", split + 1, text.length)];
  const kept = Object.entries(fields).filter(([name]) => name !== "id");
  const infons = new Map(kept.map(([name, value]) => [name, scalarText(value) ?? stringifyRecord(value)]));
  return { id: document.id, infons, passages, annotations: [], relations: [] };
}
