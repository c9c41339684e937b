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

/** Streams results, with back-pressure, to standard output or atomically to the file `out`, gzipped if `.gz`. */
export async function writeOutput(
  out: string | undefined,
  chunks: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  if (isStandardOutput(out)) {
    for await (const chunk of chunks) {
      if (!process.stdout.write(chunk)) await new Promise((resolve) => process.stdout.once("drain", resolve));
    }
    return;
  }
  const writeTo = (path: string): Promise<void> =>
    /\.gz$/i.test(out)
      ? pipeline(chunks, createGzip(), createWriteStream(path))
      : pipeline(chunks, createWriteStream(path, { highWaterMark: 1 << 20 }));
  const existing = await stat(out).catch(() => undefined);
  // A device or a named pipe cannot be replaced by renaming.
  await (existing?.isCharacterDevice() || existing?.isFIFO() ? writeTo(out) : writeAtomically(out, writeTo));
}
