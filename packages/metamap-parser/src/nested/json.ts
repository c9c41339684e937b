import type { TextInput } from "@cuikit/text";
import { type BadRecordHandler, type JsonItem, parseJson, splitJsonArrays } from "@cuikit/text/parse";
import { isBanner } from "../banner.js";
import { convertEach } from "../faults.js";
import type { AnalysisRecord } from "../records.js";
import { AnalysisReader } from "./analysis.js";
import { asObject, jsonTree } from "./json-tree.js";

const reader = new AnalysisReader(jsonTree);

/** On standard output, MetaMap prints the second half of its banner after the array's opening bracket. */
function withoutBanner(item: JsonItem): JsonItem {
  const brace = item.text.indexOf("{");
  const start = brace < 0 ? item.text.length : brace;
  const lines = item.text.slice(0, start).split("\n");
  return lines.every(isBanner) ? { text: item.text.slice(start), line: item.line + lines.length - 1 } : item;
}

export async function* readJsonRecords(input: TextInput, onBad?: BadRecordHandler): AsyncGenerator<AnalysisRecord[]> {
  const file = input.name;
  const record = ({ text, line }: JsonItem): AnalysisRecord =>
    reader.record(asObject(asObject(parseJson(text, { file, line }), "An item of AllDocuments").Document, "Document"));
  for await (const items of splitJsonArrays(input, { keys: ["AllDocuments"], banner: true })) {
    const documents = items.map(withoutBanner).filter(({ text }) => text !== "");
    yield* convertEach(documents, record, file, onBad);
  }
}
