import { Command } from "commander";
import { annotatorFiles, openAnnotator } from "../annotator-flags.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { type JobsFlags, jobsOption } from "../jobs/flags.js";
import { type KbFlags, kbOption } from "../knowledge-base.js";
import { counted, note } from "../output.js";
import { withProgress } from "../progress.js";

interface AdaptFlags extends KbFlags, InputFlags, JobsFlags {
  out: string;
}

const EXAMPLES = `
Examples:
  cuikit adapt notes/ --kb mesh.db --out notes.model
  cuikit annotate new-notes/ --kb mesh.db --model notes.model`;

async function adapt(paths: string[], flags: AdaptFlags): Promise<void> {
  const { MIN_ADAPT_USES } = await import("@cuikit/annotator");
  const { adaptToFiles } = await import("../jobs/adapt.js");
  const { modelPath, saveModel } = await import("../model-output.js");
  const out = await modelPath(flags.out, paths, annotatorFiles(flags));
  const annotator = await openAnnotator(flags);
  const model = await withFileOptions(flags, (options) =>
    withProgress((bar) =>
      adaptToFiles(paths, { annotator, options: { ...options, toAnnotate: true }, bar, jobs: flags.jobs }),
    ),
  );
  await saveModel(out, model);
  note(`Wrote ${out}: ${counted(model.terms.length, "term")}.`);
  if (model.terms.length === 0)
    note(`No ambiguous term is used ${MIN_ADAPT_USES} times, so it changes nothing. Give more text.`);
}

export function adaptCommand(): Command {
  const command = new Command("adapt")
    .description("Learn how your own text uses its ambiguous terms, without labels.")
    .argument("<files...>", "documents or instances; - is standard input")
    .requiredOption("-o, --out <file>", "the model to write")
    .addOption(kbOption())
    .addOption(jobsOption());
  return addInstanceFlags(command).addHelpText("after", EXAMPLES).action(adapt);
}
