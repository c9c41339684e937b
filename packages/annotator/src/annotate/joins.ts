/** Keeps apart the parts of a text that a reader joined with spaces, such as a title and an abstract. */
import type { Join, Section, SourceDocument } from "@cuikit/text";
import { textOf } from "./checks.js";

/** The paragraph separator, which every analysis takes for a blank line. */
export const BREAK = "\u2029";

/** The text to analyse: the document's, with a break in place of each join. Offsets are the same in both. */
export function textWithBreaks(document: SourceDocument): string {
  const text = textOf(document);
  let before = "";
  for (const { at } of document.joins ?? []) {
    if (at >= before.length && text[at] === " ") before += text.slice(before.length, at) + BREAK;
  }
  return before + text.slice(before.length);
}

/** Ends each section with its title or column. One that is then all heading was only a short title or value. */
export function withinParts(sections: readonly Section[], joins: readonly Join[] = []): readonly Section[] {
  if (sections.length === 0 || joins.length === 0) return sections;
  let next = 0;
  return sections.flatMap((section) => {
    while (next < joins.length && (joins[next].at < section.start || !joins[next].endsSection)) next++;
    const end = Math.min(section.end, joins[next]?.at ?? section.end);
    return end > section.start + section.heading.length ? { ...section, end } : [];
  });
}
