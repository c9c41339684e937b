import { CuikitError, MAX_RECORD_LENGTH, readLines, type TextInput } from "@cuikit/text";
import { collect, convertXml, isJsonObject, reject, type XmlElement, type XmlOptions } from "@cuikit/text/parse";
import type { ReadOptions } from "./format.js";

/** The error of a bad record. `convertRecords` adds the file, and the record's first line unless `line` is given. */
export function badRecord(problem: string, fix: string, line?: number): CuikitError {
  return new CuikitError("BAD_RECORD", problem, { fix, line });
}

function placed(error: unknown, file: string, line: number): unknown {
  if (!(error instanceof CuikitError) || error.file !== undefined) return error;
  return new CuikitError(error.code, error.problem, { file, line: error.line ?? line, fix: error.fix });
}

/** `convert`, with a fault given its place, and thrown or handed to `onBad`. */
function guarded<Raw extends { line?: number }, T>(
  file: string,
  { onBad, checkText }: ReadOptions,
  convert: (raw: Raw) => T | undefined,
): (raw: Raw) => T | undefined {
  return (raw) => {
    try {
      const record = convert(raw);
      if (checkText && isJsonObject(record) && typeof record.text === "string") checkText(record.text);
      return record;
    } catch (error) {
      reject(placed(error, file, raw.line ?? 1), onBad);
      return undefined;
    }
  };
}

/** Converts each raw record. A fault gets its place, and is thrown or handed to `onBad`. `undefined` is dropped. */
export async function* convertRecords<Raw extends { line?: number }, T>(
  file: string,
  batches: AsyncIterable<readonly Raw[]> | Iterable<readonly Raw[]>,
  options: ReadOptions,
  convert: (raw: Raw) => T | undefined,
): AsyncGenerator<T[]> {
  const converted = guarded(file, options, convert);
  for await (const batch of batches) {
    yield* collect<T>((records) => {
      for (const raw of batch) {
        const record = converted(raw);
        if (record !== undefined) records.push(record);
      }
    });
  }
}

/** The same for the record elements of an XML file. */
export function xmlRecords<T>(
  input: TextInput,
  options: XmlOptions & Pick<ReadOptions, "checkText">,
  convert: (element: XmlElement) => T | undefined,
): AsyncGenerator<T[]> {
  return convertXml(input, options, guarded(input.name, options, convert));
}

export const isBlank = (text: string): boolean => !/\S/.test(text);

export interface Line {
  text: string;
  line: number;
}

/** The lines that are not blank. */
export async function* filledLines(input: TextInput): AsyncGenerator<Line[]> {
  for await (const { lines, firstLine } of readLines(input)) {
    yield lines.map((text, i) => ({ text, line: firstLine + i })).filter(({ text }) => !isBlank(text));
  }
}

/** Consecutive lines, some perhaps blank. `lines[i]` is line `line + i`. */
export interface Block {
  lines: string[];
  line: number;
}

/** Groups lines into records. `starts` says whether a line begins a new one, given the lines of the current. */
export async function* readBlocks(
  input: TextInput,
  starts: (text: string, current: readonly string[]) => boolean,
): AsyncGenerator<Block[]> {
  let block: Block | undefined;
  let length = 0;
  for await (const { lines, firstLine } of readLines(input)) {
    const done: Block[] = [];
    for (let i = 0; i < lines.length; i++) {
      if (block ? starts(lines[i], block.lines) : !isBlank(lines[i])) {
        if (block) done.push(block);
        block = { lines: [], line: firstLine + i };
        length = 0;
      }
      block?.lines.push(lines[i]);
      length += lines[i].length + 1;
    }
    yield done;
    if (block && length > MAX_RECORD_LENGTH) {
      const details = { file: input.name, line: block.line, fix: "Check the file's format." };
      throw new CuikitError("TOO_LARGE", `The record is longer than ${MAX_RECORD_LENGTH} characters.`, details);
    }
  }
  if (block) yield [block];
}

/** The first line that is not blank. */
export const firstLine = (head: string): string => /[^\r\n]*/.exec(head.trimStart())?.[0] ?? "";

/** Runs of white space as single spaces, with none at the ends. */
export function collapse(text: string): string {
  // Looking for each kind alone is quicker than replacing, and most texts have none.
  const isPlain = !text.includes("\n") && !text.includes("\t") && !text.includes("\r") && !/ {2}/.test(text);
  return (isPlain ? text : text.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, " ")).trim();
}

/** An object without the entries that are undefined or empty. */
export function present<T extends object>(entries: T): Partial<T> {
  const kept: Partial<T> = {};
  for (const key in entries) {
    const value = entries[key];
    if (value !== undefined && value !== "" && !(Array.isArray(value) && value.length === 0)) kept[key] = value;
  }
  return kept;
}
