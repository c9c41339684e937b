import type { AnalysedText } from "@cuikit/profiles";
import {
  contextOf,
  findSections,
  HISTORICAL,
  type Mention,
  NEGATED,
  OTHER_PERSON,
  type Section,
  type SourceDocument,
  type Span,
  UNCERTAIN,
} from "@cuikit/text";
import { hasSpan } from "./given-mentions.js";
import { withinParts } from "./joins.js";

type Placed = Span & Partial<Mention>;

/** The fields for each sum of flags. */
const FIELDS = Array.from(
  { length: 2 * OTHER_PERSON },
  (_, flags): Partial<Mention> => ({
    ...(flags & NEGATED && { negated: true }),
    ...(flags & UNCERTAIN && { uncertain: true }),
    ...(flags & HISTORICAL && { historical: true }),
    ...(flags & OTHER_PERSON && { otherPerson: true }),
  }),
);

function markSections(mentions: readonly Placed[], sections: readonly Section[]): void {
  let next = 0;
  for (const mention of mentions) {
    while (next < sections.length && sections[next].end <= mention.start) next++;
    if (next < sections.length && sections[next].start <= mention.start) mention.section = sections[next].heading;
  }
}

/**
 * Marks each mention with what its sentence and section say of it.
 *
 * @param mentions - In text order.
 * @param loose - Those that hold more than their concept's term.
 * @returns The sections: those given, else those found.
 */
export function markAssertions(
  { tokens, sentenceStarts }: AnalysedText,
  mentions: readonly Placed[],
  { sections: given, joins }: SourceDocument,
  loose?: ReadonlySet<Partial<Mention>>,
): readonly Section[] {
  const sections = given?.length ? given : withinParts(findSections(tokens), joins);
  const spans = loose ? mentions.map((mention) => ({ ...mention, isLoose: loose.has(mention) })) : mentions;
  const flags = contextOf(tokens, spans, { sentenceStarts, sections });
  for (let i = 0; i < flags.length; i++) if (flags[i] !== 0) Object.assign(mentions[i], FIELDS[flags[i]]);
  if (sections.length > 0) markSections(mentions, sections);
  return sections;
}

/** `markAssertions` for another tool's mentions, which may be in any order and lack a place or `negated`. */
export function markGiven(
  analysed: AnalysedText,
  mentions: readonly Partial<Mention>[],
  document: SourceDocument,
  loose?: ReadonlySet<Partial<Mention>>,
): readonly Section[] {
  const inOrder = mentions.filter(hasSpan).sort((a, b) => a.start - b.start);
  for (const mention of inOrder) mention.negated ??= false;
  return markAssertions(analysed, inOrder, document, loose);
}
