import type { Span } from "../../model/document.js";
import type { Tokens } from "../tokens.js";

/** A mention's place, with its concept's semantic types if they are known. */
export interface TypedSpan extends Span {
  readonly semanticTypes?: readonly string[];
  /** Whether the span holds more than its concept's term, as "no fever" does. A trigger at its start then counts. */
  readonly isLoose?: boolean;
}

const LONGEST_MENTION = 10;

/** The mentions as seen from tokens, and the flags given to them. Looking near the last token costs least. */
export class Marks {
  /** `reach[n]` is the furthest end among the first `n` mentions. */
  private readonly reach = [0];
  private readonly starts: number[] = [];
  private cursor = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly spans: readonly TypedSpan[],
    private readonly flags: Uint8Array,
  ) {
    for (let i = 0; i < spans.length; i++) {
      this.starts.push(spans[i].start);
      this.reach.push(Math.max(this.reach[i], spans[i].end));
    }
  }

  /** How many mentions start in token `i` or before it. */
  private startedBy(i: number): number {
    if (i < 0) return 0;
    const { starts } = this;
    const offset = this.tokens.end[i];
    let { cursor } = this;
    while (cursor < starts.length && starts[cursor] < offset) cursor++;
    while (cursor > 0 && starts[cursor - 1] >= offset) cursor--;
    this.cursor = cursor;
    return cursor;
  }

  isMention(i: number): boolean {
    return this.reach[this.startedBy(i)] > this.tokens.start[i];
  }

  /** The semantic types of the last mention to start by token `i`, if it holds that token. */
  typesAt(i: number): readonly string[] {
    const span = this.spans[this.startedBy(i) - 1];
    return (span?.end > this.tokens.start[i] && span.semanticTypes) || [];
  }

  /** Whether a loose span begins at token `i`. */
  opensLoosely(i: number): boolean {
    const span = this.spans[this.startedBy(i) - 1];
    return span?.isLoose === true && span.start >= this.tokens.start[i];
  }

  /** Whether token `i` is part of a mention that began before it. */
  goesOnAt(i: number): boolean {
    return this.reach[this.startedBy(i - 1)] > this.tokens.start[i];
  }

  /** Where the mention that holds token `i` begins. A long one is followed back only so far. */
  firstTokenOf(i: number): number {
    let first = i;
    while (first > 0 && first > i - LONGEST_MENTION && this.goesOnAt(first)) first--;
    return first;
  }

  /** Whether one mention holds the tokens from `start` up to `end`, and more. */
  isInsideMention(start: number, end: number): boolean {
    const offset = this.tokens.end[end - 1];
    const reach = this.reach[this.startedBy(start)];
    return reach > offset || (reach === offset && this.reach[this.startedBy(start - 1)] === offset);
  }

  /** Flags the mentions that start in token `i`. */
  add(i: number, flag: number): void {
    for (let span = this.startedBy(i - 1), end = this.startedBy(i); span < end; span++) this.flags[span] |= flag;
  }
}
