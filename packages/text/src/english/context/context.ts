/** Negation and other context of mentions, after NegEx (Chapman and others, 2001) and ConText (Harkema and others, 2009). */
import type { Section, Span } from "../../model/document.js";
import { listMarkerAt } from "../line-breaks.js";
import { lineBreaksBefore } from "../lines.js";
import { findSections } from "../sections.js";
import { sentenceStarts as findSentenceStarts } from "../sentences.js";
import { COLON, DASH, END_MARK, OPEN, Shapes } from "../shapes.js";
import { type Tokens, tokenAt } from "../tokens.js";
import { type Cue, findCues } from "./cues.js";
import { HISTORICAL, OTHER_PERSON } from "./flags.js";
import { Marks } from "./marks.js";
import { Scopes } from "./scope.js";
import { PATIENT, PRESENT, PRONOUN, VERB } from "./scope-words.js";

/** Analysis that the caller already has. Whatever is missing is worked out. */
export interface ContextOptions {
  sentenceStarts?: readonly number[];
  sections?: readonly Section[];
}

const FAMILY_HEADING = /\b(?:family|fam|famhx|fhx?)\b/i;
const PAST_HEADING = /\b(?:past|previous|prior|pmhx?|pshx?|(?:medical|surgical) (?:history|hx))\b/i;

function flagOfSection({ heading }: Section): number {
  if (FAMILY_HEADING.test(heading)) return OTHER_PERSON;
  return PAST_HEADING.test(heading) ? HISTORICAL : 0;
}

class ContextReader {
  private readonly shapes: Shapes;
  private readonly scopes: Scopes;

  constructor(
    private readonly tokens: Tokens,
    private readonly marks: Marks,
    private readonly starts: readonly number[],
  ) {
    this.shapes = Shapes.of(tokens);

    this.scopes = new Scopes(this.shapes, this.marks);
  }

  private sentence(index: number): Span {
    return {
      start: this.starts[index],
      end: index + 1 < this.starts.length ? this.starts[index + 1] : this.tokens.count,
    };
  }

  readCues(all: readonly Cue[]): void {
    const cues = all.filter((cue) => !this.marks.isInsideMention(cue.start, cue.end));
    let index = 0;
    for (let i = 0; i < cues.length; i++) {
      while (index + 1 < this.starts.length && this.starts[index + 1] <= cues[i].start) index++;
      this.readCue(cues, i, index);
    }
  }

  private readCue(cues: readonly Cue[], i: number, index: number): void {
    const { shapes, scopes } = this;
    const { start, end, roles } = cues[i];
    const sentence = this.sentence(index);
    const hasObject = scopes.beginsObject(end, sentence);
    if (roles.answer && !hasObject && shapes.is(start - 1, COLON | DASH | END_MARK)) {
      const label = start === sentence.start && index > 0 ? this.starts[index - 1] : sentence.start;
      scopes.backward(roles.answer, start, label);
    } else if (roles.backward && !(roles.forward && hasObject)) {
      scopes.backward(roles.backward, start, sentence.start);
    } else if (roles.forward === OTHER_PERSON) {
      scopes.clause(end, sentence.end);
    } else if (roles.forward) {
      if (this.isAcronym(start, end) || this.endsQuestion(start)) return;
      scopes.forward(roles.forward, end, limitOf(cues, i, roles.forward, sentence.end), start === sentence.start);
      if (end + 1 === sentence.end && shapes.is(end, COLON)) this.readItems(roles.forward, index + 1);
    } else if (roles.adjacent) {
      scopes.adjacent(roles.adjacent, end, sentence.end);
    }
  }

  /** Whether the trigger is "NO" amid lower case, where it is nitric oxide. */
  private isAcronym(start: number, end: number): boolean {
    const { shapes } = this;
    return end === start + 1 && shapes.lengthOf(start) === 2 && shapes.isUpperCase(start) && shapes.isLowerCase(end);
  }

  /** Whether token `i` is a question mark that closes a question, unlike that of "?pneumonia". */
  private endsQuestion(i: number): boolean {
    return this.shapes.is(i, END_MARK) && this.shapes.isJoined(i) && !this.shapes.is(i - 1, OPEN | COLON);
  }

  /** Flags the bulleted items that begin at sentence `index`. */
  private readItems(flag: number, index: number): void {
    for (let i = index; i < this.starts.length; i++) {
      const { start, end } = this.sentence(i);
      const marker = listMarkerAt(this.shapes, start);
      if (marker === 0 || this.shapes.is(end - 1, COLON)) return;
      this.scopes.forward(flag, start + marker, end, false);
    }
  }

  /** Whether the word begins a statement about the patient or the visit, unlike "the patient's mother" or "acute MI". */
  private turnsAway(i: number, flag: number): boolean {
    const { scopes, shapes } = this;
    if (flag === OTHER_PERSON) return !shapes.isJoined(i + 1) && !(scopes.kind(i) & PRONOUN);
    return (scopes.kind(i) & VERB) !== 0;
  }

  /** Flags a section's content until it turns to the patient or the visit. Under a run-in heading, one paragraph. */
  readSection(section: Section, flag: number): void {
    const { tokens, scopes } = this;
    const first = tokenAt(tokens, section.start + section.heading.length);
    const isInline =
      first + 1 < tokens.count && lineBreaksBefore(tokens, first) + lineBreaksBefore(tokens, first + 1) === 0;
    for (let i = first; i < tokens.count && tokens.start[i] < section.end; i++) {
      if (isInline && i > first && lineBreaksBefore(tokens, i) > 1) return;
      if (scopes.kind(i) & (flag === OTHER_PERSON ? PATIENT : PRESENT) && this.turnsAway(i, flag)) return;
      this.marks.add(i, flag);
    }
  }
}

/** Where the next trigger for the same flag takes over from `cues[i]`. */
function limitOf(cues: readonly Cue[], i: number, flag: number, end: number): number {
  for (let next = i + 1; next < Math.min(cues.length, i + 8) && cues[next].start < end; next++) {
    const { forward, pseudo, adjacent } = cues[next].roles;
    if ((forward | pseudo | adjacent) & flag) return cues[next].start;
  }
  return end;
}

/**
 * For each span, the sum of the flags `NEGATED`, `UNCERTAIN`, `HISTORICAL` and `OTHER_PERSON` that apply to it.
 *
 * @param spans - The text's mentions, ordered by start. They may overlap. Give them all at once: a trigger inside a
 * mention is ignored, and a scope crosses any number of mentions but few other words.
 */
export function contextOf(tokens: Tokens, spans: readonly Span[], options: ContextOptions = {}): Uint8Array {
  const result = new Uint8Array(spans.length);
  if (spans.length === 0) return result;
  const { sentenceStarts = findSentenceStarts(tokens), sections = findSections(tokens) } = options;
  const cues = findCues(tokens, sentenceStarts);
  if (cues.length === 0 && sections.length === 0) return result;
  const reader = new ContextReader(tokens, new Marks(tokens, spans, result), sentenceStarts);
  reader.readCues(cues);
  for (const section of sections) {
    const flag = flagOfSection(section);
    if (flag !== 0) reader.readSection(section, flag);
  }

  return result;
}
