import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { CuikitError } from "@cuikit/text";
import { fileError } from "@cuikit/text/io";

export interface InputFile {
  /** `-` is standard input. */
  path: string;
  /** Its path within the folder that was given, or else its base name. */
  name: string;
  /** Whether it was found in a folder, and not named itself. */
  found: boolean;
  /** False for standard input and pipes, which can be read only once. */
  regular: boolean;
  /** The `.ann` file of a brat pair. */
  annotations?: string;
}

/** Hidden files, also those of Windows, an unfinished output, brat's settings, and the senses of an NLM-WSD word. */
const NOT_INPUT =
  /^\.|^~\$|^(?:Thumbs\.db|[Dd]esktop\.ini)$|\.partial(?:\.gz)?$|^(?:annotation|visual|tools|kb_shortcuts)\.conf$|^choices$/;

const withEnding = (path: string, ending: string): string => path.slice(0, -ending.length) + ending;

export const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (it) => it.isFile(),
    () => false,
  );

function statOf(path: string) {
  return stat(path).catch((error) => Promise.reject(fileError(error, path)));
}

async function walk(folder: string, prefix: string, above: readonly string[], files: InputFile[]): Promise<void> {
  const real = await realpath(folder);
  if (above.includes(real)) return;
  const entries = await readdir(folder, { withFileTypes: true }).catch((it) => Promise.reject(fileError(it, folder)));
  const names = new Set(entries.map(({ name }) => name));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    if (NOT_INPUT.test(name) || (name.endsWith(".ann") && names.has(withEnding(name, ".txt")))) continue;
    const path = join(folder, name);
    const kind = entry.isSymbolicLink() ? await statOf(path) : entry;
    const paired = name.endsWith(".txt") && names.has(withEnding(name, ".ann"));
    const annotations = paired ? withEnding(path, ".ann") : undefined;
    if (kind.isDirectory()) await walk(path, `${prefix}${name}/`, [...above, real], files);
    else if (kind.isFile()) files.push({ path, name: prefix + name, found: true, regular: true, annotations });
  }
}

async function namedFile(given: string, regular: boolean): Promise<InputFile> {
  const isPair =
    /\.(?:txt|ann)$/.test(given) &&
    (await isFile(withEnding(given, ".ann"))) &&
    (await isFile(withEnding(given, ".txt")));
  const path = isPair ? withEnding(given, ".txt") : given;
  const annotations = isPair ? withEnding(given, ".ann") : undefined;
  return { path, name: basename(path), found: false, regular, annotations };
}

/** The files that `paths` name, in order. Folders are searched at every depth, in order of name. */
export async function listInputs(paths: string | readonly string[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  const pairs = new Set<string>();
  for (const path of typeof paths === "string" ? [paths] : paths) {
    const kind = path === "-" ? undefined : await statOf(path);
    const before = files.length;
    if (!kind) files.push({ path, name: "stdin", found: false, regular: false });
    else if (kind.isDirectory()) {
      await walk(path, "", [], files);
      if (files.length > before) continue;
      throw new CuikitError("FILE", "The folder holds no files to read.", { file: path, fix: "Check the path." });
    } else {
      const file = await namedFile(path, kind.isFile());
      // A shell's `*` names both halves of a brat pair.
      if (!pairs.has(resolve(file.path))) files.push(file);
      if (file.annotations) pairs.add(resolve(file.path));
    }
  }
  return files;
}
