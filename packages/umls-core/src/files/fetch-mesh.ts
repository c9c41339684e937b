import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { CuikitError } from "@cuikit/text";
import { errorCode, writeAtomically } from "@cuikit/text/io";

const MESH_URL = "https://nlmpubs.nlm.nih.gov/projects/mesh/MESH_FILES/xmlmesh/";

export interface DownloadProgress {
  /** As `desc2025.gz`. */
  readonly file: string;
  readonly bytes: number;
  readonly total?: number;
}

export interface FetchMeshOptions {
  /** Where to put the files. */
  readonly folder: string;
  /** The NLM's folder of MeSH XML by default. */
  readonly baseUrl?: string;
  /** The default is the newest that exists. */
  readonly year?: number;
  /** Also fetch the supplementary concept records. */
  readonly supplementary?: boolean;
  /** How long the server may stay silent. The default is a minute. */
  readonly timeoutMs?: number;
  readonly onProgress?: (progress: DownloadProgress) => void;
}

export interface FetchedMesh {
  readonly year: number;
  /** The descriptors, then any supplementary records, ready for `openVocabulary`. */
  readonly paths: readonly string[];
}

/** How many years back to look. A year's MeSH appears late in the year before. */
const YEARS_BACK = 5;
const MISSING = new Set([403, 404, 410]);
const HEAD_BYTES = 512;
const MAX_BYTES = 2 ** 31;
const BY_HAND = "Try again, or download the file yourself and give it to `cuikit kb import`.";

/** The path of a downloaded file, or what the server gave in its place. */
type Outcome = { path: string } | { missing: string };

/** The name to save a body under. A server that labels a `.gz` file as encoded has it arrive decompressed. */
function nameFor(head: Buffer, name: string): string | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return name;
  return /<(!DOCTYPE )?(Descriptor|Supplemental)RecordSet\b/.test(head.toString())
    ? name.replace(/gz$/, "xml")
    : undefined;
}

async function save(response: Response, name: string, options: FetchMeshOptions, heard: () => void): Promise<Outcome> {
  const total = response.headers.has("content-encoding")
    ? undefined
    : Number(response.headers.get("content-length")) || undefined;
  const reader = response.body?.getReader();
  let bytes = 0;
  async function read(): Promise<Uint8Array | undefined> {
    const piece: Uint8Array | undefined = (await reader?.read())?.value;
    heard();
    bytes += piece?.length ?? 0;
    if (Math.max(bytes, total ?? 0) > MAX_BYTES)
      throw new CuikitError("TOO_LARGE", "The download is larger than 2 GB.", {
        file: name,
        fix: "Check the address.",
      });
    return piece;
  }
  let head = Buffer.alloc(0);
  for (let piece = await read(); piece; piece = head.length < HEAD_BYTES ? await read() : undefined)
    head = Buffer.concat([head, piece]);
  const fileName = nameFor(head.subarray(0, HEAD_BYTES), name);
  if (!fileName) return { missing: "a web page or other text in place of the file" };
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let piece: Uint8Array | undefined = head; piece; piece = await read()) {
      options.onProgress?.({ file: name, bytes, total });
      yield piece;
    }
  }
  const path = join(options.folder, fileName);
  await writeAtomically(path, (temporary) => pipeline(pieces(), createWriteStream(temporary)));
  return { path };
}

/** An address as messages show it: without any password or query. */
const shown = ({ origin, pathname }: URL): string => origin + pathname;

async function download(base: URL, name: string, options: FetchMeshOptions): Promise<Outcome> {
  const url = new URL(name, base);
  const failure = (problem: string, cause?: unknown): CuikitError =>
    new CuikitError("DOWNLOAD", problem, { file: shown(url), fix: BY_HAND, cause });
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), options.timeoutMs ?? 60_000);
  let response: Response | undefined;
  try {
    response = await fetch(url, { signal: controller.signal, headers: { "accept-encoding": "identity" } });
    if (MISSING.has(response.status)) return { missing: `status ${response.status}` };
    // Passing on to an older year here would install it in place of one that does exist.
    if (!response.ok) throw failure(`The server answered with status ${response.status}.`);
    return await save(response, name, options, () => timer.refresh());
  } catch (error) {
    if (error instanceof CuikitError) throw error;
    if (controller.signal.aborted) throw failure("The server stopped answering.", error);
    if (response) throw failure("The connection was cut before the download was complete.", error);
    const code = errorCode(error instanceof Error ? error.cause : undefined);
    throw failure(`The server could not be reached${code ? ` (${code})` : ""}.`, error);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}

function folderUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const fix = "Give the http or https address of a folder that holds descYYYY.gz, without a password.";
    throw new CuikitError("BAD_OPTION", "The address for MeSH is not valid.", { fix });
  }
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

/** Downloads MeSH XML, which needs no licence. A file that fails to arrive whole is not kept. */
export async function fetchMesh(options: FetchMeshOptions): Promise<FetchedMesh> {
  const base = folderUrl(options.baseUrl ?? MESH_URL);
  const newest = options.year ?? new Date().getFullYear() + 1;
  const oldest = options.year ?? newest - 1 - YEARS_BACK;
  const answers = new Set<string>();
  const notFound = (what: string, answer: string): CuikitError =>
    new CuikitError("DOWNLOAD", `There is no ${what}: the server gave ${answer}.`, { file: shown(base), fix: BY_HAND });
  for (let year = newest; year >= oldest; year--) {
    const descriptors = await download(base, `desc${year}.gz`, options);
    if ("missing" in descriptors) {
      answers.add(descriptors.missing);
      continue;
    }
    if (!options.supplementary) return { year, paths: [descriptors.path] };
    const supplement = await download(base, `supp${year}.gz`, options);
    if ("missing" in supplement) throw notFound(`supp${year}.gz`, supplement.missing);
    return { year, paths: [descriptors.path, supplement.path] };
  }
  throw notFound(
    oldest < newest ? `descYYYY.gz for any year from ${oldest} to ${newest}` : `desc${newest}.gz`,
    [...answers].join(", or "),
  );
}
