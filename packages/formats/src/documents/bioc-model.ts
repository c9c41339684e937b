// BioC's structure, which its XML and JSON forms share (Comeau and others, 2013).
import {
  type Abbreviation,
  enclosing,
  type Join,
  type Mention,
  type Section,
  type SourceDocument,
  type Span,
} from "@cuikit/text";
import { present } from "../reading.js";
import { scalarText, stringifyRecord } from "../records/exact-json.js";
import { rounded } from "../records/mention.js";
import { piecesOf, pointCounter } from "../records/spans.js";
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

const TITLE = /^(?:title|front|document title)$/i;
const CONCEPT_KEYS = /^(?:identifier|cui|concept(?:_?id)?|mesh|omim|ncbi ?(?:gene|taxonomy)|normalized_id)$/i;

function mentionOf({ infons }: Annotation, text: string, pieces: Span[]): Partial<Mention> {
  const mention = goldMention(text, pieces);
  for (const { 0: key, 1: value } of infons) {
    if (value === "") continue;
    if (key === "type") mention.label = value;
    else if (key === "identifier" && mention.concept === undefined) link(mention, conceptsIn(value));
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

const spanOf = ({ index, text }: Stretch): Span => ({ start: index, end: index + text.trimEnd().length });

const holdsRelations = ({ relations, sentences }: Passage): boolean =>
  relations.length > 0 || sentences.some(holdsRelations);

/** The mentions and abbreviations of a document, gathered part by part. */
class Markup {
  readonly mentions: Partial<Mention>[] = [];
  readonly abbreviations: Abbreviation[] = [];
  /** By annotation id, where relations will ask for them. */
  private readonly spans: Map<string, Span> | undefined;

  constructor(
    private readonly text: string,
    { relations, passages }: BiocDocument,
  ) {
    this.spans = relations.length > 0 || passages.some(holdsRelations) ? new Map() : undefined;
  }

  take({ annotations, relations }: Pick<Passage, "annotations" | "relations">, within: readonly Stretch[]): void {
    const { text, spans } = this;
    for (const annotation of annotations) {
      if (annotation.locations.length === 0) continue;
      const pieces = locate(annotation, text, within);
      spans?.set(annotation.id, enclosing(pieces));
      this.mentions.push(mentionOf(annotation, text, pieces));
    }
    if (spans) for (const abbreviation of abbreviationsOf(relations, spans)) this.abbreviations.push(abbreviation);
  }
}

const infonOf = ({ infons }: Passage, name: string): string | undefined =>
  infons.find((infon) => infon[0] === name)?.[1];

export function fromBioc(source: BiocDocument): SourceDocument {
  const { text, stretches } = layOut(source.passages);
  const markup = new Markup(text, source);
  const document: SourceDocument = { id: source.id, text, mentions: markup.mentions };
  const [sections, sentences]: [Section[], Span[]] = [[], []];
  for (const passage of source.passages) {
    const whole = stretches.get(passage);
    const within = whole ? [whole] : [];
    for (const sentence of passage.sentences) {
      const own = stretches.get(sentence);
      markup.take(sentence, whole ? within : own ? [own] : []);
      if (!own) continue;
      within.push(own);
      sentences.push(spanOf(own));
    }
    markup.take(passage, within);
    if (within.length === 0) continue;
    const heading = infonOf(passage, "section_title_1") ?? infonOf(passage, "section_type");
    const span = enclosing(within.map(spanOf));
    if (span.start === 0 && TITLE.test(infonOf(passage, "type") || (heading ?? ""))) document.title = span;
    if (heading) sections.push({ ...span, heading });
  }
  markup.take(source, source.annotations.length > 0 ? [...stretches.values()] : []);
  const joins: Join[] = [];
  for (const { index, text: part } of stretches.values()) {
    const at = index + part.length;
    if (text[at] === " ") joins.push({ at, endsSection: at === document.title?.end });
  }
  if (joins.length > 0) document.joins = joins;
  if (sections.length > 0) document.sections = sections;
  if (sentences.length > 0) document.sentences = sentences;
  if (markup.abbreviations.length > 0) document.abbreviations = markup.abbreviations;
  if (source.infons.length > 0) document.fields = Object.fromEntries(source.infons);
  return document;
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
