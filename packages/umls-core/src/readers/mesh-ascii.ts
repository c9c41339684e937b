import { CuikitError, type TextInput } from "@cuikit/text";
import type { VocabularyRecord } from "../records.js";
import { MESH, MeshTree, meshSource } from "./mesh.js";
import { readStanzas, type Stanza } from "./stanzas.js";

function* recordsOf(record: Stanza, tree: MeshTree, file: string): Generator<VocabularyRecord> {
  const id = record.first("UI");
  const name = record.first("MH") ?? record.first("NM");
  if (!id || !name) {
    const details = { file, line: record.line, fix: "Check that the file is complete." };
    throw new CuikitError("BAD_RECORD", `The record has no ${name ? "UI" : "MH or NM"} line.`, details);
  }
  const [heading, entry] = record.first("MH") ? ["MH", "ET"] : ["NM", "CE"];
  yield { kind: "term", id, text: name, source: MESH, type: heading, preference: 1 };
  for (const line of ["PRINT ENTRY", "ENTRY", "SY"].flatMap((key) => record.all(key))) {
    const text = line.split("|", 1)[0].trim();
    if (text) yield { kind: "term", id, text, source: MESH, type: entry };
  }
  yield { kind: "code", id, code: `${MESH}:${id}`, claim: "owned" };
  const text = record.first("MS") ?? record.first("NO");
  if (text) yield { kind: "definition", id, text, source: MESH };
  for (const type of record.all("ST")) yield { kind: "semanticType", id, type };
  yield* tree.add(id, record.all("MN"));
}

/** MeSH in the NLM's ASCII format, as `d2013.bin`. */
export async function* readMeshAscii(input: TextInput, version?: string): AsyncGenerator<VocabularyRecord[]> {
  yield [meshSource(version)];
  const tree = new MeshTree();
  for await (const batch of readStanzas(input, { heading: /^\*NEWRECORD$/, separator: "=" })) {
    yield batch.flatMap((record) => (record.heading ? [...recordsOf(record, tree, input.name)] : []));
  }
  yield tree.links();
}
