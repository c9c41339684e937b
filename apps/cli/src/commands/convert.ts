import { CuikitError } from "@cuikit/text";
import { Command } from "commander";
import { annotatorFiles } from "../annotator-flags.js";
import { addDocumentFlags, type DocumentFlags, transformDocuments } from "../documents.js";
import { choicesOption, withFileOptions } from "../input-flags.js";
import { type KbFlags, kbOption, openKb } from "../knowledge-base.js";

const EXAMPLES = `
Examples:
  cuikit convert pubmed25n0001.xml.gz --to jsonl
  cuikit convert corpus.pubtator --to brat --out corpus/
  cuikit convert nlm-wsd/ --to senseval --out nlm-wsd.xml`;

async function convert(given: string[], flags: DocumentFlags & KbFlags): Promise<void> {
  const { inputKind, mmiRanker } = await import("@cuikit/annotator");
  const { FORMATS } = await import("@cuikit/formats");
  const { orStandardInput, outputFormat } = await import("../record-output.js");
  const paths = orStandardInput(given);
  const writable = FORMATS.filter((format) => format.documentWriter || format.instanceWriter);
  const format = outputFormat(flags, writable, "jsonl");
  const kind = await inputKind(paths, { from: flags.from, encoding: flags.encoding, textColumns: flags.textColumn });
  // A file that ends in .xml is BioC for documents, and Senseval-2 for instances.
  if (kind === "instances" && (format.instanceWriter || (flags.to === undefined && format.name === "bioc"))) {
    const { writeInstances } = await import("../instance-output.js");
    return withFileOptions(flags, (options) => writeInstances(paths, flags, options));
  }
  if (!format.documentWriter) {
    const problem = `${format.name} holds instances of an ambiguous term, but the input holds documents.`;
    throw new CuikitError("BAD_OPTION", problem, { fix: "Choose another --to, such as jsonl, pubtator or bioc." });
  }
  await transformDocuments(paths, flags, {
    ranker: async () => mmiRanker(await openKb(flags)),
    alsoRead: annotatorFiles(flags),
  });
}

export function convertCommand(): Command {
  const command = new Command("convert")
    .description("Convert between formats of documents, MetaMap output and sense-tagged data sets.")
    .argument("[files...]", "files or folders; - is standard input");
  return addDocumentFlags(command, "text, lines; for instances also senseval, plain, arff")
    .addOption(choicesOption())
    .addOption(kbOption())
    .addHelpText("after", EXAMPLES)
    .action(convert);
}
