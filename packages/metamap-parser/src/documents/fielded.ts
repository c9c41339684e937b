/** Documents from the formats that have positions but no text: fielded output, and MetaMapLite's JSON. */
import type { SourceDocument, Span } from "@cuikit/text";
import type { LiteRecord, MetaMapAbbreviation, MmiConcept, MmiRecord, Position } from "../records.js";
import { joined, Sites } from "./mentions.js";

const spanOf = ({ start, length }: Position): Span => ({ start, end: start + length });
const spansOf = (pieces: readonly Position[]): Span[] =>
  pieces.length === 1 ? [spanOf(pieces[0])] : joined(pieces.map(spanOf));

/** The value that all items share, if they do. */
function shared<T>(values: readonly T[]): T | undefined {
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

function addConcept(sites: Sites, concept: MmiConcept): void {
  const { triggers, positions } = concept;
  if (positions.length === 0) {
    for (const { section, utterance, text, negated } of triggers) {
      sites.add(concept, [], negated, text, `${section} ${utterance} ${text}`);
    }
    if (triggers.length === 0) sites.add(concept, [], undefined, undefined, concept.cui);
  }
  // Where the two lists differ in length, a position's trigger is unknown.
  const common =
    triggers.length === positions.length
      ? undefined
      : { text: shared(triggers.map(({ text }) => text)), negated: shared(triggers.map(({ negated }) => negated)) };
  for (let i = 0; i < positions.length; i++) {
    const { text, negated } = common ?? triggers[i];
    for (const pieces of positions[i]) sites.add(concept, spansOf(pieces), negated, text);
  }
}

function shortForm({ short, long, position }: MetaMapAbbreviation): object {
  return { short, long, ...(position && spanOf(position)) };
}

export function mmiDocument({ id, concepts, abbreviations }: MmiRecord): SourceDocument {
  const sites = new Sites();
  for (const concept of concepts) addConcept(sites, concept);
  const document: SourceDocument = { id, mentions: sites.appendTo([]) };
  // The rows give no place for a long form, so they cannot be the document's `abbreviations`.
  if (abbreviations.length > 0) document.fields = { shortForms: abbreviations.map(shortForm) };
  return document;
}

export function liteDocument({ id, entities }: LiteRecord): SourceDocument {
  const sites = new Sites();
  for (const { candidates, negated } of entities) {
    for (const candidate of candidates) sites.add(candidate, [spanOf(candidate)], negated, candidate.text);
  }
  return { id, mentions: sites.appendTo([]) };
}
