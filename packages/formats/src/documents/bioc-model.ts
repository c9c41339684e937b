// BioC's structure, which its XML and JSON forms share (Comeau and others, 2013).
import type { Abbreviation, Mention, SourceDocument, Span } from "@cuikit/text";
import { present } from "../reading.js";
import { scalarText, stringifyRecord } from "../records/exact-json.js";
import { rounded } from "../records/mention.js";
import { enclosing, piecesOf, pointCounter } from "../records/spans.js";
import { layOut, locate, type Stretch } from "./bioc-offsets.js";
import { classOf, conceptsIn, goldMention, idsOf, link, piecesText, textToWrite, titleEnd } from "./gold.js";

export type Infons = readonly (readonly [key: string, value: string])[];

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

function mentionOf({ infons }: Annotation, text: string, pieces: Span[]): Partial<Mention> {
  const mention = goldMention(text, pieces);
  for (const [key, value] of infons) {
    if (value === "") continue;
    if (key === "type") mention.label = value;
    else if (key === "name") mention.name = value;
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
  const located: [id: string, span: Span][] = [];
  const spans = new Map<string, Span>();
  function take({ annotations, relations }: Pick<Passage, "annotations" | "relations">, within: Stretch[]): void {
    for (const annotation of annotations) {
      if (annotation.locations.length === 0) continue;
      const pieces = locate(annotation, text, within);
      located.push([annotation.id, enclosing(pieces)]);
      mentions.push(mentionOf(annotation, text, pieces));
    }
    if (relations.length === 0) return;
    for (const [id, span] of located.splice(0)) spans.set(id, span);
    for (const abbreviation of abbreviationsOf(relations, spans)) abbreviations.push(abbreviation);
  }
  const document: SourceDocument = { id: source.id, text, mentions };
  const sections = source.passages.flatMap((passage) => {
    const within = stretchesOf([passage, ...passage.sentences]);
    for (const sentence of passage.sentences) take(sentence, passage.text ? within : stretchesOf([sentence]));
    take(passage, within);
    if (within.length === 0) return [];
    const infons = new Map(passage.infons);
    const type = infons.get("type");
    const heading = infons.get("section_title_1") ?? infons.get("section_type");
    const span = enclosing(within.map(spanOf));
    if (span.start === 0 && /^(?:title|front|document title)$/i.test(type || (heading ?? ""))) document.title = span;
    return heading ? { ...span, heading } : [];
  });
  take(source, [...stretches.values()]);
  const sentences = source.passages.flatMap((passage) => stretchesOf(passage.sentences).map(spanOf));
  const fields = source.infons.length > 0 ? Object.fromEntries(source.infons) : undefined;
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
    return { id: String(i + 1), infons: Object.entries(infons), text: piecesText(text, pieces), locations };
  }
  function passage(type: string, from: number, to: number): Passage {
    const annotations = mentions.flatMap((it, i) => {
      const start = it.start ?? 0;
      return start >= from && (start < to || to === text.length) ? annotationOf(it, i) : [];
    });
    const content = { text: text.slice(from, to), sentences: [], annotations, relations: [] };
    return { infons: [["type", type]], offset: points(from), ...content };
  }
  const split = titleEnd(document);
  const passages =
    split === undefined || mentions.some(({ start = 0, end = 0 }) => start <= split && end > split)
      ? [passage(document.title?.end === text.length ? "title" : "text", 0, text.length)]
      : [passage("title", 0, text[split] === " " ? split : split + 1), passage("abstract", split + 1, text.length)];
  const kept = Object.entries(fields).filter(([name]) => name !== "id");
  const infons = kept.map(([name, value]) => [name, scalarText(value) ?? stringifyRecord(value)] as const);
  return { id: document.id, infons, passages, annotations: [], relations: [] };
}
