import { Command, Option } from "commander";
import {
  type AnnotatorFlags,
  addMappingFlags,
  addModelFlags,
  annotatorFiles,
  explainOption,
  openAnnotator,
} from "../annotator-flags.js";
import { tuneForBatches } from "../compiler.js";
import { addDocumentFlags, type DocumentFlags, transformDocuments } from "../documents.js";
import { type JobsFlags, jobsOption } from "../jobs/flags.js";
import { addMethodFlags } from "../method-flags.js";

interface AnnotateFlags extends AnnotatorFlags, DocumentFlags, JobsFlags {
  text?: string;
  linkOnly?: boolean;
}

const EXAMPLES = `
Examples:
  cuikit annotate --text "No fever, only a cold."
  cuikit annotate abstracts.jsonl.gz --kb mesh.db --out annotated.jsonl
  cuikit annotate notes.csv --text-column note --semantic-groups DISO --to tsv
  cuikit annotate metamap.xml --from metamap`;

async function annotate(paths: string[], flags: AnnotateFlags): Promise<void> {
  tuneForBatches();
  const annotator = await openAnnotator(flags);
  const { mmiRanker } = await import("@cuikit/annotator");
  await transformDocuments(paths, flags, {
    documents: flags.text === undefined ? undefined : [{ id: "text", text: flags.text }],
    annotator,
    linkOnly: flags.linkOnly,
    jobs: flags.jobs,
    ranker: () => mmiRanker(annotator.kb),
    alsoRead: annotatorFiles(flags),
  });
}

export function annotateCommand(): Command {
  const command = new Command("annotate")
    .description("Find the concepts in documents, and choose the sense of each.")
    .argument("[files...]", "files or folders; - is standard input")
    .option("--text <text>", "annotate this text");
  addModelFlags(command);
  addDocumentFlags(command);
  addMappingFlags(command)
    .option("--link-only", "find concepts for the documents' own `mentions`, and no others")
    .addOption(explainOption())
    .addOption(
      new Option("--rejects <file>", "skip bad records, and list their places in this file").implies({ skipBad: true }),
    )
    .addOption(jobsOption());
  return addMethodFlags(command, "how senses are chosen (default: unsupervised)")
    .addHelpText("after", EXAMPLES)
    .action(annotate);
}
