/** Gives each use of a short form that the text defines the reading of its long form. */
import type { Abbreviation, Span } from "@cuikit/text";
import { firstWhere } from "@cuikit/vectors";
import { type Key, SpellingKey } from "../terms/keys.js";
import { capitalsIn, shapeOf } from "../terms/shape.js";
import { LEMMA_LOW, STOP } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { Hit } from "./hit.js";
import { aroundDefined } from "./longer-terms.js";
import { longestOf, withMore } from "./longest.js";
import { type Reading, readingOf } from "./reading.js";
import type { Scanner } from "./scan.js";
import { isShouted } from "./shouting.js";

/** The reading of a short form whose long form is no concept. It hides whatever else the letters might mean. */
const UNLINKED = readingOf({}, []);

interface ShortForm extends Key {
  /** The word at which its definition starts. */
  readonly definedAt: number;
  readonly length: number;
  readonly capitals: number;
  readonly long: { from: number; to: number };
  readonly longHit: Hit | undefined;
  readonly reading: Reading;
}

function wordsOf(words: Words, { start, end }: Span): { from: number; to: number } {
  const last = words.wordAt(end - 1);
  return { from: words.wordAt(start), to: last < words.count && words.startOf(last) < end ? last + 1 : last };
}

/** The hits that lie within the given words. */
function hitsWithin(hits: readonly Hit[], from: number, to: number): Hit[] {
  const within: Hit[] = [];
  for (let i = firstWhere(hits.length, (i) => hits[i].from >= from); i < hits.length && hits[i].from < to; i++) {
    if (hits[i].to <= to) within.push(hits[i]);
  }
  return within;
}

/** The hit that covers a long form, or at least its head and most of its words. */
export function hitOfLongForm(hits: readonly Hit[], from: number, to: number): Hit | undefined {
  const last = longestOf(hitsWithin(hits, from, to)).at(-1);
  return last?.to === to && (last.to - last.from) * 2 > to - from ? last : undefined;
}

/** The short forms by the lemma of their first word. */
function shortFormsOf(
  words: Words,
  scanner: Scanner,
  hits: readonly Hit[],
  defined: readonly Abbreviation[],
): Map<number, ShortForm[]> {
  const forms = new Map<number, ShortForm[]>();
  for (const abbreviation of defined) {
    const { from, to } = wordsOf(words, abbreviation.short);
    const long = wordsOf(words, abbreviation.long);
    if (from >= to) continue;
    const { low, high } = new SpellingKey().of(words, from, to);
    const alike = forms.get(words.cell(from, LEMMA_LOW)) ?? [];
    forms.set(words.cell(from, LEMMA_LOW), alike);
    const longHit = hitOfLongForm(hits, long.from, long.to);
    const longForm = words.tokens.text.slice(abbreviation.long.start, abbreviation.long.end);
    alike.push({
      low,
      high,
      definedAt: Math.min(from, long.from),
      length: to - from,
      capitals: capitalsIn(shapeOf(words, from, to)),
      long,
      longHit,
      reading: longHit?.reading ?? scanner.reader.readAsDefined(words, from, to, longForm) ?? UNLINKED,
    });
  }
  return forms;
}

/** Past this many definitions that start alike, only those nearest to a use are compared with it. */
const MAX_COMPARED = 16;
const key = new SpellingKey();

/** The short form used at `from`: by its latest definition so far, or else its first. */
function formAt(words: Words, from: number, alike: readonly ShortForm[], passed: number): ShortForm | undefined {
  let found: ShortForm | undefined;
  for (let i = Math.max(0, passed - MAX_COMPARED); i < Math.min(alike.length, passed + MAX_COMPARED); i++) {
    const form = alike[i];
    const to = from + form.length;
    if (to > words.count || key.of(words, from, to).low !== form.low || key.high !== form.high) continue;
    const capitals = capitalsIn(shapeOf(words, from, to));
    // A short form in lower case takes a capital at the start of a sentence.
    if (capitals !== form.capitals && capitals !== (form.capitals | 1)) continue;
    const isBetter = found === undefined || form.length > found.length || (form.length === found.length && i < passed);
    if (isBetter && !words.isBroken(from, to)) found = form;
  }
  return found;
}

/** The uses of short forms, and the longer terms that have one. */
function usesOf(
  words: Words,
  scanner: Scanner,
  forms: ReadonlyMap<number, readonly ShortForm[]>,
): { uses: Hit[]; extended: Hit[] } {
  let sieve = 0;
  for (const lemma of forms.keys()) sieve |= 1 << lemma;
  const passed = new Map<number, number>();
  const uses: Hit[] = [];
  const extended: Hit[] = [];
  const { cells, row, count: wordCount } = words;
  for (let from = 0; from < wordCount; from++) {
    const lemma = cells[row[from] + LEMMA_LOW];
    const alike = sieve & (1 << lemma) ? forms.get(lemma) : undefined;
    if (alike === undefined) continue;
    let count = passed.get(lemma) ?? 0;
    while (count < alike.length && alike[count].definedAt <= from) passed.set(lemma, ++count);
    const form = formAt(words, from, alike, count);
    if (form === undefined) continue;
    if (form.length === 1 && words.is(from, STOP) && isShouted(words, from, from + 1)) continue;
    const use = new Hit(from, from + form.length, form.reading);
    use.definedBy = form.longHit;
    const longer = aroundDefined(words, scanner, use, form.long);
    uses.push(use);
    if (longer !== undefined) extended.push(longer);
    from += form.length - 1;
  }
  return { uses, extended };
}

/** `hits`, with the uses of short forms in place of whatever lay within them. Both are in order of first word. */
export function withShortForms(words: Words, scanner: Scanner, hits: Hit[], defined: readonly Abbreviation[]): Hit[] {
  if (defined.length === 0) return hits;
  const { uses, extended } = usesOf(words, scanner, shortFormsOf(words, scanner, hits, defined));
  const all: Hit[] = [];
  let next = 0;
  for (const hit of hits) {
    while (next < uses.length && uses[next].from <= hit.from) all.push(uses[next++]);
    if (next === 0 || hit.to > uses[next - 1].to) all.push(hit);
  }
  while (next < uses.length) all.push(uses[next++]);
  return withMore(all, extended);
}
