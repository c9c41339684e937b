import type { AnalysedText } from "@cuikit/profiles";
import {
  contextOf,
  findSections,
  HISTORICAL,
  type Mention,
  NEGATED,
  OTHER_PERSON,
  type Section,
  type Span,
  UNCERTAIN,
} from "@cuikit/text";

/**
 * Marks each mention with what its sentence and section say of it.
 *
 * @param mentions - In text order.
 * @returns The sections: those given, else those found.
 */
export function markAssertions(
  { tokens, sentenceStarts }: AnalysedText,
  mentions: readonly (Span & Partial<Mention>)[],
  given?: readonly Section[],
): readonly Section[] {
  const sections = given?.length ? given : findSections(tokens);
  const flags = contextOf(tokens, mentions, { sentenceStarts, sections });
  for (let i = 0, next = 0; i < mentions.length; i++) {
    const mention = mentions[i];
    mention.negated ||= (flags[i] & NEGATED) !== 0;
    if (flags[i] & UNCERTAIN) mention.uncertain = true;
    if (flags[i] & HISTORICAL) mention.historical = true;
    if (flags[i] & OTHER_PERSON) mention.otherPerson = true;
    while (next < sections.length && sections[next].end <= mention.start) next++;
    if (next < sections.length && sections[next].start <= mention.start) mention.section = sections[next].heading;
  }
  return sections;
}
