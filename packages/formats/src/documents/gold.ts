// What PubTator, BioC and brat share: labelled spans, each with a class and one field of concept ids.
import { enclosing, type Mention, type SourceDocument, type Span } from "@cuikit/text";
import { badRecord } from "../reading.js";

const ID = /^(?:-1|[\w:.-]*\d[A-Za-z_.]*)$/;
const PLAIN_ID = /^(?!UMLS:)\w[\w:]*$/;

/** The concepts of an id field. Separators count only between ids, since tmVar's one id holds `|` itself. */
export function conceptsIn(field: string): string[] {
  if (PLAIN_ID.test(field)) return [field];
  const whole = field.trim();
  const parts = /[|+;,]/.test(whole) ? whole.split(/[|+;,]/).map((part) => part.trim()) : undefined;
  const concepts: string[] = [];
  for (const id of parts?.every((part) => part.length < 64 && ID.test(part)) ? parts : [whole]) {
    if (id !== "" && id !== "-" && id !== "-1") concepts.push(/^UMLS:C\d{7}$/.test(id) ? id.slice("UMLS:".length) : id);
  }
  return concepts;
}

export function link(mention: Partial<Mention>, concepts: readonly string[]): void {
  if (concepts.length > 0) mention.concept = concepts[0];
  if (concepts.length > 1) mention.concepts = concepts;
}

export function goldMention(text: string, pieces: readonly Span[], label = "", ids = ""): Partial<Mention> {
  const { start, end } = enclosing(pieces);
  const mention: Partial<Mention> = { start, end, text: text.slice(start, end) };
  if (ids) link(mention, conceptsIn(ids));
  if (label) mention.label = label;
  if (pieces.length > 1) mention.pieces = pieces;
  return mention;
}

export const piecesText = (text: string, pieces: readonly Span[]): string =>
  pieces.map(({ start, end }) => text.slice(start, end)).join(" ");

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "").toLowerCase();

/** Whether the pieces hold what the file says they do. Corpora differ in punctuation and in how they join pieces. */
export function agrees(text: string, pieces: readonly Span[], quoted: string): boolean {
  const found = pieces.length === 1 ? text.slice(pieces[0].start, pieces[0].end) : piecesText(text, pieces);
  if (found === quoted) return true;
  const wanted = lettersOf(quoted);
  return lettersOf(found) === wanted || lettersOf(piecesText(text, [enclosing(pieces)])) === wanted;
}

export function misplaced(line?: number): Error {
  const fix = "Check that the text and its line endings have not changed since it was annotated.";
  return badRecord("An annotation's offsets do not point to its text.", fix, line);
}

export const idsOf = ({ concept, concepts }: Partial<Mention>): readonly string[] =>
  concepts ?? (concept === undefined ? [] : [concept]);

export const classOf = ({ label, semanticTypes }: Partial<Mention>): string =>
  label ?? (semanticTypes?.join(",") || "Concept");

/** The text of a document, for a format that cannot do without it or without its mentions' places. */
export function textToWrite({ text, mentions = [] }: SourceDocument, format: string): string {
  if (text !== undefined && mentions.every(({ start }) => start !== undefined)) return text;
  throw badRecord(`The input lacks the text or the offsets that ${format} needs.`, "Use --to jsonl or --to tsv.");
}

/** Where the title ends, if the text is the title, a space and the rest. */
export function titleEnd({ text = "", title }: SourceDocument): number | undefined {
  return title?.start === 0 && title.end + 1 < text.length && /\s/.test(text[title.end]) ? title.end : undefined;
}

/** A citation's text is its title and abstract, joined by one space. */
export function citation(id: string, title: string, abstract: string): SourceDocument & { text: string } {
  if (title === "") return { id, text: abstract };
  const span = { start: 0, end: title.length };
  if (abstract === "") return { id, text: title, title: span };
  return { id, text: `${title} ${abstract}`, title: span, joins: [{ at: title.length, endsSection: true }] };
}
