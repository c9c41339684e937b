import type { TextInput } from "@cuikit/text";
import { type BadRecordHandler, readXml, textOf, type XmlElement } from "@cuikit/text/parse";
import { convertEach, wholeNumber } from "../faults.js";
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

function child({ content }: XmlElement, name: string): XmlElement | undefined {
  const old = OLD_NAMES.get(name) ?? name;
  for (const node of content) if (typeof node !== "string" && (node.name === name || node.name === old)) return node;
  return undefined;
}

/** The items of every list with this name. */
function children({ content }: XmlElement, name: string): XmlElement[] | undefined {
  const old = OLD_NAMES.get(name) ?? name;
  let items: XmlElement[] | undefined;
  for (const list of content) {
    if (typeof list === "string" || (list.name !== name && list.name !== old)) continue;
    items ??= [];
    for (const item of list.content) if (typeof item !== "string") items.push(item);
  }
  return items;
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
export async function* readXmlRecords(
  input: TextInput,
  onBad: BadRecordHandler | undefined,
  brief: boolean,
): AsyncGenerator<AnalysisRecord[]> {
  const options = { records: ["MMO"], roots: ["MMOs"], skip: brief ? DETAIL : [], mixed: false, banner: true, onBad };
  for await (const elements of readXml(input, options)) {
    yield* convertEach(elements, (element) => reader.record(element), input.name, onBad);
  }
}
