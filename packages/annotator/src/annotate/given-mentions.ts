/** Mentions that another tool found: a user's bare spans, or MetaMap's with their candidates. */
import type { AnalysedText } from "@cuikit/profiles";
import { CuikitError, type Mention, type SenseDescription, type SourceDocument, type Span } from "@cuikit/text";
import { checkSpan } from "./checks.js";
import type { Finder } from "./find-mentions.js";
import { mentionOf, revised } from "./ranking.js";

type Given = Partial<Mention>;

export const hasSpan = <T extends Partial<Span>>(mention: T): mention is T & Span =>
  mention.start !== undefined && mention.end !== undefined;

/** The priors of a whole term's candidates add up to 1, but for rounding. */
const WHOLE_TERM = 0.99;

/** Finds a concept for each span. One that has none stays in the list. `loose` holds those that are no whole term. */
export function linkSpans(
  { mapper, chooser, select }: Finder,
  analysed: AnalysedText,
  { text = "", mentions: given }: SourceDocument,
): { mentions: Given[]; loose: Set<Given> } {
  const { tokens, abbreviations } = analysed;
  const loose = new Set<Given>();
  const mentions = (given ?? []).map((mention) => {
    if (!hasSpan(mention)) {
      throw new CuikitError("BAD_RECORD", "A mention to link has no place.", { fix: "Give each a start and an end." });
    }
    checkSpan(mention, text);
    const { concept, concepts, name, codes, semanticTypes, confidence, alternatives, evidence, ...own } = mention;
    const candidates = mapper.candidatesFor(tokens, mention, abbreviations);
    const found = candidates && chooser.amongCandidates(analysed.text, mention, candidates);
    // The span is known to be a mention, however seldom its wording is one.
    const ranking = found && select(revised(found, { support: 1 }));
    const linked: Given = ranking
      ? { ...mentionOf(text, mention, ranking), ...own }
      : { ...own, text: text.slice(own.start, own.end) };
    if ((candidates?.share ?? 0) < WHOLE_TERM) loose.add(linked);
    return linked;
  });
  return { mentions, loose };
}

/** A text to choose in, and each mention's place there. Mentions without a place are listed after the text. */
function contextFor({ text, mentions = [] }: SourceDocument): { text: string; spans: Span[] } {
  let context = text ?? "";
  const spans = mentions.map((mention) => {
    if (text !== undefined && hasSpan(mention)) return mention;
    const start = context.length + 2;
    context += `; ${mention.text ?? mention.name ?? ""}`;
    return { start, end: context.length };
  });
  return { text: context, spans };
}

function sensesOf({ concept, name, semanticTypes, alternatives = [] }: Given): SenseDescription[] {
  const others = alternatives.map((other) => ({
    id: other.concept,
    name: other.name,
    semanticTypes: other.semanticTypes,
  }));
  return concept === undefined ? [] : [{ id: concept, name, semanticTypes }, ...others];
}

/** Chooses among each mention's candidates. Whatever the source lacks, such as positions, stays absent. */
export function chooseAmongGiven({ chooser, select }: Finder, document: SourceDocument): Given[] {
  const { text, spans } = contextFor(document);
  const analysis = text === document.text ? document : undefined;
  return (document.mentions ?? []).flatMap((mention, i): Given[] => {
    const senses = sensesOf(mention);
    if (senses.length === 0) return [{ ...mention }];
    const { start, end } = spans[i];
    const ranking = chooser.amongSenses({ id: "", term: text.slice(start, end), text, start, end, senses, analysis });
    const selected = select(ranking);
    if (selected === undefined) return [];
    const { best, confidence, alternatives, evidence } = selected;
    const scoreOf = (id: string) => (mention.alternatives?.find((other) => other.concept === id) ?? mention).score;
    const ranked = alternatives.map((other) => ({ ...other, score: scoreOf(other.concept) }));
    const { id: concept, name, codes, semanticTypes } = best;
    const chosen = { concept, name, codes, semanticTypes, confidence, alternatives: ranked, score: scoreOf(concept) };
    return [{ ...mention, ...chosen, evidence }];
  });
}
