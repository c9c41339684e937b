/** The document of a full analysis: XML, JSON, Prolog or the human-readable form. */
import {
  type Mention,
  offsetConverter,
  type Phrase,
  type SourceDocument,
  type Span,
  type TaggedToken,
} from "@cuikit/text";
import type { AnalysisRecord, Mapping, MetaMapCandidate, MetaMapPhrase } from "../records.js";
import { locateAbbreviation } from "./abbreviations.js";
import { layOut, type PlacedUtterance, phraseStart, trimmedSpan } from "./layout.js";
import { joined, type SiteKey, Sites } from "./mentions.js";
import { appendTokens } from "./syntax.js";

/**
 * Names the place of a candidate that has no position: by the words that it matched or, failing that, by its
 * slot in the mapping. Without a CUI it cannot be another's alternative, so it stands alone.
 */
function placeName({ cui, preferred, matchMaps, score }: MetaMapCandidate, slot: number, mapping: Mapping): SiteKey {
  if (cui === undefined) return `name ${preferred}`;
  const slots = mapping.candidates.length;
  if (!matchMaps && slots === 1) return "all";
  // A number is quicker to compare than a string.
  if (!matchMaps) return slots < 256 ? (score * 256 + slots) * 256 + slot : `slot ${slot}/${slots} ${score}`;
  const first = matchMaps.reduce((least, { textStart }) => Math.min(least, textStart), Infinity);
  return `words ${first}-${matchMaps.reduce((most, { textEnd }) => Math.max(most, textEnd), 0)}`;
}

/** Whether several positions are repeats of one term in a phrase, which MetaMap prints as it does pieces. */
function areRepeats(spans: readonly Span[], text: string, { matchedWords = [] }: MetaMapCandidate): boolean {
  if (spans.length < 2 || new Set(matchedWords).size < matchedWords.length) return false;
  return new Set(spans.map(({ start, end }) => text.slice(start, end).toLowerCase())).size === 1;
}

const NOWHERE: Span[] = [];

class Builder {
  readonly mentions: Partial<Mention>[] = [];
  readonly phrases: Phrase[] = [];
  readonly tokens: TaggedToken[] = [];
  private readonly longForms: ReadonlyMap<string, string>;
  /** `cui start` for each negated concept, where the format lists them. */
  private readonly negations?: ReadonlySet<string>;
  private readonly hasAstral: boolean;

  constructor(
    private readonly text: string,
    { abbreviations, negations }: AnalysisRecord,
  ) {
    this.longForms = new Map(abbreviations?.map(({ short, long }) => [short, long]));
    this.hasAstral = offsetConverter(text) !== undefined;
    const keys = negations?.flatMap(({ concepts, conceptPositions: [first] }) =>
      concepts.map(({ cui }) => `${cui} ${first?.start}`),
    );
    this.negations = keys && new Set(keys);
  }

  add({ utterance, start }: PlacedUtterance): void {
    let from = 0;
    for (const phrase of utterance.phrases) {
      const found = phraseStart(phrase, utterance, from);
      if (found >= 0) {
        from = found + phrase.text.length;
        const span: Phrase = trimmedSpan(phrase.text, start + found);
        const head = phrase.syntax && appendTokens(this.tokens, phrase, start + found, this.longForms);
        if (head) span.head = head;
        this.phrases.push(span);
      }
      if (phrase.mappings.length > 0) this.addMentions(phrase, found < 0 ? undefined : start + found);
    }
  }

  private addMentions(phrase: MetaMapPhrase, start?: number): void {
    const sites = new Sites();
    const seen = phrase.mappings.length > 1 && phrase.position ? new Set<MetaMapCandidate>() : undefined;
    for (const mapping of phrase.mappings) {
      mapping.candidates.forEach((candidate, slot) => {
        if (seen?.has(candidate)) return;
        seen?.add(candidate);
        const negated = this.isNegated(candidate);
        const spans = start === undefined || !candidate.positions ? NOWHERE : this.spansOf(candidate, phrase, start);
        if (spans.length === 0) sites.add(candidate, spans, negated, undefined, placeName(candidate, slot, mapping));
        else if (areRepeats(spans, this.text, candidate)) for (const one of spans) sites.add(candidate, [one], negated);
        else sites.add(candidate, joined(spans, this.text), negated);
      });
    }
    sites.appendTo(this.mentions, this.text);
  }

  private isNegated({ negated, cui, positions }: MetaMapCandidate): boolean | undefined {
    const { negations } = this;
    if (negated || !negations) return negated;
    return negations.size > 0 && positions?.some(({ start }) => negations.has(`${cui} ${start}`)) === true;
  }

  /** A candidate's positions in the text, where its phrase lies at `offset`. None if any is outside the text. */
  private spansOf({ positions }: MetaMapCandidate, phrase: MetaMapPhrase, offset: number): Span[] {
    if (!positions || !phrase.position) return [];
    const origin = phrase.position.start;
    const converter = this.hasAstral ? offsetConverter(phrase.text) : undefined;
    const index = (point: number): number => offset + (converter?.toIndex(point - origin) ?? point - origin);
    const spans = positions.map(({ start, length }) => ({ start: index(start), end: index(start + length) }));
    return spans.every(({ start, end }) => start >= 0 && start < end && end <= this.text.length) ? spans : [];
  }
}

export function analysisDocument(record: AnalysisRecord): SourceDocument {
  const { text, placed } = layOut(record.utterances);
  const builder = new Builder(text, record);
  for (const one of placed) builder.add(one);
  const sentences = placed.map(({ utterance, start }) => trimmedSpan(utterance.text, start));
  const { mentions, phrases, tokens } = builder;
  const document: SourceDocument = { id: record.id, text, mentions, sentences, phrases };
  const title = sentences.filter((_, i) => placed[i].utterance.section === "ti");
  if (title.length > 0) document.title = { start: title[0].start, end: title[title.length - 1].end };
  if (tokens.length > 0) document.tokens = tokens;
  if (record.abbreviations)
    document.abbreviations = record.abbreviations.flatMap((one) => locateAbbreviation(text, one));
  return document;
}
