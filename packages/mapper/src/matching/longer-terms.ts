/** Terms that have a short form in place of some of their words: "HBV infection", "pulmonary HTN". */
import { tokenize } from "@cuikit/text";
import { ARTICLE, COMMA, FLAGS, PREPOSITION, ROOT_LOW, SYMBOL } from "../words/lexicon.js";
import type { Words } from "../words/words.js";
import { isRuledOut } from "./context.js";
import { Hit } from "./hit.js";
import type { Reading } from "./reading.js";
import { type Scanner, variantWeight } from "./scan.js";

/** The most words on each side of a short form. */
const REACH = 4;

/** What a short form stands for. */
interface LongForm {
  /** The root and flags of its last word. */
  readonly root: number;
  readonly flags: number;
  /** The reading of the long form between two runs of words, either of which may be empty. */
  read(from: number, start: number, end: number, to: number): Reading | undefined;
}

/** How many words, from `first` on in the direction `step`, may be in a term with the long form. */
function reachOf(words: Words, scanner: Scanner, long: LongForm, first: number, step: number): number {
  let reach = 0;
  for (let i = 0, word = first; i < REACH && word >= 0 && word < words.count; i++, word += step) {
    if (words.is(word, PREPOSITION | ARTICLE) || (i === 0 && words.is(word, COMMA))) continue;
    if (!words.isContent(word) || !scanner.search.mayPairWith(words, word, long.root, long.flags)) break;
    reach = i + 1;
  }
  return reach;
}

/** The longest term made of the long form, which stands for the words `start` up to `end`, and words beside those. */
function longerTerm(words: Words, scanner: Scanner, long: LongForm, start: number, end: number): Hit | undefined {
  const before = reachOf(words, scanner, long, start - 1, -1);
  const after = reachOf(words, scanner, long, end, 1);
  for (let more = before + after; more > 0; more--) {
    for (let left = Math.max(0, more - after); left <= Math.min(more, before); left++) {
      const from = start - left;
      const to = end + more - left;
      if ((from < start && !words.isContent(from)) || (to > end && !words.isContent(to - 1))) continue;
      const reading = long.read(from, start, end, to);
      if (!reading?.likely || words.isBroken(from, to) || isRuledOut(words, from, to, reading)) continue;
      const hit = new Hit(from, to, reading);
      if (reading.isVariant) hit.weight = variantWeight(words, from, to);
      return hit;
    }
  }
  return undefined;
}

/** For a short form that the text defines. At the definition itself, the term goes on after the closing bracket. */
export function aroundDefined(
  words: Words,
  scanner: Scanner,
  use: Hit,
  long: { from: number; to: number },
): Hit | undefined {
  const isDefinition = use.from === long.to + 1 && words.is(use.to, SYMBOL);
  const longForm: LongForm = {
    root: words.cell(long.to - 1, ROOT_LOW),
    flags: words.flags[long.to - 1],
    read(from, start, end, to) {
      if (isDefinition && to === end) return undefined;
      const last = words.append(words.join(from, start, long.from, long.to), end, to);
      return scanner.readKnown(words, words.count + 1, last);
    },
  };
  if (!isDefinition) return longerTerm(words, scanner, longForm, use.from, use.to);
  const hit = longerTerm(words, scanner, longForm, long.from, use.to + 1);
  return hit?.inPieces([words.spanOf(hit.from, long.to), words.spanOf(use.to + 1, hit.to)]);
}

/**
 * For the short forms of the user's list, among `hits`.
 * @param spare - Reads the long forms, which are not in the text.
 */
export function aroundListed(words: Words, scanner: Scanner, hits: readonly Hit[], spare: Words): Hit[] {
  const textOf = (from: number, to: number): string => (from < to ? words.text(from, to) : "");
  return hits.flatMap(({ from, to, reading: { longForm }, definedBy }) => {
    if (longForm === undefined || definedBy !== undefined || spare.read(tokenize(longForm)).count === 0) return [];
    const long: LongForm = {
      root: spare.cell(spare.count - 1, ROOT_LOW),
      flags: spare.cell(spare.count - 1, FLAGS),
      read(first, start, end, last) {
        spare.read(tokenize(`${textOf(first, start)} ${longForm} ${textOf(end, last)}`));
        return scanner.readKnown(spare, 0, spare.count);
      },
    };
    return longerTerm(words, scanner, long, from, to) ?? [];
  });
}
