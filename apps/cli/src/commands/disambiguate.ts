import type { InputFile, Instance } from "@cuikit/annotator";
import { Command } from "commander";
import {
  type AnnotatorFlags,
  addModelFlags,
  annotatorFiles,
  explainOption,
  openAnnotator,
} from "../annotator-flags.js";
import { tuneForBatches } from "../compiler.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { addMethodFlags } from "../method-flags.js";
import { note } from "../output.js";

interface DisambiguateFlags extends AnnotatorFlags, InputFlags {
  out?: string;
}

const EXAMPLES = `
Examples:
  cuikit disambiguate instances.jsonl --kb mesh.db --explain
  cuikit disambiguate instances.jsonl --model cold.model`;

async function disambiguate(given: string[], flags: DisambiguateFlags): Promise<void> {
  const { listInstanceFiles, readInstanceFile } = await import("@cuikit/annotator");
  const { decisionArrayWriter, decisionTableWriter, decisionWriter } = await import("@cuikit/formats");
  const { DELIMITERS, namedFormat } = await import("../named-format.js");
  const { MissingSenses } = await import("../data-set.js");
  const { orStandardInput, serialise, writeEach } = await import("../record-output.js");
  const format = namedFormat(flags.out, ["jsonl", "json", "csv", "tsv"])?.name;
  const delimiter = DELIMITERS.get(format);
  const jsonWriter = format === "json" ? decisionArrayWriter : decisionWriter;
  const writer = delimiter ? () => decisionTableWriter(delimiter) : jsonWriter;
  tuneForBatches();
  const annotator = await openAnnotator(flags);
  const missing = flags.model === undefined ? new MissingSenses(annotator.kb) : undefined;
  let unknown = 0;
  function* answers(batch: readonly Instance[]) {
    for (const instance of batch) {
      const decision = annotator.disambiguate(instance);
      missing?.add(instance);
      if (decision === undefined) unknown++;
      yield { instance, decision };
    }
  }
  await withFileOptions(flags, async (options) => {
    const files = await listInstanceFiles(orStandardInput(given), options);
    async function* batches(sources: readonly InputFile[]) {
      for (const file of sources) for await (const batch of readInstanceFile(file, options)) yield answers(batch);
    }
    const output = { out: flags.out, ending: ".jsonl", alsoRead: annotatorFiles(flags) };
    await writeEach(files, output, (sources) => serialise(batches(sources), writer));
  });
  missing?.report();
  if (unknown > 0) {
    note(
      `No sense is known for the term of ${unknown} of the instances, so their sense is null. List their \`senses\`.`,
    );
  }
}

export function disambiguateCommand(): Command {
  const command = new Command("disambiguate")
    .description("Choose the sense of each instance of an ambiguous term, a line of JSON for each.")
    .argument("[files...]", "instances, or a sense-tagged data set; - is standard input")
    .option(
      "-o, --out <path>",
      "a file, which may be .json, .csv or .tsv, or a folder that gets a file for each input (default: standard output)",
    );
  addInstanceFlags(addModelFlags(command)).addOption(explainOption());
  return addMethodFlags(command, "how senses are chosen (default: unsupervised)")
    .addHelpText("after", EXAMPLES)
    .action(disambiguate);
}
