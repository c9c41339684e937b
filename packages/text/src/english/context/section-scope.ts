/** What a family history or a past history says of the mentions under it. */
import type { Section } from "../../model/document.js";
import { labelEnd, listMarkerAt } from "../line-breaks.js";
import { isIndented, lineBreaksBefore } from "../lines.js";
import { PERIOD, type Shapes } from "../shapes.js";
import { tokenAt } from "../tokens.js";
import { HISTORICAL, OTHER_PERSON } from "./flags.js";
import type { Marks } from "./marks.js";
import type { Scopes } from "./scope.js";
import { PATIENT, PRESENT, PRONOUN, VERB } from "./scope-words.js";

const FAMILY_HEADING = /\b(?:family|fam|famhx|fhx?)\b/i;
const PAST_HEADING = /\b(?:past|previous|prior|pmhx?|pshx?|(?:medical|surgical) (?:history|hx))\b/i;

/** Whether the word begins a statement about the patient or the visit, unlike "the patient's mother" or "acute MI". */
function turnsAway(shapes: Shapes, kind: number, i: number, flag: number): boolean {
  if (flag === HISTORICAL) return (kind & PRESENT) !== 0 && (kind & VERB) !== 0;
  return (kind & PATIENT) !== 0 && !(kind & PRONOUN) && !shapes.isJoined(i + 1);
}

/** Whether token `i` begins a line about something else, though that has no heading which is known. */
function beginsNewTopic(shapes: Shapes, i: number, isInline: boolean): boolean {
  const { tokens } = shapes;
  const breaks = lineBreaksBefore(tokens, i);
  if (breaks > 1 && isInline) return true;
  if (breaks === 0 || isIndented(tokens, i) || listMarkerAt(shapes, i) > 0) return false;
  const colon = labelEnd(shapes, i);
  if (colon < 0) return isInline && shapes.is(i - 1, PERIOD);
  // A lone letter is a part of a SOAP note.
  return isInline || breaks > 1 || (colon === i + 1 && shapes.lengthOf(i) === 1);
}

/** Flags the content of such a section, as far as it keeps to its topic. */
export function readSection(shapes: Shapes, scopes: Scopes, marks: Marks, { heading, start, end }: Section): void {
  const flag = FAMILY_HEADING.test(heading) ? OTHER_PERSON : PAST_HEADING.test(heading) ? HISTORICAL : 0;
  if (flag === 0) return;
  const { tokens } = shapes;
  const first = tokenAt(tokens, start + heading.length);
  const isInline =
    first + 1 < tokens.count && lineBreaksBefore(tokens, first) + lineBreaksBefore(tokens, first + 1) === 0;
  for (let i = first; i < tokens.count && tokens.start[i] < end; i++) {
    if ((i > first + 1 && beginsNewTopic(shapes, i, isInline)) || turnsAway(shapes, scopes.kind(i), i, flag)) return;
    marks.add(i, flag);
  }
}
