import { type Instance, peek, readAll, type SourceDocument, type TextInput } from "@cuikit/text";
import { isJsonObject, splitJsonArrays } from "@cuikit/text/parse";
import { arrayWriter, type Format, plainWriter, type Reader, type ReadOptions } from "../format.js";
import { withChoices } from "../instances/choices.js";
import { convertRecords, filledLines, firstLine, isBlank, type Line } from "../reading.js";
import { documentFromRecord, joinedText, layoutOf } from "../records/document.js";
import { documentToJson, encodeDocument } from "../records/document-json.js";
import { parseRecord, stringifyRecord } from "../records/exact-json.js";
import { instanceFromRecord, instanceToRecord } from "../records/instance.js";

function reader<T>(
  split: (input: TextInput) => AsyncIterable<Line[]>,
  fromRecord: (record: unknown, options: ReadOptions) => T,
): Reader<T> {
  return (input, options = {}) => {
    const { idColumn, textColumns, choices } = options;
    let count = 0;
    return convertRecords(input.name, split(input), options, ({ text, line }) => {
      const id = String(++count);
      return fromRecord(parseRecord(text, { line }), { idColumn, textColumns, choices, id });
    });
  };
}

/** The elements of an array, records a line each, or one record over several lines. */
async function* jsonValues(source: TextInput): AsyncGenerator<Line[]> {
  const { head, input } = await peek(source, 4096, (seen) => /^\s*\S[^\n]*\n/.test(seen));
  if (head.trimStart().startsWith("[")) yield* splitJsonArrays(input);
  else if (isBlank(head) || /^\s*\{[ \t]*"/.test(head)) yield* filledLines(input);
  else yield [{ text: await readAll(input), line: 1 }];
}

function holdsInstances(head: string): boolean {
  try {
    const parsed: unknown = JSON.parse(firstLine(head));
    const record: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
    if (!isJsonObject(record) || "mentions" in record) return false;
    return "senses" in record || "sense" in record || ("term" in record && "start" in record);
  } catch {
    return /"senses?"\s*:/.test(head);
  }
}

/** The record with the fields that the options name as its `id` and `text`. */
function withNamedFields(record: unknown, options: ReadOptions): unknown {
  if (!isJsonObject(record) || (options.idColumn === undefined && !options.textColumns?.length)) return record;
  const { id = "id", text } = layoutOf(Object.keys(record), options);
  return { ...record, id: record[id], text: joinedText(record, text) };
}

function instanceOf(record: unknown, options: ReadOptions): Instance {
  const instance = instanceFromRecord(withNamedFields(record, options), options);
  return options.choices ? withChoices(instance, options.choices) : instance;
}

const instanceToJson = (instance: Instance): string => stringifyRecord(instanceToRecord(instance));

export const jsonl: Format = {
  name: "jsonl",
  endings: [".jsonl", ".ndjson"],
  detect: (head) => /^\s*\{[ \t]*"[^"\n]*"\s*:/.test(head),
  holdsInstances,
  readDocuments: reader(filledLines, documentFromRecord),
  readInstances: reader(filledLines, instanceOf),
  documentWriter: () => ({
    ...plainWriter((document: SourceDocument) => `${documentToJson(document)}\n`),
    encode(document, out) {
      encodeDocument(document, out);
      out.add("\n");
    },
  }),
  instanceWriter: () => plainWriter((instance: Instance) => `${instanceToJson(instance)}\n`),
};

/** The same records as one array. */
export const json: Format = {
  name: "json",
  endings: [".json"],
  detect: (head) => /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(head),
  holdsInstances,
  readDocuments: reader(jsonValues, documentFromRecord),
  readInstances: reader(jsonValues, instanceOf),
  documentWriter: () => ({ ...arrayWriter(documentToJson), encode: encodeDocument }),
  instanceWriter: () => arrayWriter(instanceToJson),
};
