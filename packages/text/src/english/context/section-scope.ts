/** What a family history or a past history says of the mentions under it. */
import type { Section } from "../../model/document.js";
import { beginsLabel } from "../line-breaks.js";
import { lineBreaksBefore } from "../lines.js";
import { PERIOD, type Shapes } from "../shapes.js";
import { tokenAt } from "../tokens.js";
import { HISTORICAL, OTHER_PERSON } from "./flags.js";
import type { Marks } from "./marks.js";
import type { Scopes } from "./scope.js";
import { FINDING, PATIENT, PRESENT, PRONOUN, SCOPE_WORDS, SYSTEM_LABEL, VERB, VISIT_LABEL } from "./scope-words.js";

const FAMILY_HEADING = /\b(?:family|fam|famhx|fhx?)\b/i;
const PAST_HEADING = /\b(?:past|previous|prior|pmhx?|pshx?|(?:medical|surgical) (?:history|hx))\b/i;
const LONGEST_SUBJECT = 8;

/** Whether the word begins a statement about the patient or the visit, unlike "the patient's mother" or "acute MI". */
function turnsAway(shapes: Shapes, kind: number, i: number, flag: number): boolean {
  if (flag === HISTORICAL) return (kind & PRESENT) !== 0 && (kind & VERB) !== 0;
  return (kind & PATIENT) !== 0 && !(kind & PRONOUN) && !shapes.isJoined(i + 1);
}

/** Whether token `i` begins a line or a sentence about the visit, though that has no heading which is known. */
function beginsNewTopic(shapes: Shapes, scopes: Scopes, i: number, flag: number, isInline: boolean): boolean {
  const breaks = lineBreaksBefore(shapes.tokens, i);
  const followsPeriod = shapes.is(i - 1, PERIOD);
  if (breaks === 0 && !followsPeriod) return false;
  if (breaks > 1 && isInline) return true;
  const labels = VISIT_LABEL | (flag === OTHER_PERSON || isInline ? SYSTEM_LABEL : 0);
  if (beginsLabel(shapes, i)) return (shapes.valueIn(SCOPE_WORDS, i) & labels) !== 0;
  if (!isInline || breaks === 0 || !followsPeriod) return false;
  // "Chest x-ray shows …"
  for (let at = i; at < i + LONGEST_SUBJECT && !shapes.is(at, PERIOD); at++) if (scopes.kind(at) & FINDING) return true;
  return false;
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
    if (
      (i > first + 1 && beginsNewTopic(shapes, scopes, i, flag, isInline)) ||
      turnsAway(shapes, scopes.kind(i), i, flag)
    )
      return;
    marks.add(i, flag);
  }
}
