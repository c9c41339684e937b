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

/** A function that parses one row. A line break within it can only be inside quotes. */
export function rowParser(delimiter: string): (text: string) => ParsedRow {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  return (text) => {
    if (!text.includes('"')) return { cells: text.split(delimiter), quotes: "closed" };
    const { data, errors }: Papa.ParseResult<string[]> = parser.parse(`${text}\n`, 0, false);
    const quotes = errors.length === 0 ? "closed" : errors[0].code === "MissingQuotes" ? "open" : "stray";
    return { cells: data[0], quotes };
  };
}

const QUOTING = "Put the cell in double quotes, and write each quote within it twice.";

/** Joins lines into rows. Many tab-separated files use no quoting, so there a quote may be plain text. */
export class RowJoiner {
  private readonly parse: (text: string) => ParsedRow;
  /** The lines so far of a row with an open quote. `plain` is its one line's cells if the quote may be text. */
  private open?: { text: string; line: number; plain?: string[] };
  /** The number of columns, once it is known. */
  width = 0;

  constructor(
    private readonly file: string,
    private readonly delimiter: string,
    private readonly onBad: BadRecordHandler | undefined,
  ) {
    this.parse = rowParser(delimiter);
  }

  push(text: string, ending: string, line: number, emit: (row: Row) => void): void {
    const { open } = this;
    if (open?.plain && this.plainCells(text)) this.end(emit);
    else if (open) {
      open.text += text;
      if (text !== "") open.plain = undefined;
      if (open.text.length > MAX_RECORD_LENGTH) throw this.unclosed(open.line);
      if (!text.includes('"') || this.parse(`"${text}`).quotes === "open") open.text += ending;
      else this.close(open.text, open.line, emit);
      return;
    }
    const { cells, quotes } = this.parse(text);
    if (quotes === "closed") emit({ line, cells });
    else if (quotes === "open") this.open = { text: text + ending, line, plain: this.plainCells(text) };
    else if (this.delimiter === "\t") emit({ line, cells: text.split("\t") });
    else this.close(text, line, emit);
  }

  end(emit: (row: Row) => void): void {
    const { open } = this;
    this.open = undefined;
    if (open?.plain) emit({ line: open.line, cells: open.plain });
    else if (open) reject(this.unclosed(open.line), this.onBad);
  }

  private close(text: string, line: number, emit: (row: Row) => void): void {
    this.open = undefined;
    const { cells, quotes } = this.parse(text);
    const problem = "A quoted cell is not closed, or text follows its closing quote.";
    if (quotes === "closed") emit({ line, cells });
    else reject(new CuikitError("BAD_RECORD", problem, { file: this.file, line, fix: QUOTING }), this.onBad);
  }

  /** The cells of a tab-separated line that is a whole row when its quotes are taken as text. */
  private plainCells(text: string): string[] | undefined {
    const cells = this.delimiter === "\t" ? text.split("\t") : [];
    return this.width > 1 && cells.length === this.width ? cells : undefined;
  }

  private unclosed(line: number): CuikitError {
    const problem = "A quote opens here and is never closed, so the rest of the file cannot be read.";
    return new CuikitError("BAD_RECORD", problem, { file: this.file, line, fix: QUOTING });
  }
}
