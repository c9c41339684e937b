/** Turns the concepts found at one place into one mention. */
import type { Candidate, Mention, Span } from "@cuikit/text";
import { semanticTypeIds } from "./semantic-types.js";

/** A concept that MetaMap found at some place. */
export interface Reading {
  cui?: string;
  preferred: string;
  semanticTypes: readonly string[];
  score: number;
}

/** A place and all that was found there. */
export interface Site {
  /** In text order. Empty where the format has no positions. */
  pieces: readonly Span[];
  text?: string;
  negated?: boolean;
  readings: Reading[];
}

/** The sites of a phrase or document, in the order in which they were first met. */
export class Sites {
  private readonly sites = new Map<number | string, Site>();

  /** Adds a reading to the site at `pieces` or, if there are none, to the site that `key` names. */
  add(reading: Reading, pieces: readonly Span[], negated?: boolean, text?: string, key = keyOf(pieces)): void {
    const site = this.sites.get(key);
    if (!site) {
      this.sites.set(key, { pieces, text, negated, readings: [reading] });
      return;
    }
    site.readings.push(reading);
    site.text ??= text;
    // NegEx marks only some semantic types, but what is negated is the place.
    if (negated !== undefined) site.negated ||= negated;
  }

  /** Appends a mention for each site, in text order where that is known. */
  appendTo(mentions: Partial<Mention>[], documentText?: string): Partial<Mention>[] {
    const sites = [...this.sites.values()];
    if (sites.length > 1) sites.sort(inTextOrder);
    for (const site of sites) mentions.push(mentionAt(site, documentText));
    return mentions;
  }
}

function keyOf(pieces: readonly Span[]): number | string {
  const { start, end } = pieces[0];
  if (pieces.length === 1 && end - start < 256) return start * 256 + (end - start);
  return pieces.map((piece) => `${piece.start}-${piece.end}`).join();
}

function inTextOrder({ pieces: a }: Site, { pieces: b }: Site): number {
  if (a.length === 0 || b.length === 0) return b.length - a.length;
  return a[0].start - b[0].start || b[b.length - 1].end - a[a.length - 1].end;
}

/** Each concept once, best first. A tie keeps MetaMap's order. */
function ranked(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  const seen = new Set<string | undefined>();
  return readings.sort((a, b) => b.score - a.score).filter(({ cui }) => !seen.has(cui) && seen.add(cui));
}

/** A share of 1, in proportion to the score. Where `total` is 0 all shares are equal. */
const share = (score: number, total: number, count: number): number => (total > 0 ? score / total : 1 / count);

function mentionAt({ pieces, text: given, negated, readings: all }: Site, documentText?: string): Partial<Mention> {
  const readings = ranked(all);
  const count = readings.length;
  let total = 0;
  if (readings[count - 1].score > 0) for (const reading of readings) total += reading.score;
  const alternatives: Candidate[] = [];
  for (let i = 1; i < count; i++) {
    const { cui = "", preferred: name, semanticTypes, score } = readings[i];
    const confidence = share(score, total, count);
    alternatives.push({ concept: cui, name, semanticTypes: semanticTypeIds(semanticTypes), confidence, score });
  }
  const { cui: concept, preferred: name, score } = readings[0];
  const semanticTypes = semanticTypeIds(readings[0].semanticTypes);
  const confidence = share(score, total, count);
  if (concept === undefined) return withNegation({ name, semanticTypes, score }, negated);
  if (pieces.length === 0) {
    const mention = { concept, name, semanticTypes, score, confidence, alternatives };
    return withNegation(given === undefined ? mention : { text: given, ...mention }, negated);
  }
  const { start } = pieces[0];
  const { end } = pieces[pieces.length - 1];
  const text = documentText?.slice(start, end) ?? given;
  // One literal for the usual case is much quicker than adding fields one by one.
  const mention: Partial<Mention> =
    negated === undefined
      ? { start, end, text, concept, name, semanticTypes, score, confidence, alternatives }
      : { start, end, text, concept, name, semanticTypes, score, confidence, alternatives, negated };
  if (text === undefined) delete mention.text;
  if (pieces.length > 1) mention.pieces = pieces;
  return mention;
}

function withNegation(mention: Partial<Mention>, negated?: boolean): Partial<Mention> {
  if (negated !== undefined) mention.negated = negated;
  return mention;
}

/** Spans in text order, joined where they touch or where `text` has only white space between them. */
export function joined(spans: Span[], text?: string): Span[] {
  if (spans.length < 2) return spans;
  const pieces: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = pieces.at(-1);
    const joins = last && (span.start <= last.end || text?.slice(last.end, span.start).trim() === "");
    if (joins) last.end = Math.max(last.end, span.end);
    else pieces.push(span);
  }
  return pieces;
}
