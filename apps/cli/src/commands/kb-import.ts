import type { BuildOptions } from "@cuikit/annotator";
import { CuikitError } from "@cuikit/text";
import { Command } from "commander";
import { type JobsFlags, jobsOption } from "../jobs/flags.js";
import { filesAmong, note, refuseOverwritingInput } from "../output.js";
import { list } from "../parse-flags.js";
import { formatCount, withProgress } from "../progress.js";

interface ImportFlags extends JobsFlags {
  out: string;
  corpus?: string[];
  starter?: boolean;
  sources?: string[];
  languages?: string[];
  semanticTypes?: string[];
  encoding?: string;
}

const EXAMPLES = `
Examples:
  cuikit kb import 2024AA/ --out umls.db
  cuikit kb import 2024AA/ --sources MSH,SNOMEDCT_US --semantic-types DISO,phsu --out clinical.db
  cuikit kb import desc2025.gz my-terms.csv --starter --corpus abstracts.jsonl.gz --out mine.db`;

const UNITS: ReadonlyMap<string, string> = new Map([
  ["reading", "bytes"],
  ["writing", "concepts"],
]);

/** Builds a knowledge base under a progress bar, and says what came of it. */
export async function buildAndReport(
  paths: readonly string[],
  out: string,
  options: BuildOptions & JobsFlags,
): Promise<void> {
  const { buildKnowledgeBase, listInputs } = await import("@cuikit/annotator");
  const { spreadCorpus } = await import("../jobs/corpus.js");
  const { ReadingProgress, totalBytes } = await import("../jobs/reading-progress.js");
  const bytes = await totalBytes(await listInputs(options.corpus ?? []));
  const { counts, notes } = await withProgress((bar) => {
    const corpus = new ReadingProgress(bar, "corpus", "documents", bytes);
    return buildKnowledgeBase(paths, out, {
      ...options,
      corpusOptions: { ...options.corpusOptions, onBytes: corpus.onBytes },
      corpusSpread: spreadCorpus(options.jobs),
      onProgress: ({ stage, done, total }) =>
        stage === "corpus"
          ? corpus.show(done)
          : bar.update({ label: stage, done: UNITS.has(stage) ? done : undefined, total, unit: UNITS.get(stage) }),
    });
  });
  for (const each of notes) note(each);
  note(`Wrote ${out}: ${formatCount(counts.concepts)} concepts, ${formatCount(counts.terms)} terms.`);
}

export function checkOut(out: string): void {
  if (out !== "-" && !/(\.gz|[\\/])$/i.test(out)) return;
  const problem = "A knowledge base is one uncompressed file, since it is read in place.";
  throw new CuikitError("BAD_OPTION", problem, { fix: "Give --out a name such as kb.db." });
}

async function importVocabularies(paths: string[], { out, ...options }: ImportFlags): Promise<void> {
  checkOut(out);
  const { vocabularyFiles } = await import("@cuikit/umls-core/files");
  await refuseOverwritingInput(out, [...paths.flatMap(vocabularyFiles), ...(await filesAmong(options.corpus))]);
  await buildAndReport(paths, out, options);
}

export function kbImportCommand(): Command {
  return new Command("import")
    .description("Build a knowledge base from vocabularies, merged by concept id or shared source code.")
    .argument("<sources...>", "UMLS folders, MeSH XML, OBO, CSV or TSV tables, or knowledge bases; plain or .gz")
    .requiredOption("-o, --out <file>", "the knowledge base to write")
    .option("--corpus <files...>", "documents from which to gather word and concept statistics")
    .option("--starter", "merge in the starter vocabulary, for its CUIs, abbreviations and everyday terms")
    .option("--sources <list>", "keep only these sources of the UMLS, as MSH,RXNORM", list)
    .option("--languages <list>", "keep these languages of the UMLS, or all (default: ENG)", list)
    .option("--semantic-types <list>", "keep only these semantic types or groups, as T047,phsu,ANAT", list)
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .addOption(jobsOption())
    .addHelpText("after", EXAMPLES)
    .action(importVocabularies);
}
