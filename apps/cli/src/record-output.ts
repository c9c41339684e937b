import { rename } from "node:fs/promises";
import { extname, join } from "node:path";
import type { InputFile } from "@cuikit/annotator";
import { Encoder, type Format, formatNamed, type Writer } from "@cuikit/formats";
import { CuikitError } from "@cuikit/text";
import { writeAtomically } from "@cuikit/text/io";
import { inputGuard, isFolder, isStandardOutput, partialName } from "./destination.js";
import { namedFormat } from "./named-format.js";
import { appendChunks, isStream, writeOutput } from "./output.js";

const FLUSH_SIZE = 1 << 18;

/** The paths to read: standard input if none is given, unless that would wait for a keyboard. */
export function orStandardInput(paths: readonly string[]): readonly string[] {
  if (paths.length > 0) return paths;
  if (!process.stdin.isTTY) return ["-"];
  throw new CuikitError("BAD_OPTION", "There is no input.", { fix: "Name a file or a folder, or pipe text in." });
}

/** The format that `--to` names, or else the one that the ending of `--out` does, or else `usual`. */
export function outputFormat(flags: { to?: string; out?: string }, among: readonly Format[], usual: string): Format {
  if (flags.to !== undefined) return formatNamed(flags.to, among);
  const names = among.map(({ name }) => name);
  return namedFormat(flags.out, names) ?? formatNamed(usual, among);
}

/** A file's bytes, given as each batch is done. On an error, the records before it come first, and no tail. */
export async function* serialise<T>(
  batches: AsyncIterable<Iterable<T>> | Iterable<Iterable<T>>,
  createWriter: (first?: T) => Writer<T>,
): AsyncGenerator<Uint8Array> {
  const encoder = new Encoder();
  let writer: Writer<T> | undefined;
  try {
    for await (const batch of batches) {
      for (const record of batch) {
        const isFirst = !writer;
        writer ??= createWriter(record);
        const text = writer.write(record);
        encoder.add(isFirst ? writer.head() + text : (writer.separator ?? "") + text);
        if (encoder.size >= FLUSH_SIZE) yield encoder.take();
      }
      if (encoder.size > 0) yield encoder.take();
    }
  } catch (error) {
    if (encoder.size > 0) yield encoder.take();
    throw error;
  }
  const last = writer ?? createWriter();
  encoder.add((writer ? "" : last.head()) + last.tail());
  if (encoder.size > 0) yield encoder.take();
}

/** `writeOutput`, except that when the input fails, the records before the fault are kept as `FILE.partial`. */
export async function writeRecords(out: string | undefined, chunks: AsyncIterable<string | Uint8Array>): Promise<void> {
  if (isStandardOutput(out) || (await isStream(out))) return writeOutput(out, chunks);
  let fault: CuikitError | undefined;
  async function* untilFault(): AsyncGenerator<string | Uint8Array> {
    let written = false;
    try {
      for await (const chunk of chunks) {
        written = true;
        yield chunk;
      }
    } catch (error) {
      if (!written || !(error instanceof CuikitError)) throw error;
      fault = error;
    }
  }
  await writeAtomically(out, async (temporary) => {
    await appendChunks(temporary, untilFault(), out);
    if (!fault) return;
    await rename(temporary, partialName(out));
    const fix = `${fault.fix ?? ""} The records before it are in ${partialName(out)}.`.trim();
    throw new CuikitError(fault.code, fault.problem, { file: fault.file, line: fault.line, fix });
  });
}

/** A function that gives back each name, with a number if it has been given before in any case. */
export function uniqueNames(): (name: string) => string {
  const lastNumber = new Map<string, number>();
  return (name) => {
    let free = name;
    let number = lastNumber.get(name.toLowerCase()) ?? 1;
    while (lastNumber.has(free.toLowerCase())) free = `${name}-${++number}`;
    lastNumber.set(free.toLowerCase(), 1).set(name.toLowerCase(), number);
    return free;
  };
}

/** One output and the files that go into it. Without a `target` it is standard output. */
export interface Output {
  readonly target?: string;
  readonly sources: readonly InputFile[];
}

interface OutputOptions {
  readonly out?: string;
  readonly ending: string;
  readonly alsoRead?: readonly (string | undefined)[];
}

/** One output for all the files or, if `out` is a folder, one for each with the given ending. None is an input. */
export async function planOutputs(
  files: readonly InputFile[],
  { out, ending, alsoRead = [] }: OutputOptions,
): Promise<Output[]> {
  if (isStandardOutput(out)) return [{ sources: files }];
  const refuseInput = await inputGuard([...files.flatMap((file) => [file.path, file.annotations]), ...alsoRead]);
  const unique = uniqueNames();
  function targetOf(file: InputFile): string {
    const name = file.name.replace(/\.gz$/i, "");
    return join(out ?? "", unique(name.slice(0, name.length - extname(name).length)) + ending);
  }
  const outputs = (await isFolder(out))
    ? files.map((file) => ({ target: targetOf(file), sources: [file] }))
    : [{ target: out, sources: files }];
  for (const { target } of outputs) await refuseInput(target);
  return outputs;
}

/** Writes the files' records to the outputs that `planOutputs` gives. */
export async function writeEach(
  files: readonly InputFile[],
  options: OutputOptions,
  chunksOf: (files: readonly InputFile[]) => AsyncIterable<Uint8Array>,
): Promise<void> {
  for (const { target, sources } of await planOutputs(files, options)) await writeRecords(target, chunksOf(sources));
}
