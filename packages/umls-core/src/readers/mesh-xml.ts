import { CuikitError, type TextInput } from "@cuikit/text";
import { child, children, childText, descendants, readXml, textOf, type XmlElement } from "@cuikit/text/parse";
import type { VocabularyRecord } from "../records.js";
import { MESH, MeshTree, meshSource } from "./mesh.js";

/** The elements of each kind of record, and the UMLS's types for its heading, its concepts' names and its other terms. */
const DESCRIPTOR = { id: "DescriptorUI", name: "DescriptorName", heading: "MH", conceptName: "PEP", entry: "ET" };
const SUPPLEMENT = {
  id: "SupplementalRecordUI",
  name: "SupplementalRecordName",
  heading: "NM",
  conceptName: "PCE",
  entry: "CE",
};

/** By SCRClass: chemicals, protocols, diseases, organisms, population groups, anatomy. */
const SUPPLEMENT_GROUPS = ["CHEM", "PROC", "DISO", "LIVB", "LIVB", "ANAT"];

const XML = {
  roots: ["DescriptorRecordSet", "SupplementalRecordSet"],
  records: ["DescriptorRecord", "SupplementalRecord"],
  skip: [
    "AllowableQualifiersList",
    "EntryCombinationList",
    "ThesaurusIDlist",
    "ConceptRelationList",
    "SourceList",
    "DateCreated",
  ],
};

const oneLine = (text = ""): string => text.replace(/\s+/g, " ").trim();
const textsOf = (element: XmlElement | undefined, name: string): string[] =>
  descendants(element, name).map((each) => textOf(each).trim());

function* termRecords(
  record: XmlElement,
  id: string,
  name: string,
  kind: typeof DESCRIPTOR,
): Generator<VocabularyRecord> {
  yield { kind: "term", id, text: name, source: MESH, type: kind.heading, preference: 1 };
  for (const term of descendants(child(record, "ConceptList"), "Term")) {
    const text = oneLine(childText(term, "String"));
    const { IsPermutedTermYN, ConceptPreferredTermYN } = term.attributes;
    const type = IsPermutedTermYN === "Y" ? "PM" : ConceptPreferredTermYN === "Y" ? kind.conceptName : kind.entry;
    if (text !== "" && text !== name) yield { kind: "term", id, text, source: MESH, type };
  }
}

function* relationRecords(record: XmlElement, id: string): Generator<VocabularyRecord> {
  for (const [list, type, attribute] of [
    ["HeadingMappedToList", "RB", "mapped_from"],
    ["SeeRelatedList", "RO", undefined],
    ["PharmacologicalActionList", "RO", "pharmacological_action_of"],
  ] as const) {
    for (const target of textsOf(child(record, list), "DescriptorUI")) {
      // A star marks the main heading.
      yield { kind: "relation", id, concept: target.replace("*", ""), type, attribute, source: MESH };
    }
  }
}

function* recordsOf(record: XmlElement, tree: MeshTree, file: string): Generator<VocabularyRecord> {
  const kind = record.name === "DescriptorRecord" ? DESCRIPTOR : SUPPLEMENT;
  const code = childText(record, kind.id);
  const name = oneLine(childText(record, kind.name, "String"));
  if (!code || !name) {
    const details = { file, line: record.line, fix: "Download the file again." };
    throw new CuikitError("BAD_RECORD", `The record has no ${code ? kind.name : kind.id}.`, details);
  }
  const concepts = children(child(record, "ConceptList"), "Concept");
  const preferred = concepts.find(({ attributes }) => attributes.PreferredConceptYN === "Y") ?? concepts[0];
  // Only older years state CUIs and semantic types.
  const id = childText(preferred, "ConceptUMLSUI") || code;
  yield* termRecords(record, id, name, kind);
  yield { kind: "code", id, code: `${MESH}:${code}`, claim: "owned" };
  const text = oneLine(childText(preferred, "ScopeNote") || childText(record, "Note"));
  if (text) yield { kind: "definition", id, text, source: MESH };
  for (const type of textsOf(child(preferred, "SemanticTypeList"), "SemanticTypeUI"))
    yield { kind: "semanticType", id, type };
  yield* tree.add(id, textsOf(child(record, "TreeNumberList"), "TreeNumber"));
  const group = kind === SUPPLEMENT && SUPPLEMENT_GROUPS[Number(record.attributes.SCRClass ?? 1) - 1];
  if (group) yield { kind: "semanticGroup", id, group };
  yield* relationRecords(record, id);
}

/** MeSH descriptors or supplementary records in the NLM's XML. Each record is one concept. */
export async function* readMeshXml(input: TextInput, version?: string): AsyncGenerator<VocabularyRecord[]> {
  yield [meshSource(version)];
  const tree = new MeshTree();
  for await (const batch of readXml(input, XML))
    yield batch.flatMap((record) => [...recordsOf(record, tree, input.name)]);
  yield tree.links();
}
