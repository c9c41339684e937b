import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { TextDecoder } from "node:util";
import { createGunzip } from "node:zlib";
import { CuikitError } from "../model/errors.js";
import type { TextInput } from "../model/input.js";
import { errorCode, fileError } from "./file-errors.js";
import { refuseBinary } from "./not-text.js";

export interface OpenOptions {
  /** A WHATWG encoding label. The default is UTF-8. */
  encoding?: string;
  /** Called with the size of each piece read from the disk, before it is decompressed. */
  onBytes?: (count: number) => void;
  /** Given the first characters, says whether the file is known to be damaged. Its bad bytes then read as U+FFFD. */
  isDamaged?: (head: string) => boolean;
}

const CHUNK_SIZE = 1 << 16;

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    const fix = "Use a name such as utf-8, windows-1252 or utf-16le.";
    throw new CuikitError("BAD_OPTION", `The encoding "${encoding}" is unknown.`, { fix, cause });
  }
}

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

async function* decode(path: string, name: string, options: OpenOptions): AsyncGenerator<string> {
  const { encoding = "utf-8", onBytes, isDamaged } = options;
  let decoder = decoderFor(encoding);
  let isFirst = true;
  const source: Readable = path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_SIZE });
  if (onBytes) source.pause().on("data", (bytes: Buffer) => onBytes(bytes.length));
  const stream = /\.gz$/i.test(path) ? pipeline(source, createGunzip({ chunkSize: CHUNK_SIZE }), () => {}) : source;
  let line = 1;
  let bytes: Buffer | undefined;
  let previous: Buffer | undefined;
  try {
    for await (bytes of stream) {
      if (isFirst && bytes) refuseBinary(bytes, name);
      if (isFirst && isDamaged?.(new TextDecoder(encoding).decode(bytes))) decoder = new TextDecoder(encoding);
      isFirst = false;
      const text = decoder.decode(bytes, { stream: true });
      line += countLineFeeds(text);
      previous = bytes;
      yield text;
    }
    bytes = undefined;
    yield decoder.decode();
  } catch (error) {
    if (errorCode(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw fileError(error, name);
    const lenient = new TextDecoder(encoding);
    // The chunk before may have begun a character.
    if (previous) lenient.decode(previous, { stream: true });
    const marked = lenient.decode(bytes);
    const sound = marked.slice(0, Math.max(0, marked.indexOf("\ufffd")));
    // The whole lines before the fault are good records.
    yield sound.slice(0, sound.lastIndexOf("\n") + 1);
    throw new CuikitError("ENCODING", `The bytes are not ${encoding} text.`, {
      file: name,
      line: line + countLineFeeds(sound),
      fix: "Save the file as UTF-8, or name its encoding, as in --encoding windows-1252 or --encoding utf-16le.",
    });
  }
}

/**
 * A file as text, opened when it is first read. `-` is standard input, and a name that ends in `.gz` is
 * decompressed. A byte order mark is dropped. Bytes that are not valid in the encoding are an error.
 */
export function openText(path: string, options: OpenOptions = {}): TextInput {
  const name = path === "-" ? "standard input" : path;
  return { name, chunks: decode(path, name, options) };
}
