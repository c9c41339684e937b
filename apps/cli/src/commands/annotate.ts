import { Command } from "commander";
import {
  type AnnotatorFlags,
  addMappingFlags,
  addModelFlags,
  annotatorFiles,
  explainOption,
  openAnnotator,
} from "../annotator-flags.js";
import { addDocumentFlags, type DocumentFlags, transformDocuments } from "../documents.js";
import { addMethodFlags } from "../method-flags.js";
import { integerFrom } from "../parse-flags.js";

interface AnnotateFlags extends AnnotatorFlags, DocumentFlags {
  text?: string;
  linkOnly?: boolean;
  jobs?: number;
}

const EXAMPLES = `
Examples:
  cuikit annotate --text "No fever, only a cold."
  cuikit annotate abstracts.jsonl.gz --kb mesh.db --out annotated.jsonl
  cuikit annotate notes.csv --text-column note --semantic-groups DISO --to tsv
  cuikit annotate metamap.xml --from metamap`;

async function annotate(paths: string[], flags: AnnotateFlags): Promise<void> {
  const annotator = await openAnnotator(flags);
  const { mmiRanker } = await import("@cuikit/annotator");
  await transformDocuments(paths, flags, {
    documents: flags.text === undefined ? undefined : [{ id: "text", text: flags.text }],
    transform: (document) => (flags.linkOnly ? annotator.link(document) : annotator.annotate(document)),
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
    .option("-j, --jobs <count>", "how many cores to use", integerFrom(1));
  return addMethodFlags(command, "how senses are chosen (default: unsupervised)")
    .addHelpText("after", EXAMPLES)
    .action(annotate);
}
