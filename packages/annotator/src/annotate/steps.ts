/** The steps of annotation. Each is done for a whole batch, which keeps its tables in the processor's cache. */
import { AnalysedText } from "@cuikit/profiles";
import { type SourceDocument, tokenizeAll } from "@cuikit/text";
import { markAssertions } from "./assertions.js";
import { textOf } from "./checks.js";
import { type Finder, findMatches, findMentions } from "./find-mentions.js";
import { textWithBreaks } from "./joins.js";

/** A batch ends once it holds this many characters. */
const BATCH_SIZE = 1 << 18;

function annotateBatch(finder: Finder, documents: readonly SourceDocument[]): SourceDocument[] {
  const { space, mapper } = finder;
  const texts = tokenizeAll(documents.map(textWithBreaks)).map(
    (tokens) => new AnalysedText(space, tokens.text, tokens),
  );
  const tokenCount = texts.reduce((sum, { tokens }) => sum + tokens.count, 0);
  const abbreviations = texts.map((text) => text.abbreviations);
  mapper.warm(tokenCount);
  const matches = texts.map((text) => findMatches(finder, text));
  space.warm(tokenCount);
  const found = texts.map((text, i) => findMentions(finder, text, matches[i]));
  return documents.map((document, i) => {
    const sections = markAssertions(texts[i], found[i], document);
    // A spread with more fields after it is several times slower.
    return Object.assign({}, document, { mentions: found[i], sections, abbreviations: abbreviations[i] });
  });
}

export function annotateInSteps(finder: Finder, documents: readonly SourceDocument[]): SourceDocument[] {
  const annotated: SourceDocument[] = [];
  for (let from = 0, to = 1, size = 0; to <= documents.length; to++) {
    size += textOf(documents[to - 1]).length;
    if (size < BATCH_SIZE && to < documents.length) continue;
    for (const document of annotateBatch(finder, documents.slice(from, to))) annotated.push(document);
    [from, size] = [to, 0];
  }
  return annotated;
}
