export { readBrat } from "./documents/brat.js";
export {
  cell as tableCell,
  decisionTableWriter,
  joinCells as tableRow,
  spreadsheetText,
} from "./documents/table-writer.js";
export { Encoder } from "./encoder.js";
export {
  type Format,
  type RankedConcept,
  type Reader,
  type ReadOptions,
  type WriteOptions,
  type Writer,
  writeAll,
} from "./format.js";
export { detectFormat, FORMATS, formatNamed, formatOfName } from "./formats.js";
export { type Choices, readChoices } from "./instances/choices.js";
export { type Answer, decisionArrayWriter, decisionWriter } from "./records/decision.js";
export { documentFromRecord, documentToRecord } from "./records/document.js";
export { documentToJson } from "./records/document-json.js";
export { parseRecord, stringifyRecord } from "./records/exact-json.js";
export { instanceAsDocument, instanceFromRecord, instanceToRecord } from "./records/instance.js";
