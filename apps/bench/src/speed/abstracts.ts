import { writeFile } from "node:fs/promises";
import { readAllDocuments } from "@cuikit/annotator";
import type { Bench } from "../bench.js";

export interface Abstracts {
  /** Plain JSONL, which every side reads alike. */
  readonly path: string;
  readonly lines: readonly string[];
}

async function linesOf(bench: Bench): Promise<string[]> {
  const documents = await readAllDocuments([bench.path("ohsumed")]);
  return documents.map(({ id, text }) => JSON.stringify({ id, text }));
}

/** Every nth abstract of OHSUMED. */
export function abstracts(bench: Bench, every = 1): Promise<Abstracts> {
  return bench.memo.get(["abstracts", every], async () => {
    const lines = (await bench.memo.get("abstracts", () => linesOf(bench))).filter((_, i) => i % every === 0);
    const path = bench.scratch(`abstracts-${every}.jsonl`);
    await writeFile(path, `${lines.join("\n")}\n`);
    return { path, lines };
  });
}
