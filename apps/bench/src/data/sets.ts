/** Where each data set lies in the data folder, and what stands for it in a demonstration. */
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { inApp } from "../home.js";

interface DataSet {
  readonly path: string;
  readonly demo?: string;
}

export const DATA_SETS = {
  mesh: { path: "mesh-rrf" },
  ohsumed: { path: "ohsumed/abstracts.jsonl.gz", demo: "senses.jsonl" },
  "nlm-wsd": { path: "nlm-wsd", demo: "senses.jsonl" },
  "nlm-wsd-votes": { path: "nlm-wsd-votes.jsonl" },
  "msh-wsd": { path: "msh-wsd", demo: "senses.jsonl" },
  line: { path: "senseval/line.pos", demo: "senses.jsonl" },
  hard: { path: "senseval/hard.pos" },
  "bc5cdr-train": { path: "bc5cdr/train.pubtator", demo: "links-train.pubtator" },
  "bc5cdr-dev": { path: "bc5cdr/dev.pubtator", demo: "links-dev.pubtator" },
  "ncbi-dev": { path: "ncbi-disease/NCBIdevelopset_corpus.txt" },
  ab3p: { path: "abbreviations/Ab3P_bioc_gold.xml", demo: "abbreviations.jsonl" },
  "schwartz-hearst": { path: "abbreviations/SH_bioc_gold.xml" },
  "minimayosrs-physicians": { path: "similarity/minimayosrs-physicians.tsv", demo: "pairs.tsv" },
  "minimayosrs-coders": { path: "similarity/minimayosrs-coders.tsv" },
  mayosrs: { path: "similarity/mayosrs.tsv" },
  "umnsrs-similarity": { path: "similarity/umnsrs-similarity.tsv" },
  "umnsrs-relatedness": { path: "similarity/umnsrs-relatedness.tsv" },
  formats: { path: "formats" },
  metamap: { path: "metamap" },
} satisfies Record<string, DataSet>;

export type SetName = keyof typeof DATA_SETS;

/** Where a set would be. Without a data folder that is its stand-in, and some have none. */
export function locate(data: string | undefined, name: SetName): string | undefined {
  const { path, demo }: DataSet = DATA_SETS[name];
  return data === undefined ? demo && inApp("demo", demo) : join(data, path);
}

/** The SHA-256 of a file, or of a folder's files with their names, in order of name. */
export async function checksum(path: string): Promise<string> {
  const hash = createHash("sha256");
  const names = (await stat(path)).isDirectory() ? (await readdir(path, { recursive: true })).sort() : [""];
  for (const name of names) {
    if (!(await stat(join(path, name))).isFile()) continue;
    hash.update(name.replaceAll("\\", "/"));
    for await (const chunk of createReadStream(join(path, name))) hash.update(chunk);
  }
  return hash.digest("hex");
}
