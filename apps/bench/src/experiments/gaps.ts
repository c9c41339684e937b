/** What can be said of a figure that is far from the published one. */
import { mean, pairedTTest } from "@cuikit/classifiers";
import { NONE, senseId } from "@cuikit/text";
import type { Bench } from "../bench.js";
import type { TermResult } from "../lab/trial.js";
import { keyOf, publishedByWord } from "./published.js";
import { type Entry, meanAccuracy } from "./scores.js";

const GAP = 3;
const FEWEST_COVERED = 5;

/** The words of NLM-WSD whose senses are all in the knowledge base. */
function coveredWords(bench: Bench): Promise<Set<string>> {
  return bench.memo.get("covered words", async () => {
    const [kb, terms] = [await bench.kb(), await bench.terms("nlm-wsd")];
    const covered = terms.filter(([{ senses }]) => senses.map(senseId).every((id) => id === NONE || kb.concept(id)));
    return new Set(covered.map(([{ term }]) => term));
  });
}

/** Checks against the paper's figure for each word: whether its total is at fault, or chance, or missing senses. */
async function investigate(bench: Bench, entry: Entry, results: readonly TermResult[]): Promise<string> {
  const [published, covered] = [await publishedByWord(bench, keyOf(entry)), await coveredWords(bench)];
  const pairs = results.flatMap(({ term, accuracy: ours }) => {
    const theirs = published(term);
    return theirs === undefined ? [] : { term, ours, theirs };
  });
  const own = pairs.length === results.length ? mean(pairs.map(({ theirs }) => theirs)) : Number.NaN;
  if (Math.abs(meanAccuracy(results) - own) <= GAP)
    return `the paper's own figures for these words average ${own.toFixed(1)}`;
  const p = pairedTTest(
    pairs.map(({ ours }) => ours),
    pairs.map(({ theirs }) => theirs),
  )?.twoTailed;
  if (p === undefined) return "unknown";
  const gaps = pairs.filter(({ term }) => covered.has(term)).map(({ ours, theirs }) => ours - theirs);
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  const onCovered = gaps.length >= FEWEST_COVERED ? `; ${mean(gaps).toFixed(1)} on ${gaps.length} covered words` : "";
  return `unknown; ${chance}${onCovered}`;
}

export async function causeOfGap(
  bench: Bench,
  entry: Entry,
  results: readonly TermResult[],
): Promise<string | undefined> {
  const published = bench.published(entry.published);
  if (published === undefined || !(Math.abs(meanAccuracy(results) - published) > GAP)) return undefined;
  return entry.cause ?? investigate(bench, entry, results);
}
