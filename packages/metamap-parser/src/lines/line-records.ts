/** Drives the parser of a line format: batches, banners, places of faults, and the limit on a record's size. */
import { type CuikitError, MAX_RECORD_LENGTH, readLines, type TextInput } from "@cuikit/text";
import type { BadRecordHandler } from "@cuikit/text/parse";
import { isBanner } from "../banner.js";
import { badRecord, Fault, placed, tooLarge } from "../faults.js";

export interface LineParser<R> {
  /** What a line of the format is called in a message. */
  readonly expected: string;
  /** Finished records, which the driver takes away. */
  readonly done: R[];
  /** Whether the line begins a new record, so that the open one is to be closed first. */
  begins(text: string): boolean;
  /** Takes a line, or returns false if it is not of the format. Throws a {@link Fault} if it is, but is damaged. */
  line(text: string): boolean;
  /** Finishes the open record, if there is one. Throws a {@link Fault}, and drops the record, if it is cut short. */
  close(): void;
  /** Called after a fault, to drop what it spoiled. `last` says that no more lines will come. */
  recover(last: boolean): void;
}

const PROMPT = "|: ";
/** A bound on the batch keeps few records alive at a time, which makes collecting them cheap. */
const LINES_AT_ONCE = 512;

/** Feeds lines to a parser. Before the first line of the format, any other line is taken for a banner. */
class Feeder<R> {
  private started = false;
  private firstStray?: number;
  private openLength = 0;
  private lastLine = 0;
  failure?: CuikitError;

  constructor(
    private readonly parser: LineParser<R>,
    private readonly file: string,
    private readonly onBad?: BadRecordHandler,
  ) {}

  feed(lines: readonly string[], firstLine: number): void {
    for (let i = 0; i < lines.length && !this.failure; i++) {
      if (lines[i] === "") continue;
      this.lastLine = firstLine + i;
      try {
        this.take(lines[i]);
      } catch (error) {
        this.fail(placed(error, this.file, this.lastLine));
      }
    }
  }

  end(): void {
    this.close();
    if (this.started || this.firstStray === undefined) return;
    this.fail(badRecord(`No line of the file is ${this.parser.expected}.`, this.file, this.firstStray));
  }

  private close(): void {
    this.openLength = 0;
    try {
      this.parser.close();
    } catch (error) {
      this.fail(placed(error, this.file, this.lastLine));
    }
  }

  private take(whole: string): void {
    const { parser, started } = this;
    const first = whole.charCodeAt(0);
    const line = first === 0x7c && whole.startsWith(PROMPT) ? whole.slice(PROMPT.length) : whole;
    const isEnd = first === 0x27 && line.trimEnd() === "'EOT'.";
    this.started = true;
    if (isEnd || parser.begins(line)) this.close();
    if (isEnd || this.failure) return;
    if (!parser.line(line)) {
      this.started = started;
      if (isBanner(line)) return;
      if (started) throw new Fault(`The line is not ${parser.expected}.`);
      this.firstStray ??= this.lastLine;
    }
    this.openLength += line.length;
    if (this.openLength > MAX_RECORD_LENGTH) throw tooLarge(this.file, this.lastLine);
  }

  private fail(error: CuikitError): void {
    this.parser.recover(!this.onBad);
    if (this.onBad) this.onBad(error);
    else this.failure = error;
  }
}

export async function* readLineRecords<R>(
  input: TextInput,
  parser: LineParser<R>,
  onBad?: BadRecordHandler,
): AsyncGenerator<R[]> {
  const feeder = new Feeder(parser, input.name, onBad);
  for await (const { lines, firstLine } of readLines(input)) {
    for (let at = 0; at < lines.length; at += LINES_AT_ONCE) {
      feeder.feed(lines.slice(at, at + LINES_AT_ONCE), firstLine + at);
      if (parser.done.length > 0) yield parser.done.splice(0);
      if (feeder.failure) throw feeder.failure;
    }
  }
  feeder.end();
  if (parser.done.length > 0) yield parser.done.splice(0);
  if (feeder.failure) throw feeder.failure;
}
