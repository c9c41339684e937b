import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { addCorpusFlags, buildAndReport, type CorpusFlags, knowledgeBaseFile } from "../kb-build.js";
import { note } from "../output.js";
import { withProgress } from "../progress.js";

interface FetchFlags extends CorpusFlags {
  url?: string;
  year?: number;
  supplementary?: boolean;
  out?: string;
}

const EXAMPLES = `
Examples:
  cuikit kb fetch mesh
  cuikit kb fetch mesh --supplementary --out mesh.db`;

function parseYear(value: string): number {
  if (/^\d{4}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give four digits.");
}

async function fetchAndInstall(_vocabulary: "mesh", flags: FetchFlags): Promise<void> {
  const { url, year, supplementary, out } = flags;
  const { installedKnowledgeBasePath } = await import("@cuikit/annotator");
  const { fetchMesh } = await import("@cuikit/umls-core/files");
  const target = await knowledgeBaseFile(out ?? installedKnowledgeBasePath(), [], flags);
  const folder = mkdtempSync(join(tmpdir(), "cuikit-mesh-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const fetched = await withProgress((bar) =>
    fetchMesh({
      folder,
      baseUrl: url,
      year,
      supplementary,
      onProgress: ({ file, bytes, total }) => bar.update({ label: file, done: bytes, total, unit: "bytes" }),
    }),
  );
  note(`Downloaded MeSH ${fetched.year}, courtesy of the U.S. National Library of Medicine.`);
  await buildAndReport(fetched.paths, target, { starter: true }, flags);
  if (out === undefined) note("Commands now use it, unless --kb or CUIKIT_KB names another.");
}

export function kbFetchCommand(): Command {
  const command = new Command("fetch")
    .description("Download MeSH, which needs no licence, and install it as the default knowledge base.")
    .addArgument(new Argument("<vocabulary>", "what to download").choices(["mesh"]))
    .option("--supplementary", "add the supplementary records: rarer drugs, chemicals and diseases")
    .option("--year <year>", "the year of MeSH (default: the newest)", parseYear)
    .option("--url <address>", "a mirror: the folder that holds descYYYY.gz")
    .option("-o, --out <file>", "write the knowledge base here, and leave the default as it is");
  return addCorpusFlags(command).addHelpText("after", EXAMPLES).action(fetchAndInstall);
}
