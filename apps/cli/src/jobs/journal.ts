// What an output folder's finished files were made from, so that a rerun can skip them.
import { createHash } from "node:crypto";
import { appendFileSync, createReadStream } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { InputFile } from "@cuikit/annotator";
import { fileError, writeAtomically } from "@cuikit/text/io";
import type { Fault } from "./fault.js";

const JOURNAL = ".cuikit-finished";
/** The hidden file that `writeAtomically` fills, with the name that it is to get. */
const PARTIAL = /^\.(.*)\.[0-9a-f]{8}\.partial$/s;

export interface Entry {
  /** A digest of the input and of every setting. */
  readonly from: string;
  /** A digest of the output. */
  readonly sha256: string;
  readonly skipped: readonly Fault[];
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  return hash.digest("hex");
}

const lineOf = (name: string, entry: Entry): string => `${JSON.stringify([name, entry])}\n`;

/** A line that a kill cut short counts for nothing, as does a journal that cannot be read. */
async function readEntries(path: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const line of (await readFile(path, "utf8").catch(() => "")).split("\n")) {
    try {
      const [name, { from, sha256, skipped }]: [string, Entry] = JSON.parse(line);
      entries.set(name, { from, sha256, skipped: [...skipped] });
    } catch {}
  }
  return entries;
}

/** Removes what a killed run left of these files. */
async function clearPartials(targets: readonly string[]): Promise<void> {
  const wanted = new Set(targets);
  for (const folder of new Set(targets.map((target) => dirname(target)))) {
    for (const name of await readdir(folder).catch(() => [])) {
      const of = PARTIAL.exec(name)?.[1];
      if (of !== undefined && wanted.has(join(folder, of))) await rm(join(folder, name), { force: true });
    }
  }
}

/**
 * A hidden file with a line for each output. Contents are compared, never dates, so an output is kept only if it
 * is what this run would write.
 */
export class Journal {
  /** @param settings - Everything but the input that an output depends on. */
  static async open(folder: string, settings: string, targets: readonly string[]): Promise<Journal> {
    const path = join(folder, JOURNAL);
    await clearPartials([path, ...targets]);
    return new Journal(path, createHash("sha256").update(settings).digest("hex"), await readEntries(path));
  }

  private constructor(
    private readonly path: string,
    private readonly settings: string,
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  /** The `from` of an output of this input. A pipe has none, and nor has a file that cannot be read. */
  async stampOf({ path, name, regular, annotations }: InputFile): Promise<string | undefined> {
    if (!regular) return undefined;
    const digests = await Promise.all([path, annotations ?? []].flat().map(digestOf)).catch(() => undefined);
    return (
      digests &&
      createHash("sha256")
        .update(JSON.stringify([this.settings, name, digests]))
        .digest("hex")
    );
  }

  async finished(target: string, source: InputFile): Promise<Entry | undefined> {
    const entry = this.entries.get(this.nameOf(target));
    if (entry === undefined || entry.from !== (await this.stampOf(source))) return undefined;
    return entry.sha256 === (await digestOf(target).catch(() => undefined)) ? entry : undefined;
  }

  /** Call it before the output gets its name: a kill in between then loses no finished work. */
  add(target: string, entry: Entry): void {
    try {
      appendFileSync(this.path, `\n${lineOf(this.nameOf(target), entry)}`);
    } catch (error) {
      throw fileError(error, this.path);
    }
  }

  /** Leaves one line for each output, in order, however many runs it took. */
  async tidy(): Promise<void> {
    const lines = Array.from(await readEntries(this.path), ([name, entry]) => lineOf(name, entry));
    if (lines.length > 0) await writeAtomically(this.path, (temporary) => writeFile(temporary, lines.sort().join("")));
  }

  private nameOf(target: string): string {
    return relative(dirname(this.path), target);
  }
}
