import { Fault, wholeNumber } from "../faults.js";
import type { MetaMapCandidate } from "../records.js";

/** `[number.] score [flag] [CUI:]`. Versions with flags keep a column for them. */
const FRONT = /^ {0,4}(?:\d+\. +)?(\d+) (?:([NEP ]) (?=\S))?(?:([A-Z]{1,3}\d{6,}):)?/;
/** The usual line, whose names hold no brackets or braces of any kind. One pattern then finds every field. */
const PLAIN = /^ {0,4}(\d{1,9}) ([NEP ]) ([A-Z]\d{7}):([^()[{]+) (?:\(([^()[{]*)\) )?\[([^[\]]*)\]$/;
const TYPE_SEPARATOR = /,(?! )/;

/** Where the parenthesis that ends `names` opens, or -1 if no preferred name stands there. */
function preferredStart(names: string): number {
  if (!names.endsWith(")")) return -1;
  for (let at = names.length - 1, depth = 0; at > 1; at--) {
    const code = names.charCodeAt(at);
    if (code === 0x29) depth++;
    else if (code === 0x28 && --depth === 0) return names[at - 1] === " " ? at : -1;
  }
  return -1;
}

/** Parts a name from the `{sources}` that `-G` puts after it. */
function withoutSources(name: string, candidate: MetaMapCandidate): string {
  const start = name.endsWith("}") ? name.lastIndexOf(" {") : -1;
  if (start < 0) return name;
  candidate.sources = name.slice(start + 2, -1).split(",");
  return name.slice(0, start);
}

const typesIn = (text: string): string[] => (text.includes(",") ? text.split(TYPE_SEPARATOR) : [text]);

function candidateOf(score: number, flag: string | undefined, cui: string, semanticTypes: string[]): MetaMapCandidate {
  const status = flag === undefined ? undefined : flag === "E" ? "excluded" : flag === "P" ? "pruned" : "kept";
  const negated = flag === undefined ? undefined : flag === "N";
  return { score, cui, matched: "", preferred: "", semanticTypes, status, negated };
}

function plainCandidate(found: RegExpExecArray): MetaMapCandidate {
  const candidate = candidateOf(wholeNumber(found[1], "A score"), found[2], found[3], typesIn(found[6]));
  candidate.matched = found[4];
  candidate.preferred = found[5] ?? found[4];
  return candidate;
}

/** The candidate on a line of the human-readable form, or `undefined` if the line does not start with a score. */
export function humanCandidate(line: string): MetaMapCandidate | undefined {
  const plain = PLAIN.exec(line);
  if (plain) return plainCandidate(plain);
  const front = FRONT.exec(line);
  if (!front) return undefined;
  const text = line.trimEnd();
  const typesStart = text.lastIndexOf(" [");
  if (typesStart < front[0].length || !text.endsWith("]")) {
    throw new Fault("The candidate is cut short: it does not end with [semantic types].");
  }
  const candidate = candidateOf(Number(front[1]), front[2], front[3], typesIn(text.slice(typesStart + 2, -1)));
  const names = withoutSources(text.slice(front[0].length, typesStart), candidate);
  const start = preferredStart(names);
  candidate.matched = start < 0 ? names : names.slice(0, start - 1);
  candidate.preferred = start < 0 ? names : withoutSources(names.slice(start + 1, -1), candidate);
  return candidate;
}
