// Rebuilds a BioC document's text from its passages, and finds each annotation in it.
import { isRange, offsetConverter, type Span } from "@cuikit/text";
import { appended } from "@cuikit/text/parse";
import { badRecord } from "../reading.js";
import { countBefore } from "../records/spans.js";
import type { Annotation, Passage } from "./bioc-model.js";
import { agrees, misplaced } from "./gold.js";

/** The widest gap between passages that is filled with spaces. After a wider one, offsets are moved up. */
const MAX_GAP = 1000;
/** What offsets count. BioC asks for bytes, but tools use all three. */
const UNITS = ["code points", "bytes", "indexes"] as const;

type Unit = (typeof UNITS)[number];

/** The string index at each byte of a text's UTF-8. */
function byteIndexes(text: string): number[] {
  const indexes: number[] = [];
  let index = 0;
  for (const byte of new TextEncoder().encode(text)) {
    indexes.push(index);
    const continues = (byte & 0xc0) === 0x80;
    if (!continues) index += byte >= 0xf0 ? 2 : 1;
  }
  return indexes;
}

/** The text of a passage or sentence. The file says that it is at `start`; in the document's text it is at `index`. */
export class Stretch {
  private readonly converter;
  private bytes: number[] | undefined;

  constructor(
    readonly start: number,
    readonly index: number,
    readonly text: string,
  ) {
    this.converter = offsetConverter(text);
  }

  get end(): number {
    return this.start + (this.converter?.toCodePoints(this.text.length) ?? this.text.length);
  }

  indexOf(offset: number, unit: Unit): number {
    const distance = offset - this.start;
    if (unit === "code points" && this.converter) return this.index + this.converter.toIndex(distance);
    if (unit !== "bytes") return this.index + distance;
    this.bytes ??= byteIndexes(this.text);
    return this.index + (this.bytes[distance] ?? this.text.length + distance - this.bytes.length);
  }
}

export function layOut(passages: readonly Passage[]): { text: string; stretches: Map<Passage, Stretch> } {
  let text = "";
  let end = 0;
  const stretches = new Map<Passage, Stretch>();
  for (const passage of passages) {
    for (const part of passage.text ? [passage] : passage.sentences) {
      if (!part.text) continue;
      if (!Number.isInteger(part.offset)) throw badRecord("A passage has no offset.", "Give each its offset.");
      const gap = part.offset - end;
      text += " ".repeat(gap >= 0 && gap <= MAX_GAP ? gap : Math.min(1, text.length));
      const stretch = new Stretch(part.offset, text.length, part.text);
      stretches.set(part, stretch);
      text += part.text;
      end = stretch.end;
    }
  }
  return { text, stretches };
}

/** The pieces at `locations`, unless one lies outside the text. */
function piecesAt(locations: Annotation["locations"], unit: Unit, within: readonly Stretch[], limit: number) {
  let pieces: Span[] | undefined;
  for (const { offset, length } of locations) {
    const stretch = within[within.length === 1 ? 0 : Math.max(0, countBefore(within, offset + 1) - 1)];
    const start = stretch.indexOf(offset, unit);
    const end = stretch.indexOf(offset + length, unit);
    if (!isRange(start, end, limit)) return;
    pieces = appended(pieces, { start, end });
  }
  return pieces;
}

/** An annotation's pieces, in the first unit that makes them hold its text. */
export function locate({ locations, text: quoted }: Annotation, text: string, within: readonly Stretch[]): Span[] {
  for (let i = 0; i < UNITS.length && within.length > 0; i++) {
    const pieces = piecesAt(locations, UNITS[i], within, text.length);
    if (pieces && (!quoted || agrees(text, pieces, quoted))) return pieces;
  }
  throw misplaced();
}
