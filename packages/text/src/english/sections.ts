import type { Section, Span } from "../model/document.js";
import { findLines, type Line } from "./lines.js";
import {
  BULLET,
  CAPITAL,
  CLOSE,
  COLON,
  DASH,
  END_MARK,
  FUNCTION_WORD,
  NUMBER,
  PERIOD,
  SEMICOLON,
  Shapes,
  WORD,
} from "./shapes.js";
import type { Tokens } from "./tokens.js";
import { wordClasses } from "./word-lists.js";

/** A word that makes a heading. */
const MAIN = 1;
/** A word that may stand beside it. */
const MODIFIER = 2;
const LINK = 4;
/** Shorthand, which makes a heading only before a colon: "A/P:". */
const TERSE = 8;

const HEADING_WORDS = wordClasses([
  [
    MAIN,
    `history hx pmh pmhx psh pshx fh fhx famhx sh shx hpi ros cc complaint complaints illness illnesses problems problem
    allergies medications medication meds immunizations immunisations systems exam examination vitals signs labs
    laboratory imaging studies investigations assessment plan impression impressions diagnosis diagnoses course
    procedure procedures operations surgeries disposition instructions recommendation recommendations subjective
    indication indications technique comparison findings reason summary condition followup addendum habits
    background introduction context importance rationale objective objectives aim aims purpose goal hypothesis design
    setting settings participants patients subjects population intervention interventions measures measurements outcome
    outcomes method methods methodology materials result results discussion conclusion conclusions interpretation
    limitations significance relevance funding registration report presentation sources selection extraction synthesis`,
  ],
  [
    MODIFIER,
    `past previous prior medical surgical family social personal psychiatric obstetric ob gyn gynecologic gynaecological
    birth developmental occupational travel drug interval present presenting current chief active home discharge
    admission admitting outpatient review physical vital mental status neurologic neurological lab data pertinent
    relevant significant hospital ed brief clinical final primary secondary principal differential preoperative
    postoperative operative list visit consultation referral treatment study research main major key case trial
    experimental other additional general fam`,
  ],
  [TERSE, "a p pe dx ddx imp"],
  [LINK, "and of for on at the & / ,"],
]);

const MOST_TOKENS = 8;

class HeadingFinder {
  private readonly shapes: Shapes;

  constructor(private readonly tokens: Tokens) {
    this.shapes = Shapes.of(tokens);
  }

  /** The headings, as ranges of tokens, in order. */
  find(): Span[] {
    const { shapes, tokens } = this;
    const headings: Span[] = [];
    for (const line of findLines(tokens)) {
      const whole = this.wholeLine(line);
      if (whole) headings.push(whole);
      for (let i = whole ? line.end : line.first; i < line.end; i++) {
        i = shapes.nextIn(HEADING_WORDS, MAIN | MODIFIER | TERSE, i, line.end);
        if (i === line.end || !this.mayBegin(i, line)) continue;
        const end =
          shapes.valueIn(HEADING_WORDS, i) & TERSE ? this.terseEnd(i, line) : this.knownHeadingEnd(i, line.end);
        if (end < 0 || !this.isClosed(i, end, line)) continue;
        headings.push({ start: i, end });
        i = end;
      }
    }
    return headings;
  }

  /** The end of the run of heading words at token `start`, or -1 if it makes no heading. */
  private knownHeadingEnd(start: number, limit: number): number {
    let kinds = 0;
    let end = start;
    for (let i = start; i < Math.min(limit, start + MOST_TOKENS); i++) {
      const kind = this.shapes.valueIn(HEADING_WORDS, i);
      if (kind === 0 || kind === TERSE) break;
      kinds |= kind;
      if (kind !== LINK) end = i + 1;
    }
    return kinds & MAIN ? end : -1;
  }

  private terseEnd(start: number, line: Line): number {
    const { shapes } = this;
    const isPair =
      shapes.valueIn(HEADING_WORDS, start + 1) === LINK && shapes.valueIn(HEADING_WORDS, start + 2) === TERSE;
    const end = start + (isPair ? 3 : 1);
    // "PE: 2015" is an item of a history.
    const isDated = shapes.is(end + 1, NUMBER) && shapes.lengthOf(end + 1) === 4;
    const isWord = isPair || (shapes.lengthOf(start) > 1 && !isDated);
    return isWord && shapes.is(end, COLON) && this.followsBoundary(start, line) ? end : -1;
  }

  private followsBoundary(i: number, line: Line): boolean {
    return i === line.first || this.shapes.is(i - 1, PERIOD | END_MARK | SEMICOLON | COLON | BULLET | CLOSE);
  }

  private mayBegin(i: number, line: Line): boolean {
    const { shapes } = this;
    if (this.followsBoundary(i, line)) return true;
    if (!shapes.is(i, CAPITAL) || shapes.isJoined(i)) return false;
    return shapes.isUpperCase(i) || !shapes.is(i - 1, FUNCTION_WORD | CAPITAL);
  }

  /** Whether a colon follows the words, or a dash or period where that cannot be ordinary prose. */
  private isClosed(start: number, end: number, line: Line): boolean {
    const { shapes } = this;
    if (shapes.is(end, COLON)) return true;
    const isShouted = shapes.isUpperCase(start) && shapes.lengthOf(start) > 2;
    if (shapes.is(end, PERIOD)) return isShouted && this.followsBoundary(start, line) && end + 1 < line.end;
    if (!shapes.is(end, DASH) || !shapes.is(start, CAPITAL) || !this.followsBoundary(start, line)) return false;
    return shapes.is(end + 1, DASH) || !shapes.isJoined(end + 1);
  }

  /** The heading that fills the line. Unknown words need a blank line above, and a colon or capitals throughout. */
  private wholeLine(line: Line): Span | undefined {
    const { shapes } = this;
    let { first: start, end } = line;
    while (start < end && shapes.is(start, BULLET | NUMBER | PERIOD)) start++;
    while (start < end && shapes.is(end - 1, BULLET | COLON)) end--;
    if (start === end || end - start > MOST_TOKENS) return undefined;
    if (this.knownHeadingEnd(start, end) === end)
      return shapes.is(start, CAPITAL) || line.opensParagraph ? { start, end } : undefined;
    if (!line.opensParagraph || line.end === this.tokens.count || !shapes.is(start, CAPITAL)) return undefined;
    // "Course by Problem:" is a title, and "He takes these:" is none.
    const isTitle =
      shapes.is(end, COLON) &&
      shapes.is(end - 1, CAPITAL) &&
      !shapes.is(start, FUNCTION_WORD) &&
      !shapes.is(end - 1, FUNCTION_WORD);
    let isShouted = this.tokens.end[end - 1] - this.tokens.start[start] > 5;
    for (let i = start; i < end; i++) {
      const isLink = this.shapes.valueIn(HEADING_WORDS, i) === LINK;
      if (!isLink && (!shapes.is(i, WORD | DASH) || (shapes.is(i, FUNCTION_WORD) && !isTitle))) return undefined;
      if (shapes.is(i, WORD) && !shapes.isUpperCase(i)) isShouted = false;
    }
    return isShouted || shapes.is(end, COLON) ? { start, end } : undefined;
  }
}

/**
 * The titled parts of a note or structured abstract, in order. Each runs from its heading to the last token before
 * the next. `heading` is as written, without its colon. Text before the first heading is in no section.
 */
export function findSections(tokens: Tokens): Section[] {
  const { text, start, end, count } = tokens;
  const headings = new HeadingFinder(tokens).find();
  const sections: Section[] = [];
  for (const [i, heading] of headings.entries()) {
    sections.push({
      start: start[heading.start],
      end: end[(headings[i + 1]?.start ?? count) - 1],
      heading: text.slice(start[heading.start], end[heading.end - 1]),
    });
  }
  return sections;
}
