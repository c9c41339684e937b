import { Fault } from "../faults.js";
import type { CandidateStatus, MetaMapCandidate } from "../records.js";

/** `[number.] score [flag] [CUI:]`. Versions with flags keep a column for them. */
const FRONT = /^ {0,4}(?:\d+\. +)?(\d+) (?:([NEP ]) (?=\S))?(?:([A-Z]{1,3}\d{6,}):)?/;
const TYPE_SEPARATOR = /,(?! )/;
const STATUS_OF_FLAG: Readonly<Record<string, CandidateStatus>> = { E: "excluded", P: "pruned" };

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

/** The candidate on a line of the human-readable form, or `undefined` if the line does not start with a score. */
export function humanCandidate(line: string): MetaMapCandidate | undefined {
  const front = FRONT.exec(line);
  if (!front) return undefined;
  const text = line.trimEnd();
  const typesStart = text.lastIndexOf(" [");
  if (typesStart < front[0].length || !text.endsWith("]")) {
    throw new Fault("The candidate is cut short: it does not end with [semantic types].");
  }
  const flag: string | undefined = front[2];
  const types = text.slice(typesStart + 2, -1);
  const candidate: MetaMapCandidate = {
    score: Number(front[1]),
    cui: front[3],
    matched: "",
    preferred: "",
    semanticTypes: types.includes(",") ? types.split(TYPE_SEPARATOR) : [types],
    status: flag === undefined ? undefined : (STATUS_OF_FLAG[flag] ?? "kept"),
    negated: flag === undefined ? undefined : flag === "N",
  };
  const names = withoutSources(text.slice(front[0].length, typesStart), candidate);
  const start = preferredStart(names);
  candidate.matched = start < 0 ? names : names.slice(0, start - 1);
  candidate.preferred = start < 0 ? names : withoutSources(names.slice(start + 1, -1), candidate);
  return candidate;
}
