import { CuikitError } from "@cuikit/text";
import type { ArffAttribute, ArffHeader, ArffRow, ArffValue } from "./model.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: ARFF treats every control character as a separator.
const NEEDS_QUOTES = /^\??$|[\u0000- ,{}\\'"%]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: WEKA escapes the record separator.
const NEEDS_ESCAPE = /[\\'"%\t\n\r\u001e]/g;
const ESCAPED = new Map(Object.entries({ "\t": "t", "\n": "n", "\r": "r", "\u001e": "u001E" }));

function quote(text: string): string {
  if (!NEEDS_QUOTES.test(text)) return text;
  return `'${text.replace(NEEDS_ESCAPE, (character) => `\\${ESCAPED.get(character) ?? character}`)}'`;
}

function checkDistinct(names: readonly string[], what: string): void {
  if (new Set(names).size < names.length) throw new CuikitError("BAD_ARFF", `Two ${what} have the same name.`);
}

function declare(attributes: readonly ArffAttribute[]): string {
  checkDistinct(
    attributes.map(({ name }) => name),
    "attributes",
  );
  return attributes.map((attribute) => `@attribute ${quote(attribute.name)} ${typeOf(attribute)}\n`).join("");
}

function typeOf(attribute: ArffAttribute): string {
  switch (attribute.type) {
    case "nominal":
      checkDistinct(attribute.labels, "labels");
      return `{${attribute.labels.map(quote).join(",")}}`;
    case "date":
      return attribute.format === undefined ? "date" : `date ${quote(attribute.format)}`;
    case "relational":
      return `relational\n${declare(attribute.attributes)}@end ${quote(attribute.name)}`;
    default:
      return attribute.type;
  }
}

function formatValue(value: ArffValue): string {
  if (typeof value === "string") return quote(value);
  if (value === null || Number.isNaN(value)) return "?";
  if (!Number.isFinite(value)) throw new CuikitError("BAD_ARFF", "An infinite number cannot be written.");
  return String(value);
}

/** Everything up to and including the `@data` line. */
export function formatArffHeader({ relation, attributes }: ArffHeader): string {
  return `@relation ${quote(relation)}\n\n${declare(attributes)}\n@data\n`;
}

/** One line, with its ending. It is sparse if the row has `indices`. NaN is written as missing. */
export function formatArffRow({ values, indices, weight = 1 }: ArffRow): string {
  const cells = Array.from(values, (value, i) => (indices ? `${indices[i]} ` : "") + formatValue(value)).join(",");
  return `${indices ? `{${cells}}` : cells}${weight === 1 ? "" : `,{${weight}}`}\n`;
}

/** A whole file, in pieces. */
export function* writeArff(header: ArffHeader, rows: Iterable<ArffRow>): Generator<string> {
  yield formatArffHeader(header);
  for (const row of rows) yield formatArffRow(row);
}
