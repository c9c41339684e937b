import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { CuikitError, type TextInput } from "@cuikit/text";
import { type OpenOptions, openText } from "@cuikit/text/io";
import { RRF_FILES, type RrfFile, rrfSource, type VocabularyFilter } from "../readers/rrf.js";
import type { VocabularySource } from "../records.js";

/** The paths of each file: several where the NLM split it, as `MRCONSO.RRF.aa.gz` and `MRCONSO.RRF.ab.gz`. */
type Release = Map<RrfFile, string[]>;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function subfolders(folder: string, name: RegExp): string[] {
  return readdirSync(folder)
    .filter((entry) => name.test(entry))
    .map((entry) => join(folder, entry))
    .filter(isFolder);
}

function pathsOf(file: RrfFile, folder: string): string[] {
  const names = readdirSync(folder).sort();
  const matching = (pattern: string): string[] =>
    names.filter((name) => new RegExp(`^${file}${pattern}(\\.gz)?$`, "i").test(name));
  const whole = matching("(\\.RRF|(_\\d+)?\\.txt)?").slice(0, 1);
  return (whole.length > 0 ? whole : matching("\\.RRF\\.a[a-z]")).map((name) => join(folder, name));
}

/** The folder that holds MRCONSO: the given one, its `META`, or that of the one release in it, as `2024AA/META`. */
function findMeta(folder: string): string {
  const within = (parent: string): string[] =>
    [parent, ...subfolders(parent, /^META$/i)].filter((each) => pathsOf("MRCONSO", each).length > 0).slice(0, 1);
  const direct = within(folder);
  const found = direct.length > 0 ? direct : subfolders(folder, /^\d{4}A[A-D]/i).flatMap(within);
  if (found.length === 1) return found[0];
  const problem = found.length === 0 ? "The folder has no MRCONSO.RRF." : "The folder holds several UMLS releases.";
  throw new CuikitError("UNKNOWN_FORMAT", problem, {
    file: folder,
    fix: "Name the folder of one UMLS release, or a vocabulary file.",
  });
}

function findRelease(meta: string): Release {
  const isMeta = /^META$/i.test(basename(meta));
  const folders = [
    meta,
    ...subfolders(meta, /^NET$/i),
    ...(isMeta ? [...subfolders(join(meta, ".."), /^NET$/i), join(meta, "..")] : []),
  ];
  const pathsIn = (file: RrfFile): string[] =>
    (file.startsWith("MR") ? [meta] : folders)
      .map((folder) => pathsOf(file, folder))
      .find((paths) => paths.length > 0) ?? [];
  return new Map(RRF_FILES.map((file) => [file, pathsIn(file)]));
}

function openParts(paths: readonly string[], options: OpenOptions): TextInput | undefined {
  if (paths.length < 2) return paths.length === 0 ? undefined : openText(paths[0], options);
  async function* chunks(): AsyncGenerator<string> {
    for (const path of paths) yield* openText(path, options).chunks;
  }
  return { name: `${paths[0]} and its later parts`, chunks: chunks() };
}

function sourceOf(name: string, release: Release, options: VocabularyFilter & OpenOptions): VocabularySource {
  const has = (file: RrfFile): boolean => Boolean(release.get(file)?.length);
  const hierarchy: RrfFile[] = has("MRREL") ? ["MRREL", "MRHIER"] : has("MRHIER") ? ["MRHIER", "MRCONSO"] : [];
  const bytes = (["MRCONSO", "MRDEF", "MRSTY", "MRCUI", "MRSAB", ...hierarchy] as const)
    .flatMap((file) => release.get(file) ?? [])
    .reduce((sum, path) => sum + statSync(path).size, 0);
  const open = (file: RrfFile): TextInput | undefined =>
    openParts(release.get(file) ?? [], file.startsWith("MR") ? options : { encoding: options.encoding });
  return { ...rrfSource(name, open, options), bytes };
}

export function openRrfFolder(folder: string, options: VocabularyFilter & OpenOptions): VocabularySource {
  return sourceOf(folder, findRelease(findMeta(resolve(folder))), options);
}

/** A file of names. Under its usual name it stands for its whole release, and under another only for itself. */
export function openRrfFile(path: string, options: VocabularyFilter & OpenOptions): VocabularySource {
  const release = findRelease(resolve(dirname(path)));
  const isUsual = release.get("MRCONSO")?.includes(resolve(path));
  return sourceOf(path, isUsual ? release : new Map([["MRCONSO", [path]]]), options);
}

/** The files of the release that a folder or a file of names stands for. */
export function releaseFiles(path: string): string[] {
  return [...findRelease(isFolder(path) ? findMeta(resolve(path)) : resolve(dirname(path))).values()].flat();
}
