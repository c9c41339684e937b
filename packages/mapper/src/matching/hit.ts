import type { Span } from "@cuikit/text";
import type { Reading } from "./reading.js";

/** A reading of the words `from` up to `to`. */
export class Hit {
  /** For a short form, the hit of its long form. */
  definedBy: Hit | undefined = undefined;
  /** For a hit with a gap, its parts. */
  pieces: Span[] | undefined = undefined;
  /** For a hit whose last part lies after `to`, the end of that part in words. Else 0. */
  endsAt = 0;
  /** The word at which its first part starts, which may lie before `from`. */
  startsAt: number;
  /** Twice the number of words that count for its length. */
  weight: number;

  constructor(
    readonly from: number,
    readonly to: number,
    readonly reading: Reading,
  ) {
    this.startsAt = from;
    this.weight = 2 * (to - from);
  }

  inPieces(pieces: Span[], endsAt = 0): this {
    this.pieces = pieces;
    this.endsAt = endsAt;
    return this;
  }
}
