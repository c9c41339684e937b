/** The knowledge bases of a run. Those made from real data are kept between runs. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readAll, senseId } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import { openKnowledgeBase } from "@cuikit/umls-core/sqlite";
import type { Bench } from "../bench.js";
import { NotRun } from "../experiments/experiment.js";
import { inApp } from "../home.js";
import { writeDemoRelease } from "../synthetic/demo-release.js";
import { checksum } from "./sets.js";

/** MeSH in the UMLS's layout, or its stand-in. */
export async function release(bench: Bench): Promise<string> {
  return bench.demonstration ? demoRelease(bench) : bench.path("mesh");
}

const demoRelease = (bench: Bench): Promise<string> =>
  bench.memo.get("demo release", () => writeDemoRelease(bench.scratch("release")));

function starter(bench: Bench): Promise<string> {
  return bench.memo.get("starter", async () => {
    const out = bench.scratch("starter.db");
    await bench.pool.run("build", [await demoRelease(bench)], out, {
      starter: true,
      corpus: [inApp("demo", "senses.jsonl")],
    });
    return out;
  });
}

/** A digest of the starter's compiled indexes. It changes with their versions, and with the code that fills them. */
async function indexDigest(bench: Bench): Promise<string> {
  const kb = openKnowledgeBase(await starter(bench));
  const { formatVersion, indexes, attachments } = kb.info();
  const hash = createHash("sha256").update(JSON.stringify([formatVersion, indexes, attachments]));
  for (const { name, version } of indexes) {
    for (const array of Object.values(kb.index(name, version, () => ({})))) hash.update(array);
  }
  kb.close();
  return hash.digest("hex");
}

async function cached(bench: Bench, key: string[], sources: string[], corpus: string[] = []): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify([...key, await indexDigest(bench)]));
  const name = `${hash.digest("hex").slice(0, 20)}.db`;
  const out = bench.demonstration ? bench.scratch(name) : join(bench.options.cache, name);
  if (!existsSync(out)) {
    bench.options.log("Building a knowledge base.");
    await bench.pool.run("build", sources, out, { corpus });
  }
  return out;
}

/** The user's own, else MeSH with OHSUMED as its corpus, or in a demonstration the starter vocabulary. */
export async function mainKnowledgeBase(bench: Bench): Promise<string> {
  if (bench.options.kb) return bench.options.kb;
  if (bench.demonstration) return starter(bench);
  const key = [await bench.checksum("mesh"), await bench.checksum("ohsumed")];
  return cached(bench, key, [bench.path("mesh")], [bench.path("ohsumed")]);
}

/** MeSH with every fourth abstract of the corpus. */
export function withSmallCorpus(bench: Bench): Promise<string> {
  return bench.memo.get("small corpus", async () => {
    if (bench.options.kb) throw new NotRun("The corpus of your own knowledge base cannot be changed.");
    const lines = (await readAll(openText(bench.path("ohsumed")))).split("\n");
    const corpus = bench.scratch("quarter.jsonl");
    await writeFile(corpus, lines.filter((_, i) => i % 4 === 0).join("\n"));
    return cached(bench, [await bench.checksum("mesh"), await checksum(corpus)], [bench.path("mesh")], [corpus]);
  });
}

/** The main one with a table merged in, which gives each ambiguous term of MSH WSD to each of its senses. */
export async function withAmbiguousTerms(bench: Bench): Promise<string> {
  const terms = await bench.terms("msh-wsd");
  const rows = terms.flatMap(([{ term, senses }]) => senses.map((sense) => `${senseId(sense)}\t${term}\n`));
  const table = bench.scratch("terms.tsv");
  await writeFile(table, `id\tterm\n${rows.filter((row) => !row.startsWith("None\t")).join("")}`);
  const base = await bench.kbPath();
  return cached(bench, [await checksum(base), await checksum(table)], [base, table]);
}
