/** Negation and other context of mentions, after NegEx (Chapman and others, 2001) and ConText (Harkema and others, 2009). */
import type { Section, Span } from "../../model/document.js";
import { beginsLabel, followsLabel, listMarkerAt } from "../line-breaks.js";
import { followsTab, isSetOff, lineBreaksBefore } from "../lines.js";
import { findSections } from "../sections.js";
import { sentenceStarts as findSentenceStarts } from "../sentences.js";
import { BULLET, COLON, COMMA, DASH, END_MARK, NUMBER, OPEN, SEMICOLON, Shapes } from "../shapes.js";
import type { Tokens } from "../tokens.js";
import { type Cue, findCues } from "./cues.js";
import { Differentials } from "./differentials.js";
import { withFields } from "./fields.js";
import { HISTORICAL, NEGATED, OTHER_PERSON, UNCERTAIN } from "./flags.js";
import { afterLeadIn, markOfAnnounced } from "./lead-ins.js";
import { Marks, type TypedSpan } from "./marks.js";
import { Scopes } from "./scope.js";
import { AGE, COUNT, HAVING, INTRODUCING, OF, PARENT, SCOPE_WORDS } from "./scope-words.js";
import { readSection } from "./section-scope.js";
import { isDiscipline } from "./semantic-types.js";

/** Analysis that the caller already has. Whatever is missing is worked out. */
export interface ContextOptions {
  sentenceStarts?: readonly number[];
  sections?: readonly Section[];
}

const LONGEST_DESCRIPTION = 10;

class ContextReader {
  /** The first token of the last sentence in which a trigger opened an item. */
  private opened = -1;

  constructor(
    private readonly shapes: Shapes,
    private readonly scopes: Scopes,
    private readonly marks: Marks,
    private readonly starts: readonly number[],
    private readonly differentials: Differentials,
  ) {}

  private sentence(index: number): Span {
    return {
      start: this.starts[index],
      end: index + 1 < this.starts.length ? this.starts[index + 1] : this.shapes.tokens.count,
    };
  }

  readCues(all: readonly Cue[]): void {
    const cues: Cue[] = [];
    for (const cue of all) {
      if (!this.marks.isInsideMention(cue.start, cue.end)) cues.push(cue);
      else if (this.opensSpan(cue)) {
        this.marks.add(cue.start, cue.roles.forward);
        cues.push(cue);
      } else this.readInnerCue(cue);
    }
    let index = 0;
    for (let i = 0; i < cues.length; i++) {
      while (index + 1 < this.starts.length && this.starts[index + 1] <= cues[i].start) index++;
      this.readCue(cues, i, index);
    }
  }

  private opensSpan({ start, end, roles }: Cue): boolean {
    const denies = (roles.forward & (NEGATED | UNCERTAIN)) !== 0 && !this.isAcronym(start, end);
    return denies && this.marks.opensLoosely(start);
  }

  /** Another tool's span may take in "history of" or "family history of", which then speaks of the span itself. */
  private readInnerCue({ start, end, roles }: Cue): void {
    const flag = roles.forward & (HISTORICAL | OTHER_PERSON);
    if (flag === 0 || !(this.shapes.valueIn(SCOPE_WORDS, end - 1) & OF)) return;
    if (!isDiscipline(this.marks.typesAt(start))) this.marks.add(this.marks.firstTokenOf(start), flag);
  }

  private readCue(cues: readonly Cue[], i: number, index: number): void {
    const { shapes, scopes } = this;
    const { start, end, roles } = cues[i];
    const sentence = this.sentence(index);
    if (roles.direct && !scopes.beginsMention(end, sentence)) return;
    if (roles.ofDisorder && scopes.leadsToNoDisorder(end, sentence)) return;
    const hasObject = scopes.beginsObject(end, sentence);
    const announced = roles.backward ? markOfAnnounced(shapes, cues[i], sentence) : -1;
    if (announced >= 0) {
      this.readList(roles.backward, announced, cues, i, index);
    } else if (roles.between) {
      this.differentials.read(start, sentence);
    } else if (roles.answer && this.isAnswer(start, end, sentence, hasObject)) {
      const label = start === sentence.start && index > 0 ? this.starts[index - 1] : sentence.start;
      scopes.backward(roles.answer, start, label);
    } else if (roles.opening && hasObject && this.opensItem(start, end, sentence)) {
      this.opened = sentence.start;
      scopes.forward(roles.opening, end, limitOf(cues, i, roles.opening, sentence.end), false);
    } else if (roles.prefix) {
      // In "non-traumatic hemorrhage" the patient has the hemorrhage.
      if (end + 1 >= sentence.end || !this.marks.goesOnAt(end + 1)) this.marks.add(end, roles.prefix);
    } else if (roles.backward && !(roles.forward && hasObject)) {
      scopes.backward(roles.backward, start, sentence.start);
    } else if (roles.forward === OTHER_PERSON) {
      if (!this.isPatient(start, sentence)) scopes.clause(end, sentence.end);
    } else if (roles.forward) {
      if (this.isAcronym(start, end) || this.endsQuestion(start)) return;
      this.readList(roles.forward, afterLeadIn(shapes, end, sentence), cues, i, index);
    } else if (roles.adjacent) {
      scopes.adjacent(roles.adjacent, end, sentence.end);
    }
  }

  /** Flags what follows `cues[i]` from token `from` on, in sentence `index` or in bullets under it. */
  private readList(flag: number, from: number, cues: readonly Cue[], i: number, index: number): void {
    const { start, end } = this.sentence(index);
    this.scopes.forward(flag, from, limitOf(cues, i, flag, end), cues[i].start === start);
    if (from + 1 !== end || !this.shapes.is(from, COLON | DASH)) return;
    // "Room no:" and "Hx:" are labels, and what stands under them is no list of theirs.
    const isAnnounced = from !== cues[i].end || (flag & cues[i].roles.forward) === 0;
    this.readItems(flag, index + 1, isAnnounced || (cues[i].start === start && flag !== HISTORICAL));
  }

  private isAnswer(start: number, end: number, sentence: Span, hasObject: boolean): boolean {
    const { shapes, marks } = this;
    const { tokens } = shapes;
    if (hasObject) return marks.isMention(start - 1) && followsTab(tokens, start) && followsTab(tokens, end);
    return followsLabel(shapes, start) || (end === sentence.end && start > sentence.start && isSetOff(tokens, start));
  }

  /** Once a sentence has put a sign before its item, as in "(-) fever (+) cough", the later ones stand before theirs. */
  private opensItem(start: number, end: number, sentence: Span): boolean {
    const { shapes } = this;
    if (this.opened === sentence.start && shapes.is(start, OPEN)) return true;
    // "HIV: negative: …" has had its item.
    if (shapes.is(end - 1, COLON) && shapes.is(start - 1, COLON) && this.marks.isMention(start - 2)) return false;
    return start === sentence.start || shapes.is(start - 1, COLON | COMMA | SEMICOLON | BULLET);
  }

  /** Whether the parent at token `i` is the patient: "a 50-year-old father", "mother of two", but not "her father". */
  private isPatient(i: number, sentence: Span): boolean {
    const { shapes, scopes } = this;
    if (!(scopes.kind(i) & PARENT)) return false;
    let before = 0;
    for (let at = Math.max(sentence.start, i - LONGEST_DESCRIPTION); at < i; at++) before |= scopes.kind(at);
    if (before & HAVING) return false;
    if (before & INTRODUCING && (scopes.kind(i - 1) | scopes.kind(i - 2)) & AGE) return true;
    return (scopes.kind(i + 1) & OF) !== 0 && (shapes.is(i + 2, NUMBER) || (scopes.kind(i + 2) & COUNT) !== 0);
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

  /** Flags the bulleted items that begin at sentence `index`, or else, if `mayBePlain`, a list on that one line. */
  private readItems(flag: number, index: number, mayBePlain: boolean): void {
    for (let i = index; i < this.starts.length; i++) {
      const { start, end } = this.sentence(i);
      const marker = listMarkerAt(this.shapes, start);
      const isPlainList =
        mayBePlain &&
        i === index &&
        lineBreaksBefore(this.shapes.tokens, start) === 1 &&
        !beginsLabel(this.shapes, start);
      if ((marker === 0 && !isPlainList) || this.shapes.is(end - 1, COLON)) return;
      this.scopes.forward(flag, start + marker, end, false);
      if (marker === 0) return;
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
 * mention is ignored, and a scope crosses any number of mentions but few other words. Their `semanticTypes`
 * help to tell a differential diagnosis from a comparison.
 */
export function contextOf(tokens: Tokens, spans: readonly TypedSpan[], options: ContextOptions = {}): Uint8Array {
  const result = new Uint8Array(spans.length);
  if (spans.length === 0) return result;
  const { sentenceStarts = findSentenceStarts(tokens), sections = findSections(tokens) } = options;
  const cues = findCues(tokens, sentenceStarts);
  if (cues.length === 0 && sections.length === 0) return result;
  const shapes = Shapes.of(tokens);
  const marks = new Marks(tokens, spans, result);
  const scopes = new Scopes(shapes, marks);
  if (cues.length > 0) {
    const differentials = new Differentials(shapes, scopes, marks, sections);
    new ContextReader(shapes, scopes, marks, withFields(shapes, marks, sentenceStarts), differentials).readCues(cues);
  }
  for (const section of sections) readSection(shapes, scopes, marks, section);
  return result;
}
