import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { writeAtomically } from "@cuikit/text/io";
import { isStandardOutput } from "./destination.js";
import { formatCount } from "./progress.js";

/** Tells the user something, on standard error. Never pass it a document's text. */
export function note(message: string): void {
  process.stderr.write(`cuikit: ${message}\n`);
}

/** "1 term", "2,000 terms". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Whether `out` must be written in place. Renaming over `/dev/stdout` would replace the file that it appends to. */
export async function isStream(out: string): Promise<boolean> {
  const existing = await stat(out).catch(() => undefined);
  return /^\/dev\/(?:std|fd\/)/.test(out) || existing?.isCharacterDevice() || existing?.isFIFO() || false;
}

/** More than the output of a task, so that the next task need not wait for the disk. */
const WRITE_AHEAD = 1 << 22;

/** Adds the chunks to the file at `path`, gzipped if the output's name, `out`, ends in `.gz`. */
export function appendChunks(path: string, chunks: Chunks, out = path): Promise<void> {
  const file = createWriteStream(path, { flags: "a", highWaterMark: WRITE_AHEAD });
  return /\.gz$/i.test(out) ? pipeline(chunks, createGzip(), file) : pipeline(chunks, file);
}

/** Streams results, with back-pressure, to standard output or atomically to the file `out`. */
export async function writeOutput(out: string | undefined, chunks: Chunks): Promise<void> {
  if (isStandardOutput(out)) {
    for await (const chunk of chunks) {
      if (!process.stdout.write(chunk)) await new Promise((resolve) => process.stdout.once("drain", resolve));
    }
  } else if (await isStream(out)) await appendChunks(out, chunks);
  else await writeAtomically(out, (temporary) => appendChunks(temporary, chunks, out));
}
