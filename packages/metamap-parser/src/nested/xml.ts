import type { TextInput } from "@cuikit/text";
import { type BadRecordHandler, convertXml, textOf, type XmlElement } from "@cuikit/text/parse";
import { guarded, wholeNumber } from "../faults.js";
import type { AnalysisRecord } from "../records.js";
import { AnalysisReader, type Tree } from "./analysis.js";

/** The names in DTD versions 1 to 4, by the names that replaced them. */
const OLD_NAMES = new Map(
  Object.entries({
    CmdLine: "Args",
    UttSection: "Location",
    UttNum: "SeqNo",
    UttText: "UText",
    UttStartPos: "UStartPos",
    UttLength: "USpanLen",
    PhraseText: "PText",
    PhraseStartPos: "PStartPos",
    PhraseLength: "PSpanLen",
    SyntaxUnits: "Tags",
    SyntaxType: "Type",
    LexCat: "POS",
    MappingScore: "MapNegScore",
    MappingCandidates: "Candidates",
    CandidateScore: "NegScore",
    CandidateCUI: "UMLSCUI",
    CandidateMatched: "UMLSConcept",
    CandidatePreferred: "UMLSPreferred",
    SemTypes: "STs",
    ConceptPIs: "Spans",
    Length: "SpanLen",
    TextMatchStart: "TWMatchPosS",
    TextMatchEnd: "TWMatchPosE",
    ConcMatchStart: "CWMatchPosS",
    ConcMatchEnd: "CWMatchPosE",
    LexVariation: "Variation",
  }),
);

/** The first child with a name. Old names are tried only where it has none, so that new files do not pay for them. */
function child(parent: XmlElement, name: string, orOld = true): XmlElement | undefined {
  for (const node of parent.content) if (typeof node !== "string" && node.name === name) return node;
  const old = orOld ? OLD_NAMES.get(name) : undefined;
  return old === undefined ? undefined : child(parent, old, false);
}

/** The items of every list with this name. */
function children(parent: XmlElement, name: string, orOld = true): XmlElement[] | undefined {
  let items: XmlElement[] | undefined;
  for (const list of parent.content) {
    if (typeof list === "string" || list.name !== name) continue;
    // Text beside elements is left out, so a list that starts with an element holds nothing else.
    const own = list.content.length > 0 && typeof list.content[0] !== "string" ? (list.content as XmlElement[]) : [];
    if (items === undefined) items = own;
    else for (const item of own) items.push(item);
  }
  const old = orOld && !items ? OLD_NAMES.get(name) : undefined;
  return old === undefined ? items : children(parent, old, false);
}

function text(node: XmlElement, name: string): string | undefined {
  const found = child(node, name);
  return found && textOf(found);
}

const reader = new AnalysisReader<XmlElement>({
  text,
  child,
  children,
  texts: (node, name) => children(node, name)?.map(textOf),
  optionValue: (option) => text(option, "OptValue"),
  line: (node) => node.line,
  counts(phrase) {
    const attributes = child(phrase, "Candidates")?.attributes;
    if (attributes?.Remaining === undefined) return undefined;
    const count = (name: string): number => wholeNumber(attributes[name] ?? "", name);
    const [total, excluded, pruned, remaining] = ["Total", "Excluded", "Pruned", "Remaining"].map(count);
    return { total, excluded, pruned, remaining };
  },
} satisfies Tree<XmlElement>);

/** Elements that the common document has no use for. */
const DETAIL = [
  "CmdLine",
  "Args",
  "Status",
  "Phrase/Candidates",
  "Sources",
  "MatchMaps",
  "Tokens",
  "LexMatch",
  "IsHead",
  "IsOverMatch",
];

/** @param brief - Leaves out what the common document does not need, which is quicker. */
export function readXmlRecords(
  input: TextInput,
  onBad: BadRecordHandler | undefined,
  brief: boolean,
): AsyncGenerator<AnalysisRecord[]> {
  const options = { records: ["MMO"], roots: ["MMOs"], skip: brief ? DETAIL : [], mixed: false, banner: true, onBad };
  const record = (element: XmlElement): AnalysisRecord => reader.record(element);
  return convertXml(input, options, guarded(record, input.name, onBad));
}
