/** How far a trigger reaches. Every walk is bounded, so the work grows with the number of triggers alone. */
import type { Span } from "../../model/document.js";
import {
  BAR,
  CLOSE,
  COLON,
  COMMA,
  DASH,
  END_MARK,
  FUNCTION_WORD,
  NUMBER,
  OPEN,
  QUOTE,
  SEMICOLON,
  type Shapes,
  WORD,
} from "../shapes.js";
import { HISTORICAL, NEGATED, OTHER_PERSON } from "./flags.js";
import type { Marks } from "./marks.js";
import {
  AFFIRMING,
  AND,
  ARTICLE,
  CARRIER,
  LINKING,
  OF,
  OR,
  ORDERING,
  PATIENT,
  PREPOSITION,
  PRESENT,
  RELATIVE_PRONOUN,
  SCOPE_WORDS,
  STATE,
  TERMINATOR,
  VERB,
  VERSUS,
} from "./scope-words.js";
import { isDisorder } from "./semantic-types.js";

/** The most tokens in a scope, and in one item of a list. */
const LONGEST_SCOPE = 120;
const LONGEST_ITEM = 10;
/** The most content words, outside mentions, that a scope crosses within one item. */
const FORWARD_GAP = 4;
const BACKWARD_GAP = 2;
const CLAUSE_GAP = 6;

export class Scopes {
  constructor(
    private readonly shapes: Shapes,
    private readonly marks: Marks,
  ) {}

  /** The classes of token `i`. A word inside a longer mention has none. */
  kind(i: number): number {
    const kind = this.shapes.valueIn(SCOPE_WORDS, i);
    return kind !== 0 && this.marks.isInsideMention(i, i + 1) ? 0 : kind;
  }

  private isContent(i: number): boolean {
    return (this.shapes.at(i) & (WORD | FUNCTION_WORD)) === WORD && !this.marks.isMention(i);
  }

  /** Whether a noun phrase may begin at token `i`. */
  beginsObject(i: number, sentence: Span): boolean {
    if (i >= sentence.end) return false;
    if (this.kind(i) & ARTICLE || this.marks.isMention(i)) return true;
    return this.isContent(i) && !(this.kind(i) & (VERB | PREPOSITION | TERMINATOR | PRESENT));
  }

  /** Whether a mention begins at token `from`, or after words such as "a", "mild" and "any evidence of". */
  beginsMention(from: number, sentence: Span): boolean {
    for (let i = from; i < Math.min(sentence.end, from + LONGEST_ITEM); i++) {
      if (this.marks.isMention(i)) return true;
      if (!(this.kind(i) & (ARTICLE | AFFIRMING | CARRIER | OF | OR | AND))) break;
    }
    return false;
  }

  /** Whether the next mention, from token `from` on, is known to be something other than a disorder. */
  leadsToNoDisorder(from: number, sentence: Span): boolean {
    for (let i = from; i < Math.min(sentence.end, from + LONGEST_ITEM); i++) {
      const types = this.marks.typesAt(i);
      if (types.length > 0) return !isDisorder(types);
    }
    return false;
  }

  /** Flags the noun phrase, or list of them, that begins at token `from`. */
  forward(flag: number, from: number, limit: number, isSubject: boolean): void {
    const { shapes, marks } = this;
    const stops = TERMINATOR | VERB | RELATIVE_PRONOUN | (flag === HISTORICAL ? PRESENT : 0);
    const end = Math.min(limit, from + LONGEST_SCOPE);
    let gap = 0;
    let isSuspended = false;
    for (let i = from; i < end; i++) {
      const kind = this.kind(i);
      if (shapes.is(i, OPEN)) i = this.passBracket(isSuspended ? 0 : flag, i, end);
      else if (this.isMark(i, CLOSE | SEMICOLON) || (i > from && this.partsClauses(i, flag))) return;
      else if (kind & stops && (i > from || kind & VERB)) return;
      else if (kind & (AND | OR | VERSUS) || this.isMark(i, COMMA)) {
        if (!this.listGoesOn(flag, i, end, isSubject, isSuspended)) return;
        isSuspended &&= !shapes.is(i, COMMA);
        gap = 0;
      } else if (kind & PREPOSITION) isSuspended ||= i > from && this.beginsCircumstance(i);
      else if (this.isContent(i) && !(kind & CARRIER) && ++gap > FORWARD_GAP) return;
      if (!isSuspended) marks.add(i, flag);
    }
  }

  /** Flags the unbroken run of mentions at token `from`, and any that "or" adds to it. */
  adjacent(flag: number, from: number, limit: number): void {
    for (let i = from; i < Math.min(limit, from + LONGEST_ITEM); i++) {
      if (!this.marks.isMention(i) && !(this.kind(i) & (flag === HISTORICAL ? AND | OR : OR))) return;
      this.marks.add(i, flag);
    }
  }

  private isMark(i: number, shape: number): boolean {
    return this.shapes.is(i, shape) && !this.marks.isInsideMention(i, i + 1);
  }

  /** A colon, or the spaced dash of "likely pneumonia - ceftriaxone". Under a negation, such dashes mostly make a list. */
  private partsClauses(i: number, flag: number): boolean {
    const { shapes } = this;
    if (!this.isMark(i, COLON | DASH)) return false;
    if (shapes.is(i, COLON)) return true;
    return flag !== NEGATED && this.marks.isMention(i - 1) && !shapes.isJoined(i) && !shapes.isJoined(i + 1);
  }

  private beginsCircumstance(preposition: number): boolean {
    return !((this.kind(preposition - 1) | this.kind(preposition + 1)) & CARRIER) && !this.shapes.isJoined(preposition);
  }

  /** Flags what a bracket holds while it only renames or lists mentions, and returns the token that closes it. */
  private passBracket(flag: number, open: number, end: number): number {
    let isAside = false;
    let i = open;
    for (let depth = 0; i < end - 1; i++) {
      depth += Number(this.shapes.is(i, OPEN)) - Number(this.shapes.is(i, CLOSE));
      if (depth === 0) break;
      isAside ||=
        (this.isContent(i) && this.shapes.lengthOf(i) > 2) || (this.kind(i) & (TERMINATOR | VERB | PREPOSITION)) !== 0;
      if (!isAside) this.marks.add(i, flag);
    }
    return i;
  }

  /** Whether what follows the comma or conjunction at token `link` is another item, and not a new statement. */
  private listGoesOn(flag: number, link: number, end: number, isSubject: boolean, isSuspended: boolean): boolean {
    const { shapes } = this;
    if (this.kind(link) & (OR | VERSUS)) return true;
    if (shapes.is(link, COMMA) && this.beginsOrder(link + 1)) return false;
    if (this.leadsToOr(link, end)) return true;
    if (isSuspended && flag !== HISTORICAL) return false;
    if (this.kind(link + 1) & (PREPOSITION | PATIENT | (flag === NEGATED ? AFFIRMING : 0))) return false;
    const isComma = shapes.is(link, COMMA) || shapes.is(link - 1, COMMA);
    for (let i = link + 1; i < Math.min(end, link + LONGEST_ITEM); i++) {
      const kind = this.kind(i);
      if (kind & VERB || (kind & STATE && flag === NEGATED)) return (isSubject || flag === HISTORICAL) && !isComma;
      if (shapes.is(i, COMMA | SEMICOLON) || kind & (AND | TERMINATOR | RELATIVE_PRONOUN | PRESENT)) break;
    }
    return true;
  }

  /** "Take aspirin" is an instruction, and "take-down of a colostomy" is none. */
  private beginsOrder(i: number): boolean {
    return (this.kind(i) & ORDERING) !== 0 && !(this.shapes.is(i + 1, DASH) && this.shapes.isJoined(i + 1));
  }

  /** Whether the list that goes on at token `link` is closed by "or". */
  private leadsToOr(link: number, end: number): boolean {
    for (let i = link + 1, item = link; i < end && i < item + LONGEST_ITEM; i++) {
      const kind = this.kind(i);
      if (kind & OR) return this.shapes.is(i, WORD);
      if (kind & (VERB | TERMINATOR | RELATIVE_PRONOUN | PREPOSITION) || this.shapes.is(i, SEMICOLON)) return false;
      if (this.shapes.is(i, COMMA)) item = i;
    }
    return false;
  }

  /** Flags the rest of the clause whose subject is another person. */
  clause(from: number, limit: number): void {
    let hasMention = false;
    let gap = 0;
    for (let i = from; i < Math.min(limit, from + LONGEST_SCOPE); i++) {
      const kind = this.kind(i);
      if (kind & (TERMINATOR | PATIENT) || this.shapes.is(i, SEMICOLON)) return;
      if (
        kind & VERB &&
        hasMention &&
        !this.isMark(i - 1, COMMA) &&
        !(this.kind(i - 1) & (AND | RELATIVE_PRONOUN | VERB))
      )
        return;
      hasMention ||= this.marks.isMention(i);
      if (this.marks.isMention(i)) gap = 0;
      else if (this.isContent(i) && ++gap > CLAUSE_GAP) return;
      this.marks.add(i, OTHER_PERSON);
    }
  }

  /** Flags the subject, or label, of the trigger at token `trigger`. */
  backward(flag: number, trigger: number, limit: number): void {
    const { shapes } = this;
    const first = Math.max(limit, trigger - LONGEST_SCOPE);
    let end = trigger;
    let hasVerb = false;
    for (; end > first && this.links(end - 1, flag); end--) hasVerb ||= (this.kind(end - 1) & VERB) !== 0;
    const takesList = hasVerb || flag & (HISTORICAL | OTHER_PERSON);
    let start = end;
    for (let gap = 0, inList = false; start > first; start--) {
      const i = start - 1;
      const kind = this.kind(i);
      if (kind & (TERMINATOR | VERB | RELATIVE_PRONOUN)) break;
      if (this.isMark(i, CLOSE)) {
        // "Cough (+)" has its own answer.
        if (this.kind(i - 1) & (AFFIRMING | STATE | TERMINATOR) && shapes.is(i - 2, OPEN)) break;
        const open = this.openerOf(i, first);
        // "Breast cancer (HER2) negative" speaks of the bracket alone.
        if (!takesList && open < i && !this.renames(open)) {
          start = open;
          break;
        }
        start = open + 1;
      } else if (kind & (AND | OR)) {
        if (shapes.is(i, WORD) && (!takesList || shapes.is(i - 1, COMMA) || this.followsVerb(i, first))) break;
        inList = true;
        gap = 0;
      } else if (kind & PREPOSITION && !this.passesOn(i)) {
        if (!hasVerb) break;
        end = i;
      } else if (shapes.is(i, COMMA) ? !inList : shapes.is(i, SEMICOLON | COLON | OPEN | BAR)) {
        if (!this.marks.isInsideMention(i, i + 1)) break;
      } else if (this.isContent(i) && !(kind & CARRIER) && ++gap > (hasVerb ? BACKWARD_GAP : 0)) break;
    }
    for (let i = start; i < end; i++) {
      if (this.isMark(i, OPEN)) i = this.passBracket(flag, i, end);
      else this.marks.add(i, flag);
    }
  }

  /** Whether the bracket at token `open` is a reference, or starts with the initial of the mention before it. */
  private renames(open: number): boolean {
    const { text, start } = this.shapes.tokens;
    const first = this.marks.firstTokenOf(open - 1);
    return (
      this.shapes.is(open + 1, NUMBER) || text[start[first]]?.toLowerCase() === text[start[open + 1]].toLowerCase()
    );
  }

  /** The bracket that token `close` closes, or that token itself if there is none from `first` on. */
  private openerOf(close: number, first: number): number {
    for (let i = close, depth = 0; i >= first; i--) {
      depth += Number(this.shapes.is(i, CLOSE)) - Number(this.shapes.is(i, OPEN));
      if (depth === 0) return i;
    }
    return close;
  }

  private links(i: number, flag: number): boolean {
    if (this.shapes.is(i, COLON | DASH | END_MARK | QUOTE | OPEN | BAR) || this.kind(i) & LINKING) return true;
    return flag === HISTORICAL && (this.shapes.is(i, NUMBER) || this.isQuantity(i));
  }

  private isQuantity(i: number): boolean {
    return this.shapes.is(i, WORD) && !this.marks.isMention(i) && !(this.kind(i) & (VERB | TERMINATOR));
  }

  /** Whether the preposition at token `i` belongs to a phrase such as "screening for". */
  private passesOn(i: number): boolean {
    return (this.kind(i - 1) & (CARRIER | LINKING)) !== 0 && !(this.kind(i - 1) & VERB);
  }

  /** Whether a verb shortly before the conjunction at token `i` shows that it joins clauses. */
  private followsVerb(i: number, first: number): boolean {
    for (let at = i - 1; at >= Math.max(first, i - LONGEST_ITEM); at--) {
      if (this.kind(at) & (TERMINATOR | RELATIVE_PRONOUN)) return false;
      if (this.kind(at) & VERB) return true;
    }
    return false;
  }
}
