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

/** Confidences are in proportion to the scores, or equal where a score is not positive. */
function candidatesOf(readings: readonly Reading[]): Required<Candidate>[] {
  const isEven = readings[readings.length - 1].score <= 0;
  let total = 0;
  for (const { score } of readings) total += score;
  return readings.map(({ cui = "", preferred, semanticTypes, score }) => ({
    concept: cui,
    name: preferred,
    semanticTypes: semanticTypeIds(semanticTypes),
    confidence: isEven ? 1 / readings.length : score / total,
    score,
  }));
}

function mentionAt({ pieces, text, negated, readings }: Site, documentText?: string): Partial<Mention> {
  const mention: Partial<Mention> = {};
  if (pieces.length > 0) {
    mention.start = pieces[0].start;
    mention.end = pieces[pieces.length - 1].end;
  }
  const covered = pieces.length > 0 && documentText ? documentText.slice(mention.start, mention.end) : text;
  if (covered !== undefined) mention.text = covered;
  const candidates = candidatesOf(ranked(readings));
  const top = candidates[0];
  if (top.concept) mention.concept = top.concept;
  mention.name = top.name;
  mention.semanticTypes = top.semanticTypes;
  mention.score = top.score;
  if (negated !== undefined) mention.negated = negated;
  if (top.concept) {
    mention.confidence = top.confidence;
    mention.alternatives = candidates.slice(1);
  }
  if (pieces.length > 1) mention.pieces = pieces;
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
