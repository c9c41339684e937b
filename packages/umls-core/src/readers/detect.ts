import { CuikitError, peek, type TextInput } from "@cuikit/text";
import type { RecordBatches, VocabularyRecord, VocabularySource } from "../records.js";
import { readMeshAscii } from "./mesh-ascii.js";
import { readMeshXml } from "./mesh-xml.js";
import { readObo } from "./obo.js";
import { rrfSource, type VocabularyFilter } from "./rrf.js";
import { readVocabularyTable } from "./table.js";

function batchesFor(input: TextInput, head: string, filter: VocabularyFilter): RecordBatches {
  const fileName = input.name.split(/[\\/]/).at(-1) ?? "";
  const year = /(?:19|20)\d\d/.exec(fileName)?.[0];
  const start = head.trimStart();
  if (start.startsWith("<")) return readMeshXml(input, year);
  if (/^\*NEWRECORD/m.test(head)) return readMeshAscii(input, year);
  if (/^(format-version:|\[Term\])/im.test(head)) return readObo(input);
  if (/^\w+\|[A-Z]{3}\|([^|\n]*\|){15}/.test(start)) {
    return rrfSource(input.name, (file) => (file === "MRCONSO" ? input : undefined), filter).records();
  }
  if (/^(C\d{7}\||[{[])/.test(start)) {
    const fix =
      "Give a UMLS folder or its MRCONSO.RRF, MeSH XML, an OBO file, or a table with the columns id and term.";
    throw new CuikitError("UNKNOWN_FORMAT", "The file is not a vocabulary in a known format.", {
      file: input.name,
      fix,
    });
  }
  return readVocabularyTable(input, { name: fileName.split(".")[0].toUpperCase() || "TABLE" });
}

/** A vocabulary in one text: MeSH XML or ASCII, OBO, MRCONSO or a table, told apart by content. It is read once. */
export function textSource(input: TextInput, filter: VocabularyFilter = {}): VocabularySource {
  async function* records(): AsyncGenerator<readonly VocabularyRecord[]> {
    const peeked = await peek(input);
    yield* batchesFor(peeked.input, peeked.head, filter);
  }
  return { name: input.name, records };
}
