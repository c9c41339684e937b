// What `kb import` and `kb fetch` share: the corpus's flags, the output, and the build under a progress bar.
import type { BuildOptions } from "@cuikit/annotator";
import { CuikitError } from "@cuikit/text";
import type { Command } from "commander";
import { filesAmong, resultFile } from "./destination.js";
import { addInputFlags, type InputFlags, withFileOptions } from "./input-flags.js";
import { type JobsFlags, jobsOption } from "./jobs/flags.js";
import { counted, note } from "./output.js";
import { refuseFlags } from "./parse-flags.js";
import { type ProgressBar, withProgress } from "./progress.js";

export interface CorpusFlags extends InputFlags, JobsFlags {
  corpus?: string[];
}

const UNITS: ReadonlyMap<string, string> = new Map([
  ["reading", "bytes"],
  ["writing", "concepts"],
]);

export function addCorpusFlags(command: Command): Command {
  command
    .addOption(jobsOption())
    .optionsGroup("The corpus:")
    .option("--corpus <files...>", "documents from which to gather word and concept statistics");
  return addInputFlags(command);
}

/** Where the knowledge base goes. The flags are checked now, before any long work. */
export async function knowledgeBaseFile(out: string, inputs: readonly string[], flags: CorpusFlags): Promise<string> {
  if (out === "-" || /\.gz$/i.test(out)) {
    const problem = "A knowledge base is one uncompressed file, since it is read in place.";
    throw new CuikitError("BAD_OPTION", problem, { fix: "Give --out a name such as kb.db." });
  }
  if (flags.corpus === undefined) {
    refuseFlags(flags, ["from", "idColumn", "textColumn", "skipBad"], "vocabularies", "It is for --corpus.");
  }
  const { file } = await resultFile(out, "cuikit.db", [...inputs, ...(await filesAmong(flags.corpus))], []);
  return file;
}

/** Builds a knowledge base, and says what came of it. */
export async function buildAndReport(
  paths: readonly string[],
  out: string,
  options: BuildOptions,
  flags: CorpusFlags,
): Promise<void> {
  const { buildKnowledgeBase, listInputs } = await import("@cuikit/annotator");
  const { spreadCorpus } = await import("./jobs/corpus.js");
  const { ReadingProgress, totalBytes } = await import("./jobs/reading-progress.js");
  const bytes = await totalBytes(await listInputs(flags.corpus ?? []));
  function build(corpusOptions: BuildOptions["corpusOptions"], bar: ProgressBar) {
    const corpus = new ReadingProgress(bar, "corpus", "documents", bytes);
    return buildKnowledgeBase(paths, out, {
      ...options,
      corpus: flags.corpus,
      corpusOptions: { ...corpusOptions, onBytes: corpus.onBytes },
      corpusSpread: spreadCorpus(flags.jobs),
      onProgress: ({ stage, done, total }) =>
        stage === "corpus"
          ? corpus.show(done)
          : bar.update({ label: stage, done: UNITS.has(stage) ? done : undefined, total, unit: UNITS.get(stage) }),
    });
  }
  const { counts, notes } = await withFileOptions(flags, (reading) => withProgress((bar) => build(reading, bar)));
  for (const each of notes) note(each);
  note(`Wrote ${out}: ${counted(counts.concepts, "concept")}, ${counted(counts.terms, "term")}.`);
}
