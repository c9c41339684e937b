/** Terms whose words are not side by side: "breast and ovarian cancer", "hepatitis B and C". */
import { CAPITALS, COMMA, CONJUNCTION, DESIGNATOR, NUMBER, SYMBOL } from "../words/lexicon.js";
import { ATTACHED, type Words } from "../words/words.js";
import { goesOn } from "./context.js";
import { Hit } from "./hit.js";
import type { Scanner } from "./scan.js";

const MAX_CONJUNCTS = 6;
const MAX_MODIFIER_WORDS = 2;
const MAX_HEAD_WORDS = 3;

/** The number of content words from `word` on, up to `limit`. */
function runAfter(words: Words, word: number, limit: number): number {
  let length = 0;
  while (length < limit && word + length < words.count && words.isContent(word + length)) length++;
  return length;
}

/** The longest term made of the words just before `end` and a head shared with the conjunct that starts at `last`. */
function withSharedHead(words: Words, scanner: Scanner, end: number, last: number, run: number): Hit | undefined {
  for (let from = end - MAX_MODIFIER_WORDS; from < end; from++) {
    if (from < 0 || runAfter(words, from, end - from) < end - from) continue;
    for (let head = last + 1; head <= last + MAX_MODIFIER_WORDS; head++) {
      for (let to = Math.min(last + run, head + MAX_HEAD_WORDS); to > head; to--) {
        const reading = scanner.readJoined(words, from, end, head, to);
        if (reading === undefined || !reading.likely || words.isBroken(from, to)) continue;
        return new Hit(from, end, reading).inPieces([words.spanOf(from, end), words.spanOf(head, to)], to);
      }
    }
  }
  return undefined;
}

/** Whether a conjunct is already a thing of the same kind: "infection and heart disease" names no infectious disease. */
function standsAlone(words: Words, { reader }: Scanner, { from, to, reading }: Hit): boolean {
  const own = reader.read(words, from, to);
  return own !== undefined && !own.isVariant && reader.areAlike(own, reading);
}

/**
 * The earlier conjuncts of each coordination, completed by the last one's head. Each hit takes up only its own
 * conjunct's words, and so leaves the last conjunct its own match.
 */
export function coordinatedHits(words: Words, scanner: Scanner): Hit[] {
  const hits: Hit[] = [];
  const { flags, count: wordCount } = words;
  for (let word = 1; word < wordCount; word++) {
    if (!(flags[word] & CONJUNCTION)) continue;
    const last = words.is(word + 1, CONJUNCTION) ? word + 2 : word + 1;
    const run = runAfter(words, last, MAX_MODIFIER_WORDS + MAX_HEAD_WORDS);
    let end = words.is(word - 1, COMMA) ? word - 1 : word;
    for (let count = 0; run > 1 && count < MAX_CONJUNCTS; count++) {
      const hit = withSharedHead(words, scanner, end, last, run);
      if (hit === undefined || standsAlone(words, scanner, hit)) break;
      hits.push(hit);
      if (!words.is(hit.from - 1, COMMA)) break;
      end = hit.from - 1;
    }
  }
  return hits;
}

/** Whether `word` is a letter or number of the same series as `first`, and no count or part of another word. */
function isOfSeries(words: Words, first: number, word: number): boolean {
  if (!words.is(word, DESIGNATOR) || words.is(word, NUMBER) !== words.is(first, NUMBER)) return false;
  const next = word + 1;
  const isPartOfMore =
    words.is(next, ATTACHED) &&
    (!words.is(next, SYMBOL) ||
      words.text(next) === "%" ||
      (words.is(next + 1, ATTACHED) && words.isContent(next + 1) && next + 1 < words.count));
  if (isPartOfMore) return false;
  return words.is(word, NUMBER) ? !goesOn(words, next) : words.cell(word, CAPITALS) !== 0;
}

/** The words that carry on the series that starts at `first`, if a conjunction closes it. */
function seriesAfter(words: Words, first: number): number[] {
  const series: number[] = [];
  for (let word = first + 1; series.length < MAX_CONJUNCTS && words.is(word, COMMA | CONJUNCTION); word++) {
    let isLast = false;
    for (; word < words.count && words.is(word, COMMA | CONJUNCTION); word++) isLast ||= words.is(word, CONJUNCTION);
    if (!isOfSeries(words, first, word)) break;
    series.push(word);
    if (isLast) return series;
  }
  return [];
}

function addSeries(words: Words, scanner: Scanner, { from, to }: Hit, found: Hit[]): void {
  for (const word of seriesAfter(words, to - 1)) {
    const reading = scanner.readJoined(words, from, to - 1, word, word + 1);
    if (reading === undefined || !reading.likely || words.isBroken(from, word + 1)) continue;
    if (found.findLast((other) => other.from <= word)?.from === word) continue;
    const pieces = [words.spanOf(from, to - 1), words.spanOf(word, word + 1)];
    const hit = new Hit(word, word + 1, reading).inPieces(pieces, word + 1);
    hit.startsAt = from;
    found.push(hit);
  }
}

/** The later terms of "hepatitis A, B and C". Each hit takes up only its own letter or number. */
export function laterOfSeries(words: Words, scanner: Scanner, hits: readonly Hit[]): Hit[] {
  const found: Hit[] = [];
  for (const hit of hits) {
    const { from, to, pieces } = hit;
    if (to - from > 1 && words.is(to - 1, DESIGNATOR) && pieces === undefined) addSeries(words, scanner, hit, found);
  }
  return found;
}
