import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { CuikitError } from "@cuikit/text";
import { writeAtomically } from "@cuikit/text/io";

/** Tells the user something, on standard error. Never pass it a document's text. */
export function note(message: string): void {
  process.stderr.write(`cuikit: ${message}\n`);
}

/** "1 term", "2 terms". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Where the records before a fault in the input are kept. */
export const partialName = (out: string): string => out.replace(/(\.gz)?$/i, ".partial$1");

/** A function that refuses an output which, or whose `.partial` file, is one of the inputs under any name. */
export async function inputGuard(inputs: readonly (string | undefined)[]): Promise<(out: string) => Promise<void>> {
  async function identity(path: string): Promise<string | undefined> {
    const file = await stat(path, { bigint: true }).catch(() => undefined);
    return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
  }
  const taken = new Set<string | undefined>();
  for (const path of inputs) if (path !== undefined) taken.add(await identity(path === "-" ? "/dev/stdin" : path));
  taken.delete(undefined);
  return async (out) => {
    for (const file of [out, partialName(out)]) {
      if (!taken.has(await identity(file))) continue;
      throw new CuikitError("BAD_OPTION", "The output is also an input.", { file, fix: "Choose another --out." });
    }
  };
}

/** {@link inputGuard} for a single output. */
export async function refuseOverwritingInput(
  out: string | undefined,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  if (out !== undefined) await (await inputGuard(inputs))(out);
}

/** Every file that `paths` stand for: those in folders, and the annotations beside a text. */
export async function filesAmong(paths: readonly string[] = []): Promise<string[]> {
  const { listInputs } = await import("@cuikit/annotator");
  return (await listInputs(paths)).flatMap(({ path, annotations }) => (annotations ? [path, annotations] : [path]));
}

/** Streams results, with back-pressure, to standard output or atomically to the file `out`, gzipped if `.gz`. */
export async function writeOutput(
  out: string | undefined,
  chunks: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): Promise<void> {
  if (out === undefined || out === "-") {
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
