/** Tells the "versus" of a differential diagnosis from that of a comparison, such as "aspirin versus placebo". */
import { firstWhere } from "@cuikit/vectors";
import type { Section, Span } from "../../model/document.js";
import {
  CLOSE,
  COLON,
  COMMA,
  DASH,
  END_MARK,
  FUNCTION_WORD,
  NUMBER,
  PERIOD,
  SEMICOLON,
  type Shapes,
  WORD,
} from "../shapes.js";
import { UNCERTAIN } from "./flags.js";
import type { Marks } from "./marks.js";
import type { Scopes } from "./scope.js";
import { CAUSING, COMPARING, PREPOSITION, VERB, VERSUS } from "./scope-words.js";
import { isDisorder } from "./semantic-types.js";

const DIAGNOSTIC_HEADING = /\b(?:assessment|impressions?|imp|diagnos[ie]s|differential|d?dx|problems?|a ?[/&] ?p)\b/i;
const MOST_MODIFIERS = 3;
const LONGEST_SHORT_FORM = 4;
/** The most tokens that are looked at on each side. */
const REACH = 24;

export class Differentials {
  constructor(
    private readonly shapes: Shapes,
    private readonly scopes: Scopes,
    private readonly marks: Marks,
    private readonly sections: readonly Section[],
  ) {}

  /** Flags the mentions on each side of the "versus" at token `versus`, if they are rival diagnoses. */
  read(versus: number, sentence: Span): void {
    const { shapes, marks } = this;
    if (versus === sentence.start || shapes.is(versus - 1, NUMBER)) return;
    const first = this.startBefore(versus, sentence);
    const end = this.endAfter(versus, sentence);
    // "VS WNL" reports the vital signs.
    if (shapes.isUpperCase(versus) && !marks.isMention(end - 1)) return;
    const sides = [versus - 1, end - 1];
    if (!sides.every((i) => i !== versus && this.mayBeDisorder(i)) || this.followsComparison(versus, sentence)) return;
    const disorders = sides.filter((i) => isDisorder(marks.typesAt(i))).length;
    const isDifferential =
      this.isUnderDiagnosis(versus) ||
      (disorders > 0 && this.endsClause(end, sentence) && this.isDiagnosis(first, sentence, disorders === 2));
    if (isDifferential) for (let i = first; i < end; i++) marks.add(i, UNCERTAIN);
  }

  /** A word that is no mention may be a short form which the vocabulary lacks, but not "prior" or "controls". */
  private mayBeDisorder(i: number): boolean {
    const { shapes, marks } = this;
    if (!marks.isMention(i)) return shapes.isUpperCase(i) && shapes.lengthOf(i) <= LONGEST_SHORT_FORM;
    const types = marks.typesAt(i);
    return types.length === 0 || isDisorder(types);
  }

  private followsComparison(versus: number, sentence: Span): boolean {
    for (let i = Math.max(sentence.start, versus - REACH); i < versus; i++)
      if (this.scopes.kind(i) & COMPARING) return true;
    return false;
  }

  private startBefore(versus: number, sentence: Span): number {
    let first = versus;
    while (first > Math.max(sentence.start, versus - REACH) && this.marks.isMention(first - 1)) first--;
    return first;
  }

  /** The end of the run of mentions that follows, after any modifiers, or else of those words. */
  private endAfter(versus: number, sentence: Span): number {
    const { shapes, marks } = this;
    const limit = Math.min(sentence.end, versus + REACH);
    let end = versus + (shapes.is(versus + 1, PERIOD) ? 2 : 1);
    for (let words = 0; end < limit && words < MOST_MODIFIERS && this.isModifier(end); end++)
      words += Number(shapes.is(end, WORD));
    while (end < limit && marks.isMention(end)) end++;
    return end;
  }

  private isModifier(i: number): boolean {
    const { shapes } = this;
    if (this.marks.isMention(i) || this.scopes.kind(i) & (VERB | VERSUS)) return false;
    return shapes.is(i, DASH) ? shapes.isJoined(i) : shapes.is(i, WORD) && !shapes.is(i, FUNCTION_WORD);
  }

  private isUnderDiagnosis(i: number): boolean {
    const offset = this.shapes.tokens.start[i];
    const section = this.sections[firstWhere(this.sections.length, (at) => this.sections[at].end > offset)];
    return section !== undefined && section.start <= offset && DIAGNOSTIC_HEADING.test(section.heading);
  }

  private endsClause(i: number, sentence: Span): boolean {
    if (i >= sentence.end || this.scopes.kind(i) & VERSUS) return true;
    return this.shapes.is(i, PERIOD | END_MARK | COMMA | SEMICOLON | CLOSE) || this.isSpacedDash(i);
  }

  private isSpacedDash(i: number): boolean {
    return this.shapes.is(i, DASH) && !this.shapes.isJoined(i);
  }

  /** Whether the words before token `first` give it as a cause, or are no more than the name of a problem. */
  private isDiagnosis(first: number, sentence: Span, hasTwoDisorders: boolean): boolean {
    const { shapes, scopes } = this;
    for (let i = first - 1; i >= sentence.start; i--) {
      const kind = scopes.kind(i);
      if ((kind | (kind & PREPOSITION && scopes.kind(i - 1))) & CAUSING) return true;
      if (hasTwoDisorders && (shapes.is(i, COMMA | COLON) || this.isSpacedDash(i))) return true;
      if (kind & (VERB | PREPOSITION) || i < first - REACH) return false;
      if (shapes.is(i, FUNCTION_WORD) && !(kind & VERSUS) && !this.marks.isMention(i)) return false;
    }
    return true;
  }
}
