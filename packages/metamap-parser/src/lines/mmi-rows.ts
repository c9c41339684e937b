/**
 * The fields of one row of fielded output. Names and triggers may hold the separators, so nothing is split blindly.
 * Patterns do the scanning, since they pass over characters several times faster than a loop does.
 */

import { appended, parts } from "@cuikit/text/parse";
import { Fault, wholeNumber } from "../faults.js";
import type { MetaMapAbbreviation, MmiConcept, Trigger } from "../records.js";
import { position, positionsIn } from "./mmi-positions.js";

/** From the row's type to the opening of its triggers. */
const FRONT = /MMI?\|(-?\d+(?:[.,]\d+)?)\|(.*?)\|([A-Za-z]{1,3}\d+)\|\[([^\]|]*)\]\|\[?/y;
/** A string may hold quotes, so each runs to the first place at which what has to follow it does. */
const MATCHED = /"([^"]*(?:"(?!-[^"|-]*-\d+-")[^"]*){0,1000})"-([^"|-]*)-(\d+)-/;
const TEXT = /"([^"]*(?:"[^"]*){0,1000}?)"(?:-([a-z]*|[^"|]{0,16})-([01])|-(\w{1,16}))?(?=,"|\]?\|)/;
const TRIGGER = new RegExp(MATCHED.source + TEXT.source, "y");
/** The usual trigger, of which it takes only the text and the flag of negation. */
const BRIEF_TRIGGER = /"[^"]*"-[^"|-]*-\d+-"([^"]*)"-[a-z]*-([01])(?=,"|\]?\|)/y;
/** Sections, positions and tree codes. Empty fields may follow. */
const BACK = /\|([^|]*)\|([^|]*)\|([^|]*)(?:\|+\s*)?$/y;
/** An `MM` row has no tree codes, and `|` may part its positions. */
const OLD_BACK = /\|([^|]*)\|(.*)/y;

/** Most rows have one type, one trigger and one position. This takes from them what the common document needs. */
const USUAL_ROW =
  /MMI\|(\d+\.\d\d)\|([^|]*)\|(C\d+)\|\[([a-z]+)\]\|(\[?)"[^"]*"-[^"|-]*-\d+-"([^"]*)"-[a-z]*-([01])(\]?)\|[^|]*\|([\d/:]+)\|[^|]*$/y;

/** A score, which may have a decimal comma. One of two decimals, the usual kind, is read without `Number`. */
function scoreOf(text: string): number {
  const point = text.length - 3;
  if (point > 12 || text[point] !== "." || text[0] === "-") return Number(text.replace(",", "."));
  return (wholeNumber(text, "A score", 0, point) * 100 + wholeNumber(text, "A score", point + 1)) / 100;
}

/** Reads one row from left to right. */
class Row {
  constructor(
    private readonly line: string,
    private at: number,
  ) {}

  /** Passes over what the pattern matches here, if it does. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.line);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  triggers(brief: boolean): Trigger[] {
    const { line } = this;
    const isBracketed = line[this.at - 1] === "[";
    let triggers: Trigger[] | undefined;
    while (line[this.at] === '"') {
      triggers = appended(triggers, (brief && this.briefTrigger()) || this.trigger());
      if (line[this.at] === ",") this.at++;
    }
    if ((isBracketed && line[this.at++] !== "]") || line[this.at] !== "|") {
      throw new Fault("The row's triggers are cut short or not in quotes.");
    }
    return triggers ?? [];
  }

  back(pattern: RegExp): RegExpExecArray {
    const found = this.take(pattern);
    if (found) return found;
    if (this.line.slice(this.at).split("|", 5).length > 4) throw new Fault("The row has more than ten fields.");
    throw new Fault("The row is cut short: fields are missing after its triggers.");
  }

  private trigger(): Trigger {
    const found = this.take(TRIGGER);
    if (!found) throw new Fault('A trigger is cut short, or is not "string"-section-number-"text".');
    return {
      matched: found[1],
      section: found[2],
      utterance: wholeNumber(found[3], "A trigger's number"),
      text: found[4],
      partOfSpeech: found[5] || found[7],
      negated: found[6] === undefined ? undefined : found[6] === "1",
    };
  }

  private briefTrigger(): Trigger | undefined {
    const found = this.take(BRIEF_TRIGGER);
    if (!found) return undefined;
    return briefTrigger(found[1], found[2]);
  }
}

function briefTrigger(text: string, flag: string): Trigger {
  return { matched: "", section: "", utterance: 0, text, partOfSpeech: undefined, negated: flag === "1" };
}

const NO_SECTIONS: string[] = [];

function usualRow(line: string, at: number): MmiConcept | undefined {
  USUAL_ROW.lastIndex = at;
  const found = USUAL_ROW.exec(line);
  if (!found || found[5].length !== found[8].length) return undefined;
  // Nested literals are slower to make than one after the other.
  const mention = [position(found[9])];
  const mentions = [mention];
  return {
    score: scoreOf(found[1]),
    preferred: found[2],
    cui: found[3],
    semanticTypes: [found[4]],
    triggers: [briefTrigger(found[6], found[7])],
    sections: NO_SECTIONS,
    positions: [mentions],
    treeCodes: undefined,
  };
}

/**
 * An `MMI` or `MM` row whose type starts at `at`.
 *
 * @param brief - Leaves out what the common document does not need, which is quicker.
 */
export function conceptRow(line: string, at: number, brief: boolean): MmiConcept {
  const usual = brief && usualRow(line, at);
  if (usual) return usual;
  const row = new Row(line, at);
  const front = row.take(FRONT);
  if (!front) throw new Fault("The row does not go on with a score, a name, a CUI and [semantic types].");
  const triggers = row.triggers(brief);
  const isOld = line[at + 2] === "|";
  const back = row.back(isOld ? OLD_BACK : BACK);
  const places = isOld ? parts(back[2].trimEnd(), "|").filter(Boolean).join(";") : back[2];
  // Without positions, only their sections and numbers tell triggers apart.
  if (brief && places === "") return conceptRow(line, at, false);
  const types = front[4];
  return {
    score: scoreOf(front[1]),
    preferred: front[2],
    cui: front[3],
    semanticTypes: parts(types, types.includes(" ") ? ", " : ","),
    triggers,
    sections: brief ? NO_SECTIONS : parts(back[1], ";"),
    positions: positionsIn(places, triggers),
    treeCodes: isOld || brief ? undefined : parts(back[3].trimEnd(), ";"),
  };
}

/** An `AA` or `UA` row whose type starts at `at`. */
export function abbreviationRow(line: string, at: number): MetaMapAbbreviation {
  const fields = line.slice(at).trimEnd().split("|");
  if (fields.length < 7 || fields.slice(8).join("") !== "") {
    throw new Fault("An abbreviation's row does not have eight or nine fields.");
  }
  const [shortTokens, shortLength, longTokens, longLength] = fields
    .slice(3, 7)
    .map((field) => wholeNumber(field, "An abbreviation's count"));
  return {
    short: fields[1],
    long: fields[2],
    shortTokens,
    shortLength,
    longTokens,
    longLength,
    position: fields[7] ? position(fields[7]) : undefined,
    userDefined: fields[0] === "UA",
  };
}
