import { CuikitError, type Place } from "../model/errors.js";
import { MAX_RECORD_LENGTH, type TextInput } from "../model/input.js";
import { collect } from "./faults.js";

export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `JSON.parse`, with an error that gives the place and never quotes the text. `place.line` is its first line. */
export function parseJson(text: string, { file, line }: Place = {}): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = error instanceof Error ? error.message : "";
    const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
    const before = text.slice(0, Number(position ?? 0)).split("\n");
    const cut = message.startsWith("Unexpected end") || Number(position) >= text.length;
    const column = position === undefined ? "" : ` at column ${before[before.length - 1].length + 1}`;
    throw new CuikitError("BAD_JSON", cut ? "The JSON is cut short." : `The JSON is not valid${column}.`, {
      file,
      line: position === undefined ? line : (line ?? 1) + before.length - 1,
      fix: "Check its quotes, commas and brackets.",
    });
  }
}

/** The text of one element of an array, for `parseJson`, and the line on which it starts. */
export interface JsonItem {
  text: string;
  line: number;
}

const MAX_DEPTH = 200;
const MAX_KEY_LENGTH = 100;
const [LINE_FEED, SPACE, QUOTE, COMMA, BACKSLASH] = [10, 32, 34, 44, 92];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];

/** All but brackets, line breaks, and strings that have an escape or are not closed. */
const PLAIN = /[^"[\]{}\n]*(?:"[^"\\\n]*"[^"[\]{}\n]*){0,1000}/y;

/** Passes over what cannot end an item, which a pattern does faster than a loop. */
function plainEnd(chunk: string, from: number): number {
  PLAIN.lastIndex = from;
  PLAIN.test(chunk);
  return PLAIN.lastIndex;
}

/** Follows strings and brackets only. The items themselves are checked when they are parsed. */
class ArraySplitter {
  private line = 1;
  private readonly brackets: number[] = [];
  private inString = false;
  private escaped = false;
  /** The start of the last string seen outside the items. */
  private key = "";
  /** The depth of the array that is being split, or 0. */
  private arrayDepth = 0;
  private item: JsonItem | undefined;
  private atLineStart = true;
  private found = false;

  constructor(
    private readonly file: string,
    private readonly keys: readonly string[] | undefined,
    private readonly banner: boolean,
  ) {}

  write(chunk: string, items: JsonItem[]): void {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (this.inString) {
        at = this.readString(chunk, at);
        continue;
      }
      if (this.item && this.brackets.length > this.arrayDepth) at = plainEnd(chunk, at);
      if (at === chunk.length) break;
      const code = chunk.charCodeAt(at);
      if (code === LINE_FEED) {
        this.line++;
        this.atLineStart = true;
      }
      if (code <= SPACE || (this.brackets.length === 0 && !this.startsValue(code))) continue;
      if (this.arrayDepth > 0 && this.brackets.length === this.arrayDepth) {
        if (code === COMMA || code === CLOSE_ARRAY) {
          if (this.item) items.push({ text: this.item.text + chunk.slice(start, at), line: this.item.line });
          this.item = undefined;
        } else if (!this.item) {
          this.item = { text: "", line: this.line };
          start = at;
        }
      }
      if (code === QUOTE) {
        this.inString = true;
        this.key = "";
      } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) this.open(code);
      else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) this.close(code);
    }
    if (!this.item) return;
    this.item.text += chunk.slice(start);
    if (this.item.text.length > MAX_RECORD_LENGTH) {
      throw this.error(`A record is longer than ${MAX_RECORD_LENGTH} characters.`, "TOO_LARGE");
    }
  }

  end(): void {
    if (this.brackets.length > 0) throw this.error("The file ends before the JSON does.");
    if (!this.found) throw this.error(`The JSON has no ${this.keys ? `"${this.keys[0]}" ` : ""}array.`, "BAD_FORMAT");
  }

  private error(problem: string, code = "BAD_JSON"): CuikitError {
    return new CuikitError(code, problem, { file: this.file, line: this.line, fix: "Mend it, or export it again." });
  }

  private startsValue(code: number): boolean {
    const starts = (code === OPEN_ARRAY || code === OPEN_OBJECT) && this.atLineStart;
    if (!starts && !this.banner) throw this.error("There is text outside the JSON.");
    this.atLineStart = starts;
    return starts;
  }

  /** Reads to the closing quote or the chunk's end, and returns that index. */
  private readString(chunk: string, from: number): number {
    let at = this.escaped ? from + 1 : from;
    for (; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === QUOTE) break;
      if (code === BACKSLASH) at++;
      else if (code === LINE_FEED) throw this.error("A JSON string is not closed on its line.");
    }
    this.escaped = at > chunk.length;
    this.inString = at >= chunk.length;
    if (!this.item && this.key.length < MAX_KEY_LENGTH) this.key += chunk.slice(from, at);
    return at;
  }

  private open(code: number): void {
    const depth = this.brackets.push(code);
    if (depth > MAX_DEPTH) throw this.error(`The JSON is nested more than ${MAX_DEPTH} deep.`, "TOO_LARGE");
    if (code !== OPEN_ARRAY || this.arrayDepth > 0) return;
    if (this.keys ? this.brackets[depth - 2] === OPEN_OBJECT && this.keys.includes(this.key) : depth === 1) {
      this.arrayDepth = depth;
      this.found = true;
    }
  }

  private close(code: number): void {
    if (this.brackets.length === this.arrayDepth) this.arrayDepth = 0;
    const opener = code === CLOSE_ARRAY ? OPEN_ARRAY : OPEN_OBJECT;
    if (this.brackets.pop() !== opener) throw this.error("The JSON's brackets do not match.");
  }
}

/**
 * Streams the elements of big JSON arrays, in batches: of the arrays under one of `keys`, at any depth, or without
 * `keys` of the outermost arrays. Several JSON values may follow each other. With `banner`, lines outside them that
 * start with no bracket are passed over.
 */
export async function* splitJsonArrays(
  input: TextInput,
  { keys, banner = false }: { keys?: readonly string[]; banner?: boolean } = {},
): AsyncGenerator<JsonItem[]> {
  const splitter = new ArraySplitter(input.name, keys, banner);
  for await (const chunk of input.chunks) yield* collect<JsonItem>((items) => splitter.write(chunk, items));
  splitter.end();
}
