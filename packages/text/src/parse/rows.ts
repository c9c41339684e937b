import Papa from "papaparse";
import { CuikitError } from "../model/errors.js";
import { MAX_RECORD_LENGTH } from "../model/input.js";
import { type BadRecordHandler, reject } from "./faults.js";

export interface Row {
  /** The line on which the row starts, counting from 1. */
  line: number;
  cells: string[];
}

interface ParsedRow {
  cells: string[];
  /** `open` is a quoted cell that has not ended yet; `stray` is text after a closing quote. */
  quotes: "closed" | "open" | "stray";
}

/** The cells of a row in which each is quoted and holds no quote, as many exports are. This is quicker than Papa. */
function simplyQuoted(text: string, delimiter: string): string[] | undefined {
  const cells: string[] = [];
  for (let at = 0; text[at] === '"'; at += delimiter.length) {
    const end = text.indexOf('"', at + 1);
    if (end < 0) break;
    cells.push(text.slice(at + 1, end));
    at = end + 1;
    if (at === text.length) return cells;
    if (!text.startsWith(delimiter, at)) break;
  }
  return undefined;
}

/** A function that parses one row. A line break within it can only be inside quotes. */
export function rowParser(delimiter: string): (text: string) => ParsedRow {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  return (text) => {
    const cells = text.includes('"') ? simplyQuoted(text, delimiter) : text.split(delimiter);
    if (cells) return { cells, quotes: "closed" };
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(`${text}\n`, 0, false);
    const quotes = errors.length === 0 ? "closed" : errors[0].code === "MissingQuotes" ? "open" : "stray";
    return { cells: data[0], quotes };
  };
}

const STRAY = "A quoted cell is not closed, or text follows its closing quote.";
const UNCLOSED = "A quote opens here and is never closed, so the rest of the file cannot be read.";
const AMBIGUOUS = "These lines could be one quoted cell with tabs in it, or several rows with bare quotes.";
const LEFT_OVER = "A quote ends a cell that may have begun in the bad row above.";
const QUOTING = "Put the cell in double quotes, and write each quote within it twice.";

type Emit = (row: Row) => void;

/** Lines that wait for a later one to show what they are. */
interface Held {
  line: number;
  length: number;
  /** Each line, then its ending. */
  parts: string[];
}

/** The lines so far of a row with an open quote. */
interface OpenRow extends Held {
  /** Whether each line is a whole tab-separated row if quotes are taken as text. */
  plain: boolean;
}

/** Joins lines into rows. Many tab-separated files use no quoting, so there a quote may be plain text. */
export class RowJoiner {
  private readonly parse: (text: string) => ParsedRow;
  private open?: OpenRow;
  /** The lines after a skipped row with quotes. They are rows, or else the rest of one of its cells. */
  private doubtful?: Held;
  private lastText = "";
  private lastLine = 0;
  /** The number of columns, once it is known. */
  width = 0;
  /** For a table that is typed with a space after each separator. */
  private parseSpaced?: (text: string) => ParsedRow;

  constructor(
    private readonly file: string,
    private readonly delimiter: string,
    private readonly onBad: BadRecordHandler | undefined,
  ) {
    this.parse = rowParser(delimiter);
  }

  setHeader(cells: readonly string[]): void {
    this.width = cells.length;
    const isSpaced = cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(" "));
    if (isSpaced) this.parseSpaced = rowParser(`${this.delimiter} `);
  }

  push(text: string, ending: string, line: number, emit: Emit): void {
    if (this.doubtful && (this.startsRow(text) || this.doubtful.length > MAX_RECORD_LENGTH)) this.release(emit);
    this.lastText = text;
    this.lastLine = line;
    if (this.doubtful) this.hold(this.doubtful, text, ending);
    else if (this.open) this.extend(this.open, text, ending, emit);
    else this.begin(text, ending, line, emit);
  }

  end(emit: Emit): void {
    // Reading held lines again may hold some of them anew.
    while (this.doubtful || this.open?.plain) {
      if (this.open?.plain) this.takeAsPlain(this.open, emit);
      else this.release(emit);
    }
    if (this.open) this.refuse(UNCLOSED, this.open.line);
  }

  /** Reads the doubtful lines as rows. None of them closes a cell, so a bad one casts no doubt on the others. */
  release(emit: Emit): void {
    if (!this.doubtful) return;
    const { line, parts } = this.doubtful;
    for (let i = 0; i < parts.length; i += 2) {
      this.doubtful = undefined;
      this.push(parts[i], parts[i + 1], line + i / 2, emit);
    }
    this.doubtful = undefined;
  }

  /** Rejects the row that runs from `line` to the last line pushed. */
  refuse(problem: string, line: number, fix = QUOTING): void {
    const { lastLine, lastText } = this;
    const range = lastLine > line ? ` This affects lines ${line} to ${lastLine}.` : "";
    reject(this.error(problem + range, line, fix), this.onBad);
    if (lastText.includes('"')) this.doubtful = { line: lastLine + 1, length: 0, parts: [] };
  }

  private begin(text: string, ending: string, line: number, emit: Emit): void {
    const spaced = this.parseSpaced?.(text);
    // A row that opens a quote right after a separator is not spaced throughout.
    const cutsQuote = (cell: string): boolean => cell.includes(`${this.delimiter}"`) && text.includes(cell);
    const fits = spaced?.quotes === "closed" && spaced.cells.length === this.width && !spaced.cells.some(cutsQuote);
    const { cells, quotes } = fits ? spaced : this.parse(text);
    if (quotes === "closed") emit({ line, cells });
    else if (quotes === "open") this.open = { line, length: 0, parts: [text, ending], plain: this.isWholeRow(text) };
    else if (this.delimiter === "\t") emit({ line, cells: text.split("\t") });
    else this.refuse(STRAY, line);
  }

  private hold(held: Held, text: string, ending: string): void {
    held.parts.push(text, ending);
    held.length += text.length + 1;
    const mayClose = text.trimEnd().endsWith('"') || text.includes(`"${this.delimiter}`);
    // A line whose quotes pair up closes nothing.
    if (mayClose && text.split('"').length % 2 === 0) this.refuse(LEFT_OVER, held.line);
  }

  /** Whether the line's first quote opens a cell, as a quote within prose does not. */
  private startsRow(text: string): boolean {
    const { delimiter, parseSpaced } = this;
    const at = text.indexOf('"');
    if (at < 0 || [undefined, '"', delimiter].includes(text[at + 1])) return false;
    if (at > 0) return text[parseSpaced && text[at - 1] === " " ? at - 2 : at - 1] === delimiter;
    const { cells, quotes } = this.parse(text);
    if (quotes !== "closed") return quotes === "open";
    return cells.length === this.width && (parseSpaced !== undefined || !cells[1]?.startsWith(" "));
  }

  private extend(open: OpenRow, text: string, ending: string, emit: Emit): void {
    open.parts.push(text, ending);
    open.length += text.length + 1;
    open.plain &&= text === "" || this.isWholeRow(text);
    const quotes = text.includes('"') ? this.parse(`"${text}`).quotes : "open";
    if (quotes === "open" && open.length <= MAX_RECORD_LENGTH) return;
    this.open = undefined;
    if (quotes !== "closed" && open.plain) this.takeAsPlain(open, emit);
    else if (quotes === "open") throw this.error(UNCLOSED, open.line);
    else if (quotes === "stray") this.refuse(STRAY, open.line);
    else if (open.plain) this.refuse(AMBIGUOUS, open.line, "Save the table as CSV, or write it as JSONL.");
    else emit({ line: open.line, cells: this.parse(open.parts.slice(0, -1).join("")).cells });
  }

  private takeAsPlain({ line, parts }: OpenRow, emit: Emit): void {
    this.open = undefined;
    emit({ line, cells: parts[0].split("\t") });
    for (let i = 2; i < parts.length; i += 2) this.push(parts[i], parts[i + 1], line + i / 2, emit);
  }

  private isWholeRow(text: string): boolean {
    return this.delimiter === "\t" && this.width > 1 && text.split("\t").length === this.width;
  }

  private error(problem: string, line: number, fix = QUOTING): CuikitError {
    return new CuikitError("BAD_RECORD", problem, { file: this.file, line, fix });
  }
}
