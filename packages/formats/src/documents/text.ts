import { readAll, type SourceDocument } from "@cuikit/text";
import { type Format, plainWriter } from "../format.js";
import { oneLine } from "../markup.js";
import { convertRecords, filledLines } from "../reading.js";

/** A whole file is one document. */
export const text: Format = {
  name: "text",
  endings: [".txt"],
  async *readDocuments(input, { id = input.name } = {}) {
    yield [{ id, text: await readAll(input) }];
  },
  documentWriter: () => ({ ...plainWriter((document: SourceDocument) => `${document.text ?? ""}\n`), separator: "\n" }),
};

/** Each line is a document, whose id is its number. */
export const lines: Format = {
  name: "lines",
  endings: [".txt"],
  readDocuments: (input, options = {}) =>
    convertRecords(input.name, filledLines(input), options, ({ text, line }) => ({ id: String(line), text })),
  documentWriter: () => plainWriter((document) => `${oneLine(document.text ?? "")}\n`),
};
