import { withCapacity } from "@cuikit/vectors";
import type { Span } from "../../model/document.js";
import type { Tokens } from "../tokens.js";

/** Reused from text to text, since allocating typed arrays costs more than filling them. */
let reach = new Int32Array(1024);
let flags = new Int32Array(1024);

/** Which tokens lie in mentions, and the flags given to each token so far. Only the newest one is valid. */
export class Marks {
  constructor(
    private readonly tokens: Tokens,
    private readonly spans: readonly Span[],
  ) {
    const { count, end } = tokens;
    reach = withCapacity(reach, count);
    flags = withCapacity(flags, count).fill(0, 0, count);
    // `reach[i]` is the furthest end of the mentions that start in token `i` or before it.
    for (let i = 0, next = 0, furthest = 0; i < count; i++) {
      for (; next < spans.length && spans[next].start < end[i]; next++) furthest = Math.max(furthest, spans[next].end);
      reach[i] = furthest;
    }
  }

  isMention(i: number): boolean {
    return reach[i] > this.tokens.start[i];
  }

  /** Whether one mention holds the tokens from `start` up to `end`, and more. */
  isInsideMention(start: number, end: number): boolean {
    const offset = this.tokens.end[end - 1];
    return reach[start] > offset || (start > 0 && reach[start - 1] >= offset);
  }

  add(i: number, flag: number): void {
    flags[i] |= flag;
  }

  /** Gives each mention the flags of its first token. */
  copyTo(result: Uint8Array): void {
    const { count, end } = this.tokens;
    for (let span = 0, i = 0; span < result.length; span++) {
      while (i < count && end[i] <= this.spans[span].start) i++;
      if (i < count) result[span] = flags[i];
    }
  }
}
