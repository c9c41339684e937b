/** Turns the concepts found at one place into one mention. */
import type { Candidate, Mention, Span } from "@cuikit/text";
import { appended } from "@cuikit/text/parse";
import { semanticTypeIds } from "./semantic-types.js";

/** A concept that MetaMap found at some place. */
export interface Reading {
  cui?: string;
  preferred: string;
  semanticTypes: readonly string[];
  score: number;
}

export type SiteKey = number | string;

/** A place and all that was found there. */
interface Site {
  /** What tells it from other sites, unless that is its one span. */
  key: SiteKey | undefined;
  /** In text order. Empty where the format has no positions. */
  pieces: readonly Span[];
  text?: string;
  negated?: boolean;
  readings: Reading[];
}

/** Up to this many sites or readings, a search through them is quicker than a table or a sort. */
const FEW = 8;
const LENGTHS = 256;

function join(site: Site, reading: Reading, negated?: boolean, text?: string): void {
  site.readings = appended(site.readings, reading);
  site.text ??= text;
  // NegEx marks only some semantic types, but what is negated is the place.
  if (negated !== undefined) site.negated ||= negated;
}

/** The sites of a phrase or document. */
export class Sites {
  /** In the order in which they were met. A span may come several times, since sorting will bring those together. */
  private sites: Site[] | undefined;
  private byKey: Map<SiteKey, Site> | undefined;

  /** Adds a reading to the site at `pieces` or, if there are none, to the site that `key` names. */
  add(reading: Reading, pieces: readonly Span[], negated?: boolean, text?: string, key = keyOf(pieces)): void {
    const known = key === undefined ? undefined : this.find(key);
    if (known) join(known, reading, negated, text);
    else {
      const site = { key, pieces, text, negated, readings: [reading] };
      this.sites = appended(this.sites, site);
      if (key !== undefined) this.byKey?.set(key, site);
    }
  }

  /** Appends a mention for each site, in text order where that is known. */
  appendTo(mentions: Partial<Mention>[], documentText?: string): Partial<Mention>[] {
    const sites = inTextOrder(this.sites ?? []);
    for (let i = 0; i < sites.length; i++) {
      const site = sites[i];
      if (site.readings.length === 0) continue;
      if (site.key === undefined) gatherSpan(sites, i);
      mentions.push(mentionAt(site, documentText));
    }
    return mentions;
  }

  private find(key: SiteKey): Site | undefined {
    const { sites } = this;
    if (sites === undefined) return undefined;
    if (sites.length <= FEW) return sites.find((site) => site.key === key);
    if (this.byKey === undefined) {
      this.byKey = new Map();
      for (const site of sites) if (site.key !== undefined) this.byKey.set(site.key, site);
    }
    return this.byKey.get(key);
  }
}

const TAKEN: Reading[] = [];

/** Moves to `sites[first]` the readings of the later sites that have its span. */
function gatherSpan(sites: readonly Site[], first: number): void {
  for (let i = first + 1; i < sites.length && byPlace(sites[first], sites[i]) === 0; i++) {
    const { key, readings, negated, text } = sites[i];
    if (key !== undefined) continue;
    join(sites[first], readings[0], negated, text);
    sites[i].readings = TAKEN;
  }
}

function keyOf(pieces: readonly Span[]): SiteKey | undefined {
  return pieces.length === 1 ? undefined : pieces.map(({ start, end }) => `${start}-${end}`).join();
}

function byPlace({ pieces: a }: Site, { pieces: b }: Site): number {
  if (a.length === 0 || b.length === 0) return b.length - a.length;
  return a[0].start - b[0].start || b[b.length - 1].end - a[a.length - 1].end;
}

/** Sorts in place, and keeps the order of ties. */
function sorted<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  return items.some((item, i) => i > 0 && compare(items[i - 1], item) > 0) ? items.sort(compare) : items;
}

/** Sorting numbers is several times quicker than calling a comparison, so each site's rank carries its index. */
function inTextOrder(sites: Site[]): Site[] {
  const count = sites.length;
  if (count <= FEW) return sorted(sites, byPlace);
  const ranks = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    const { pieces } = sites[i];
    const length = pieces.length === 0 ? Infinity : pieces[pieces.length - 1].end - pieces[0].start;
    ranks[i] = ((pieces[0]?.start + 1) * LENGTHS - 1 - length) * count + i;
    if (length >= LENGTHS || !Number.isSafeInteger(ranks[i])) return sorted(sites, byPlace);
  }
  ranks.sort();
  return sites.map((_, i) => sites[ranks[i] - Math.floor(ranks[i] / count) * count]);
}

const byScore = (a: Reading, b: Reading): number => b.score - a.score;

/** Each concept once, best first. A tie keeps MetaMap's order. */
function ranked(readings: Reading[]): Reading[] {
  if (readings.length === 1) return readings;
  sorted(readings, byScore);
  const isFirst = ({ cui }: Reading, i: number): boolean => readings.findIndex((other) => other.cui === cui) === i;
  if (readings.length <= FEW && readings.every(isFirst)) return readings;
  const seen = new Set<string | undefined>();
  return readings.filter(({ cui }) => !seen.has(cui) && seen.add(cui));
}

/** A share of 1, in proportion to the score. Where `total` is 0 all shares are equal. */
const share = (score: number, total: number, count: number): number => (total > 0 ? score / total : 1 / count);

function mentionAt({ pieces, text: given, negated, readings: all }: Site, documentText?: string): Partial<Mention> {
  const readings = ranked(all);
  const count = readings.length;
  let total = 0;
  if (readings[count - 1].score > 0) for (const reading of readings) total += reading.score;
  const alternatives = new Array<Candidate>(count - 1);
  for (let i = 1; i < count; i++) {
    const { cui = "", preferred: name, semanticTypes, score } = readings[i];
    const confidence = share(score, total, count);
    alternatives[i - 1] = { concept: cui, name, semanticTypes: semanticTypeIds(semanticTypes), confidence, score };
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
