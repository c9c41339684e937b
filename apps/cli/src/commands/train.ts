import { CuikitError } from "@cuikit/text";
import { Command } from "commander";
import { annotatorFiles } from "../annotator-flags.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { type KbFlags, kbOption, openKb } from "../knowledge-base.js";
import { addMethodFlags, type MethodFlags, methodChoice } from "../method-flags.js";
import { counted, note } from "../output.js";

interface TrainFlags extends KbFlags, MethodFlags, InputFlags {
  out: string;
}

const EXAMPLES = `
Examples:
  cuikit train labelled.jsonl --out senses.model
  cuikit train nlm-wsd/ --method kcui --kb mesh.db --out kcui.model
  cuikit train corpus.pubtator --kb mesh.db --out links.model`;

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const cuikit = await import("@cuikit/annotator");
  const { modelPath, saveModel } = await import("../model-output.js");
  const { kindOfAll, noteUnlistedLabels, readLabelledDocuments } = await import("../data-set.js");
  const out = await modelPath(flags.out, paths, annotatorFiles(flags));
  const kb = await openKb(flags);
  const model = await withFileOptions(flags, async (options) => {
    if ((await kindOfAll(paths, options)) === "instances") {
      const instances = await cuikit.readInstancesAsListed(paths, options);
      noteUnlistedLabels(instances);
      return cuikit.trainOnInstances(kb, instances, methodChoice(flags));
    }
    const documents = await readLabelledDocuments(paths, options);
    if ((flags.method ?? "supervised") !== "supervised") {
      throw new CuikitError("BAD_OPTION", "--method is for instances, but the input holds documents.", {
        fix: "Leave it out.",
      });
    }
    return cuikit.trainOnDocuments(kb, documents);
  });
  await saveModel(out, model);
  const uses = model.terms.reduce((sum, term) => sum + term.uses, 0);
  const learned = model.links
    ? `how ${counted(model.links.terms.length, "term")} link`
    : `${counted(model.terms.length, "term")} from ${counted(uses, "labelled instance")}`;
  note(`Wrote ${out}: ${learned}.`);
}

export function trainCommand(): Command {
  const command = new Command("train")
    .description("Learn from labelled instances, or from documents with linked mentions.")
    .argument("<files...>", "files or folders; - is standard input")
    .requiredOption("-o, --out <file>", "the model to write")
    .addOption(kbOption());
  return addMethodFlags(addInstanceFlags(command), "what learns from instances (default: supervised)")
    .addHelpText("after", EXAMPLES)
    .action(train);
}
