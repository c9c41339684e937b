// What `--out` stands for, and the checks that it passes before any work is done.
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { CuikitError } from "@cuikit/text";

type Paths = readonly (string | undefined)[];

export const isStandardOutput = (out: string | undefined): out is undefined | "-" => out === undefined || out === "-";

export async function isFolder(out: string | undefined): Promise<boolean> {
  if (isStandardOutput(out)) return false;
  return /[/\\]$/.test(out) || ((await stat(out).catch(() => undefined))?.isDirectory() ?? false);
}

/** Where the records before a fault in the input are kept. */
export const partialName = (out: string): string => out.replace(/(\.gz)?$/i, ".partial$1");

function checkName(out: string): void {
  if (out === "") throw new CuikitError("BAD_OPTION", "The output's name is empty.", { fix: "Name a file." });
  const ending = /\.(?:xlsx?|ods|docx?|pdf|parquet|zip|bz2|xz|zst)$/i.exec(out)?.[0];
  if (ending === undefined) return;
  const fix = "Use an ending such as .csv, which a spreadsheet opens, .jsonl or .jsonl.gz.";
  throw new CuikitError("BAD_OPTION", `cuikit writes no ${ending} files.`, { file: out, fix });
}

/** A function that refuses an output which, or whose `.partial` file, is one of the inputs under any name. */
export async function inputGuard(inputs: Paths): Promise<(out: string) => Promise<void>> {
  async function identity(path: string): Promise<string | undefined> {
    const file = await stat(path, { bigint: true }).catch(() => undefined);
    return file?.isFile() ? `${file.dev}:${file.ino}` : undefined;
  }
  const taken = new Set<string | undefined>();
  for (const path of inputs) if (path !== undefined) taken.add(await identity(path === "-" ? "/dev/stdin" : path));
  taken.delete(undefined);
  return async (out) => {
    checkName(out);
    for (const file of [out, partialName(out)]) {
      if (!taken.has(await identity(file))) continue;
      throw new CuikitError("BAD_OPTION", "The output is also an input.", { file, fix: "Choose another --out." });
    }
  };
}

/** {@link inputGuard} for a single output. */
export async function refuseOverwritingInput(out: string | undefined, inputs: Paths): Promise<void> {
  if (out !== undefined) await (await inputGuard(inputs))(out);
}

/** Every file that `paths` stand for: those in folders, and the annotations beside a text. */
export async function filesAmong(paths: readonly string[] = []): Promise<string[]> {
  const { listInputs } = await import("@cuikit/annotator");
  return (await listInputs(paths)).flatMap(({ path, annotations }) => (annotations ? [path, annotations] : [path]));
}

/**
 * The file for a command's one result, which is called `name` if `out` is a folder, and the format that its ending
 * names. It is none of the inputs, and the format is a `writable` one. Where a flag has chosen that, `"any"` ending does.
 */
export async function resultFile<Out extends string | undefined>(
  out: Out,
  name: string,
  inputs: Paths,
  writable: readonly string[] | "any",
) {
  const file = out !== undefined && (await isFolder(out)) ? join(out, name) : out;
  await refuseOverwritingInput(file, inputs);
  if (file === undefined || writable === "any") return { file };
  const { namedFormat } = await import("./named-format.js");
  return { file, format: namedFormat(file, writable)?.name };
}
