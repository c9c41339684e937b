import { CuikitError } from "../model/errors.js";
import { MAX_RECORD_LENGTH, type TextInput } from "../model/input.js";
import { type BadRecordHandler, collect } from "./faults.js";
import { type Row, RowJoiner, rowParser } from "./rows.js";

type Columns<Key extends string> = Readonly<Record<Key, readonly string[]>>;

export interface TableOptions<Required extends string, Optional extends string = never> {
  /** The columns that the header must have, each with its accepted names, best first. */
  required: Columns<Required>;
  optional?: Columns<Optional>;
  /** Whether the header may be missing. The required columns then come first, in order, and others may follow. */
  headerless?: boolean;
  /** The separators to try, best first. The default is tab, comma, semicolon and pipe. */
  delimiters?: readonly string[];
  onBad?: BadRecordHandler;
}

export interface TableBatch<Key extends string> {
  /** The column names as written, trimmed. Empty if the file has no header. */
  header: readonly string[];
  /** Each column's index in `cells`, or -1 for an optional one that is absent. */
  columns: Readonly<Record<Key, number>>;
  /** No row is blank, and each has at least as many cells as the header. Cells are not trimmed. */
  rows: Row[];
}

const DELIMITERS = ["\t", ",", ";", "|"];
const MAX_TITLE_LINES = 100;
/** Small batches keep few rows alive at a time, which makes collecting them cheap. */
const LINES_AT_ONCE = 256;

const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, "");
const isBlank = (cell: string): boolean => cell.trim() === "";

/** The index of the first of `names` that the header has, or -1. Case, spaces, `_` and `-` do not matter. */
export function findColumn(header: readonly string[], names: readonly string[]): number {
  const plain = header.map(plainName);
  for (const name of names) {
    const index = header.includes(name) ? header.indexOf(name) : plain.indexOf(plainName(name));
    if (index >= 0) return index;
  }
  return -1;
}

/** Batches of lines, each followed by its ending, which a quoted cell must keep. */
async function* linesWithEndings(input: TextInput): AsyncGenerator<string[]> {
  let rest = "";
  let held = "";
  for await (const next of input.chunks) {
    const whole = held + next;
    held = whole.endsWith("\r") ? "\r" : "";
    const chunk = held ? whole.slice(0, -1) : whole;
    const parts: string[] = [];
    if (chunk.includes("\r")) for (const part of chunk.split(/(\r\n?|\n)/)) parts.push(part);
    else for (const line of chunk.split("\n")) parts.push(line, "\n");
    if (parts.length % 2 === 0) parts.pop();
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? "";
    if (rest.length > MAX_RECORD_LENGTH) {
      throw new CuikitError("TOO_LARGE", `A line is longer than ${MAX_RECORD_LENGTH} characters.`, {
        file: input.name,
      });
    }
    if (parts.length > 0) yield parts;
  }
  if (rest !== "") yield [rest, held];
}

interface Layout {
  delimiter: string;
  /** The index of the line on which the table starts. */
  first: number;
  hasHeader: boolean;
}

function findLayout(lines: readonly string[], options: TableOptions<string, string>): Layout | undefined {
  const declared = /^"?sep=(.)"?[\s,;]*$/i.exec(lines[0])?.[1];
  const delimiters = declared ? [declared] : (options.delimiters ?? DELIMITERS);
  const required = Object.values(options.required);
  const splits = lines.map((line) => delimiters.map((delimiter) => ({ delimiter, ...rowParser(delimiter)(line) })));
  const headers = splits.map((ways) => ways.filter(({ cells }) => required.every((n) => findColumn(cells, n) >= 0)));
  // A line of metadata, as in `Title,Ward notes`, may pass for a header. The real one names more of the columns.
  const optional = Object.values(options.optional ?? {});
  const named = ({ cells }: { cells: string[] }): number => optional.filter((n) => findColumn(cells, n) >= 0).length;
  const scores = headers.map((ways) => Math.max(-1, ...ways.map(named)));
  const first = scores.indexOf(Math.max(0, ...scores));
  const start = lines.findIndex((line, i) => /[^\s,;|]/.test(line) && !(declared && i === 0));
  if (first >= 0) {
    const widest = headers[first].reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
    // Where the header is optional, full rows above a line that looks like one are data, not titles.
    const isFull = (line: string): boolean =>
      line.split(widest.delimiter).filter((cell) => !isBlank(cell)).length >= widest.cells.length;
    if (!options.headerless || !lines.slice(0, first).some(isFull)) {
      return { delimiter: widest.delimiter, first, hasHeader: true };
    }
  }
  if (!options.headerless || start < 0) return undefined;
  const ways = splits[start].filter(({ cells }) => cells.length >= required.length);
  const best = ways.find((way) => way.delimiter === "\t") ?? ways.find((way) => way.cells.length === required.length);
  return { delimiter: (best ?? ways[0] ?? splits[start][0]).delimiter, first: start, hasHeader: false };
}

/** Checks rows against the header, which is the first row that it is given. */
class Table {
  header: string[] = [];
  columns: Record<string, number> = {};
  readonly joiner: RowJoiner;
  private needed = 0;

  constructor(
    private readonly file: string,
    readonly layout: Layout,
    private readonly options: TableOptions<string, string>,
  ) {
    this.joiner = new RowJoiner(file, layout.delimiter, options.onBad);
    if (layout.hasHeader) return;
    for (const key of Object.keys(options.optional ?? {})) this.columns[key] = -1;
    for (const key of Object.keys(options.required)) this.columns[key] = this.needed++;
    this.joiner.width = this.needed;
  }

  add(row: Row, rows: Row[]): void {
    const { cells, line } = row;
    const width = this.header.length;
    if (cells.every(isBlank)) return;
    if (width === 0 && this.layout.hasHeader) this.setHeader(row);
    else if (cells.length < this.needed) {
      const problem = `The row has ${cells.length} of the ${width || this.needed} cells expected.`;
      this.joiner.refuse(
        problem,
        line,
        "Check its separators, and put a cell that holds a line break in double quotes.",
      );
    } else if (width > 0 && cells.length > width && !cells.slice(width).every(isBlank)) {
      const problem = `The row has ${cells.length} cells, but the header has ${width}.`;
      this.joiner.refuse(problem, line, "Put a cell that holds the separator in double quotes.");
    } else {
      while (cells.length < width) cells.push("");
      rows.push(row);
    }
  }

  private setHeader({ cells, line }: Row): void {
    const { required, optional } = this.options;
    this.header = cells.map((cell) => cell.trim());
    this.joiner.setHeader(cells);
    for (const [key, names] of Object.entries({ ...optional, ...required })) {
      const index = findColumn(this.header, names);
      if (index >= 0 && this.header.lastIndexOf(this.header[index]) !== index) {
        const details = { file: this.file, line, fix: "Rename or remove one." };
        throw new CuikitError("BAD_HEADER", `Two columns are named "${this.header[index]}".`, details);
      }
      this.columns[key] = index;
      if (key in required) this.needed = Math.max(this.needed, index + 1);
    }
  }
}

function missingHeader(file: string, required: Columns<string>): CuikitError {
  const wanted = Object.values(required).map((names) => names.map((name) => `"${name}"`).join(" or "));
  const problem = `No header row has a column named ${wanted.join(", and one named ")}.`;
  return new CuikitError("BAD_HEADER", problem, { file, line: 1, fix: "Add a header row, or rename the columns." });
}

/**
 * Streams a CSV or TSV file as people save it. The separator is found from the header, which may lie under
 * title rows or Excel's `sep=;`. An unclosed quote or a row with surplus cells is an error. An empty file has no rows.
 */
export async function* readTable<Required extends string, Optional extends string = never>(
  input: TextInput,
  options: TableOptions<Required, Optional>,
): AsyncGenerator<TableBatch<Required | Optional>> {
  let table: Table | undefined;
  let waiting: string[] = [];
  let line = 0;
  function* batches(from: Table, fill: (emit: (row: Row) => void) => void) {
    for (const rows of collect<Row>((batch) => fill((row) => from.add(row, batch)))) {
      yield { header: from.header, columns: from.columns as Record<Required | Optional, number>, rows };
    }
  }
  try {
    for await (let parts of linesWithEndings(input)) {
      if (!table) {
        waiting = parts = waiting.concat(parts);
        const lines = parts.slice(0, 2 * MAX_TITLE_LINES).filter((_, i) => i % 2 === 0);
        const layout = findLayout(lines, options);
        if (!layout && lines.length === MAX_TITLE_LINES) throw missingHeader(input.name, options.required);
        if (!layout) continue;
        table = new Table(input.name, layout, options);
        waiting = [];
        line = layout.first;
        parts = parts.slice(2 * line);
      }
      const { joiner } = table;
      for (let from = 0; from < parts.length; from += 2 * LINES_AT_ONCE) {
        const end = Math.min(parts.length, from + 2 * LINES_AT_ONCE);
        yield* batches(table, (emit) => {
          for (let i = from; i < end; i += 2) joiner.push(parts[i], parts[i + 1], ++line, emit);
        });
      }
    }
  } catch (error) {
    // The lines before a break in the input are still read.
    if (table) yield* batches(table, (emit) => table?.joiner.release(emit));
    throw error;
  }
  if (table) yield* batches(table, (emit) => table?.joiner.end(emit));
  else if (!waiting.every(isBlank)) throw missingHeader(input.name, options.required);
}
