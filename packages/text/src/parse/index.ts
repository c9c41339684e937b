export { type BadRecordHandler, collect, reject } from "./faults.js";
export { appended, digitsValue, parts } from "./fields.js";
export { isJsonObject, type JsonItem, type JsonObject, parseJson, splitJsonArrays } from "./json.js";
export type { Row } from "./rows.js";
export { findColumn, readTable, type TableBatch, type TableOptions } from "./table.js";
export { convertXml, readXml, type XmlOptions } from "./xml.js";
export { child, children, childText, descendants, textOf, type XmlElement } from "./xml-element.js";
