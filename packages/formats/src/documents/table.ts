import { CuikitError, type Instance, type SourceDocument, type TextInput } from "@cuikit/text";
import { findColumn, parseJson, readTable } from "@cuikit/text/parse";
import type { Format, ReadOptions } from "../format.js";
import { convertInstances } from "../instances/reading.js";
import { convertRecords } from "../reading.js";
import { documentWithLayout, ID_NAMES, layoutOf, TEXT_NAMES } from "../records/document.js";
import { instanceFromRecord } from "../records/instance.js";
import { documentTableWriter, instanceTableWriter } from "./table-writer.js";

/** A distinct name for each column, so that none is lost. */
function fieldNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((name, i) => {
    const free = name === "" || taken.has(name) ? `${name || "column"}_${i + 1}` : name;
    taken.add(free);
    return free;
  });
}

function withColumnHint(error: unknown): unknown {
  if (!(error instanceof CuikitError) || error.code !== "BAD_HEADER") return error;
  const fix = `${error.fix} --text-column and --id-column name the columns to use.`;
  return new CuikitError(error.code, error.problem, { file: error.file, line: error.line, fix });
}

async function* readDocuments(input: TextInput, options: ReadOptions = {}): AsyncGenerator<SourceDocument[]> {
  const { idColumn, textColumns = [], onBad } = options;
  const wanted = textColumns.length > 0 ? textColumns.map((name) => [name]) : [TEXT_NAMES];
  if (idColumn !== undefined) wanted.push([idColumn]);
  const required = Object.fromEntries(wanted.entries());
  const optional = idColumn === undefined ? { id: ID_NAMES } : undefined;
  let count = 0;
  try {
    for await (const { header, rows } of readTable(input, { required, optional, onBad })) {
      const names = fieldNames(header);
      const layout = layoutOf(names, options);
      // Copying is quick, and a column named `__proto__` is then a field like any other.
      const blank = Object.fromEntries(names.map((name) => [name, ""]));
      yield* convertRecords(input.name, [rows], options, ({ cells }) => {
        const record = { ...blank };
        for (let i = 0; i < names.length; i++) {
          if (header[i] || cells[i]) record[names[i]] = cells[i];
          else delete record[names[i]];
        }
        const document = documentWithLayout(record, layout, String(++count));
        document.id = document.id.trim();
        return document;
      });
    }
  } catch (error) {
    throw withColumnHint(error);
  }
}

/** A list in one cell: JSON, as Python prints it, or separated by `|`, `;` or `,`. */
function listIn(cell: string): unknown {
  if (/^\[\s*["{]/.test(cell)) return parseJson(cell);
  const items = cell.replace(/^\[|\]$/g, "").split(cell.includes("|") ? "|" : /[;,]/);
  return items.map((item) => item.trim().replace(/^'(.*)'$/, "$1")).filter(Boolean);
}

async function* readInstances(input: TextInput, options: ReadOptions = {}): AsyncGenerator<Instance[]> {
  const { idColumn, textColumns = [] } = options;
  if (textColumns.length > 1) {
    throw new CuikitError("BAD_OPTION", "In a table of instances the text is one column.", { fix: "Name only that." });
  }
  const text = textColumns.length > 0 ? textColumns : ["text", "context", "sentence"];
  const required: Record<string, readonly string[]> = idColumn === undefined ? { text } : { text, id: [idColumn] };
  const optional = {
    id: ID_NAMES,
    term: ["term", "word", "target", "abbreviation"],
    start: ["start"],
    end: ["end"],
    senses: ["senses", "candidates"],
    sense: ["sense", "label"],
  };
  let count = 0;
  for await (const { columns, rows } of readTable(input, { required, optional, onBad: options.onBad })) {
    yield* convertInstances(input.name, [rows], options, ({ cells }) => {
      const [id, term, start, end, sense, senses] = (["id", "term", "start", "end", "sense", "senses"] as const).map(
        (key) => (columns[key] < 0 ? "" : cells[columns[key]].trim()),
      );
      const record = { id, term, text: cells[columns.text], start, end, sense, senses: listIn(senses) };
      return instanceFromRecord(record, { id: String(++count) });
    });
  }
}

const namesIn = (line: string, separator: RegExp): string[] => line.replaceAll('"', "").split(separator);
const has = (header: readonly string[], ...names: string[]): boolean => findColumn(header, names) >= 0;

function holdsInstances(head: string, { textColumns = [] }: ReadOptions = {}): boolean {
  const lines = head.split(/[\r\n]+/, 20).map((line) => namesIn(line, /[\t,;|]/));
  const header = lines.find((names) => has(names, ...TEXT_NAMES, "context", "sentence")) ?? [];
  const hasTerm = has(header, "term", "word", "target", "abbreviation");
  if (has(header, "sense", "senses")) return true;
  const mayBeDocuments = textColumns.length > 0 || has(header, ...TEXT_NAMES);
  return hasTerm && (has(header, "start", "label", "candidates") || !mayBeDocuments);
}

/** How far down a header is looked for where no name says that a file is a table. */
const TITLE_LINES = 8;

function tableFormat(name: string, delimiter: string, separator: RegExp): Format {
  function startsTable(line: string, i: number, lines: readonly string[]): boolean {
    const header = namesIn(line, separator);
    if (header.some((column) => column.length > 64)) return false;
    // Prose puts a space after a comma, and a header seldom does.
    const isSpaced = header.some((column) => column.startsWith(" "));
    if (i === 0 && !isSpaced) return has(header, ...TEXT_NAMES) && has(header, ...ID_NAMES, "term");
    // A note may hold a table, so more is asked of a header that is spaced or lies under a title.
    if (isSpaced && (i > 0 || line.includes("|"))) return false;
    const next = lines[i + 1] ?? "";
    const hasRow = next.includes('"') || next.split(separator).length >= header.length;
    return hasRow && has(header, "text") && has(header, ...ID_NAMES);
  }
  const detect = (head: string): boolean =>
    head
      .trimStart()
      .split(/[\r\n]+/, TITLE_LINES)
      .some(startsTable);
  return {
    name,
    endings: [`.${name}`],
    detect,
    holdsInstances,
    readDocuments,
    readInstances,
    documentWriter: (options) => documentTableWriter(delimiter, options),
    instanceWriter: () => instanceTableWriter(delimiter),
  };
}

export const csv = tableFormat("csv", ",", /[,;|]/);
export const tsv = tableFormat("tsv", "\t", /\t/);
