/** The steps of the annotator's work. Each is done for a whole batch, which keeps its tables in the processor's cache. */
import { AnalysedText, type Space } from "@cuikit/profiles";
import type { Instance, SourceDocument } from "@cuikit/text";
import { markAssertions } from "./assertions.js";
import { textOf } from "./checks.js";
import { type Finder, findMatches, findMentions } from "./find-mentions.js";

/** A batch ends once it holds this many characters. */
const BATCH_SIZE = 1 << 18;

function inBatches<Item extends { text?: string }, Result>(
  items: readonly Item[],
  work: (batch: readonly Item[]) => Result[],
): Result[] {
  const results: Result[] = [];
  for (let from = 0, to = 1, size = 0; to <= items.length; to++) {
    size += textOf(items[to - 1]).length;
    if (size < BATCH_SIZE && to < items.length) continue;
    for (const result of work(items.slice(from, to))) results.push(result);
    [from, size] = [to, 0];
  }
  return results;
}

export function annotateInSteps(finder: Finder, documents: readonly SourceDocument[]): SourceDocument[] {
  return inBatches(documents, (batch) => {
    const texts = batch.map((document) => new AnalysedText(finder.space, textOf(document)));
    const abbreviations = texts.map((text) => text.abbreviations);
    const matches = texts.map((text) => findMatches(finder, text));
    const found = texts.map((text, i) => findMentions(finder, text, matches[i]));
    return batch.map((document, i) => {
      const sections = markAssertions(texts[i], found[i], document.sections);
      // A spread with more fields after it is several times slower.
      return Object.assign({}, document, { mentions: found[i], sections, abbreviations: abbreviations[i] });
    });
  });
}

/** Analyses the texts of instances, and then has `decide` read each. */
export function decideInSteps<Result>(
  space: Space,
  instances: readonly Instance[],
  decide: (instance: Instance) => Result,
): Result[] {
  return inBatches(instances, (batch) => {
    const texts = batch.map(({ text }) => space.analyse(text));
    for (const step of ["sentenceStarts", "matches", "stems"] as const) for (const text of texts) text.prepare(step);
    return batch.map((instance, i) => {
      space.resume(texts[i]);
      return decide(instance);
    });
  });
}
