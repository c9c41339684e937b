/** The positions of fielded output, in every form that MetaMap has printed them. */

import { appended } from "@cuikit/text/parse";
import { Fault } from "../faults.js";
import type { Position, Trigger } from "../records.js";

const MAX_NUMBER = 1e15;

/** The `start/length` or `start:length` that `text` has from `from` to `to`, if that is all that it has there. */
function plainPosition(text: string, from: number, to: number): Position | undefined {
  let start = -1;
  let value = -1;
  for (let at = from; at < to; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) value = value < 0 ? digit : value * 10 + digit;
    // The slash and the colon lie on either side of the digits.
    else if ((digit === -1 || digit === 10) && start < 0 && value >= 0) {
      start = value;
      value = -1;
    } else return undefined;
  }
  return start >= 0 && value >= 0 && start + value < MAX_NUMBER ? { start, length: value } : undefined;
}

export function position(text: string): Position {
  const found = plainPosition(text, 0, text.length);
  if (!found) throw new Fault("A position is not start/length or start:length, in whole numbers.");
  return found;
}

const pieces = (text: string): Position[] => text.split(",").map(position);

/**
 * `^` joins both the mentions of a trigger and the pieces of one. A span is a piece when it and the next fit
 * in the trigger's text together.
 */
function splitAtCarets(group: string, textLength: number): Position[][] {
  const mentions: Position[][] = [];
  let room = 0;
  for (const piece of group.split(/[,^]/)) {
    const span = position(piece);
    const last = mentions.at(-1);
    const isRepeat = last?.length === 1 && last[0].length === span.length && span.length * 2 + 1 < textLength;
    if (last && span.length <= room && !isRepeat) last.push(span);
    else {
      mentions.push([span]);
      room = textLength;
    }
    room -= span.length;
  }
  return mentions;
}

function mentionsAt(field: string, from: number, to: number, trigger?: Trigger): Position[][] {
  const plain = plainPosition(field, from, to);
  if (plain) {
    // Nested literals are slower to make than one after the other.
    const mention = [plain];
    return [mention];
  }
  const group = field.slice(from, to);
  if (group.startsWith("[") && group.endsWith("]")) return group.slice(1, -1).split("],[").map(pieces);
  return group.includes("^") ? splitAtCarets(group, trigger?.text.length ?? 0) : [pieces(group)];
}

/** The mentions of each trigger, from a field that has `;` between those of one and the next. */
export function positionsIn(field: string, triggers: readonly Trigger[]): Position[][][] {
  if (field === "") return [];
  let groups: Position[][][] | undefined;
  for (let from = 0; ; ) {
    const next = field.indexOf(";", from);
    groups = appended(groups, mentionsAt(field, from, next < 0 ? field.length : next, triggers[groups?.length ?? 0]));
    if (next < 0) return groups;
    from = next + 1;
  }
}
