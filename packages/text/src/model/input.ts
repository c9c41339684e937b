import { CuikitError } from "./errors.js";

/** Text that arrives in pieces, from a file or elsewhere. `name` is for error messages. It is read once. */
export interface TextInput {
  readonly name: string;
  readonly chunks: AsyncIterable<string>;
}

/** The most characters in one line or record. */
export const MAX_RECORD_LENGTH = 128 * 2 ** 20;

export function inputFromText(text: string, name = "text"): TextInput {
  async function* chunks(): AsyncGenerator<string> {
    yield text.startsWith("\ufeff") ? text.slice(1) : text;
  }
  return { name, chunks: chunks() };
}

function tooLong(what: string, file: string, line?: number): CuikitError {
  return new CuikitError("TOO_LARGE", `The ${what} is longer than ${MAX_RECORD_LENGTH} characters.`, {
    file,
    line,
    fix: "Split it, or check that the file is in the format you expect.",
  });
}

/** The whole input as one string. */
export async function readAll(input: TextInput): Promise<string> {
  let text = "";
  for await (const chunk of input.chunks) {
    text += chunk;
    if (text.length > MAX_RECORD_LENGTH) throw tooLong("file", input.name);
  }
  return text;
}

/** Consecutive lines without their endings. `lines[i]` is line `firstLine + i`, counting from 1. */
export interface LineBatch {
  lines: string[];
  firstLine: number;
}

/** The input's lines, ended by LF, CRLF or CR. They come in batches, since an `await` for each is slow. */
export async function* readLines(input: TextInput): AsyncGenerator<LineBatch> {
  let rest = "";
  let firstLine = 1;
  let afterReturn = false;
  for await (const whole of input.chunks) {
    if (whole === "") continue;
    const chunk: string = afterReturn && whole[0] === "\n" ? whole.slice(1) : whole;
    afterReturn = chunk.endsWith("\r");
    const lines = chunk.split(chunk.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > MAX_RECORD_LENGTH) throw tooLong("line", input.name, firstLine);
    rest = lines.pop() ?? "";
    if (lines.length > 0) yield { lines, firstLine };
    firstLine += lines.length;
  }
  if (rest !== "") yield { lines: [rest], firstLine };
}

/**
 * The input's first chunks, for recognising its format, and an input that still holds all of it.
 * Reading stops at `length` characters, or sooner when `enough` says so: a pipe may be waiting for an answer.
 */
export async function peek(
  input: TextInput,
  length = 4096,
  enough: (head: string) => boolean = () => false,
): Promise<{ head: string; input: TextInput }> {
  const iterator = input.chunks[Symbol.asyncIterator]();
  let head = "";
  let fault: unknown;
  try {
    while (head.length < length && !enough(head)) {
      const next = await iterator.next();
      if (next.done) break;
      head += next.value;
    }
  } catch (error) {
    if (head.trim() === "") throw error;
    // The text before the fault is still given, and the error follows it.
    fault = error;
  }
  async function* chunks(): AsyncGenerator<string> {
    try {
      yield head;
      if (fault) throw fault;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head, input: { name: input.name, chunks: chunks() } };
}
