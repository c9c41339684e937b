import type { EvaluationOptions, FileOptions, LinkReport } from "@cuikit/annotator";
import { CuikitError } from "@cuikit/text";
import { Command } from "commander";
import {
  type AnnotatorFlags,
  addMappingFlags,
  addModelFlags,
  annotatorFiles,
  openAnnotator,
} from "../annotator-flags.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../documents.js";
import { describeEvaluation, describeLinks, type MethodReport } from "../evaluation-report.js";
import { type JobsFlags, jobsOption } from "../jobs/flags.js";
import { openKb } from "../knowledge-base.js";
import { addMethodFlags, methodChoice } from "../method-flags.js";
import { filesAmong, refuseOverwritingInput, writeOutput } from "../output.js";
import { integerFrom } from "../parse-flags.js";

interface EvaluateFlags extends AnnotatorFlags, InputFlags, EvaluationOptions, JobsFlags {
  compare?: string;
  linkOnly?: boolean;
  json?: boolean;
  out?: string;
}

const EXAMPLES = `
Examples:
  cuikit evaluate labelled.jsonl
  cuikit evaluate nlm-wsd/ --kb mesh.db --compare kcui
  cuikit evaluate msh-wsd/ --kb mesh.db --method unsupervised --adapt --json
  cuikit evaluate dev.pubtator --kb mesh.db --model links.model`;

async function evaluateSenses(paths: string[], flags: EvaluateFlags, options: FileOptions): Promise<MethodReport> {
  const cuikit = await import("@cuikit/annotator");
  const { decideTerms, methodContender, modelContender } = await import("../jobs/evaluate.js");
  const annotator = flags.model === undefined ? undefined : await openAnnotator(flags);
  const kb = annotator?.kb ?? (await openKb(flags));
  const name = flags.method ?? (annotator ? "model" : flags.adapt ? "unsupervised" : "supervised");
  const contender = annotator
    ? modelContender(name, annotator)
    : await methodContender(kb, { ...methodChoice(flags), method: name });
  if (flags.adapt && !contender.method.adapt) {
    throw new CuikitError("BAD_OPTION", `The method ${name} does not adapt.`, {
      fix: "Leave --adapt or --method out.",
    });
  }
  const rival = flags.compare === undefined ? undefined : await methodContender(kb, { method: flags.compare });
  const terms = cuikit.termsToEvaluate(await cuikit.readInstances(paths, options), flags);
  const outcomes = await decideTerms(contender, terms, flags);
  const report = { method: name, ...cuikit.summarise(outcomes, flags) };
  if (rival === undefined) return report;
  const others = await decideTerms(rival, terms, flags);
  const other = cuikit.summarise(others);
  const test = {
    difference: report.accuracy - other.accuracy,
    pValue: cuikit.compareOutcomes(outcomes, others)?.twoTailed,
  };
  return { ...report, comparison: { method: rival.name, ...test, ...other } };
}

async function evaluateLinks(paths: string[], flags: EvaluateFlags, options: FileOptions): Promise<LinkReport> {
  const { readAllDocuments, scorePredictions } = await import("@cuikit/annotator");
  const { predictAll } = await import("../jobs/evaluate.js");
  const annotator = await openAnnotator(flags);
  const documents = await readAllDocuments(paths, options);
  return scorePredictions(annotator.kb, documents, await predictAll(annotator, documents, flags));
}

async function evaluate(paths: string[], flags: EvaluateFlags): Promise<void> {
  const { inputKind } = await import("@cuikit/annotator");
  await refuseOverwritingInput(flags.out, [...(await filesAmong(paths)), ...annotatorFiles(flags)]);
  const report = await withFileOptions<MethodReport | LinkReport>(flags, async (options) =>
    ((await inputKind(paths, options)) === "instances" ? evaluateSenses : evaluateLinks)(paths, flags, options),
  );
  const describe = (): string => ("method" in report ? describeEvaluation(report) : describeLinks(report));
  await writeOutput(flags.out, [flags.json ? `${JSON.stringify(report)}\n` : describe()]);
}

export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("Score a method on labelled instances, or the annotator on documents with linked mentions.")
    .argument("<dataset...>", "files or folders; - is standard input")
    .option("--json", "print the results as JSON")
    .option("-o, --out <file>", "where to write them (default: standard output)")
    .option("--compare <method>", "also run this method, and test the difference")
    .option("--folds <count>", "folds of the cross-validation (default: 10)", integerFrom(2))
    .option("--seed <number>", "the seed of the folds (default: 1)", integerFrom(0))
    .option("--no-stratified", "make plain random folds")
    .option("--adapt", "first adapt to the instances, with their labels hidden")
    .option("--without-none", "leave out the instances labelled None")
    .option("--confusion", "add each term's confusion table")
    .option("--link-only", "score the concepts found for the labelled spans")
    .addOption(jobsOption());
  addMappingFlags(addInstanceFlags(addModelFlags(command)));
  return addMethodFlags(command, "the method to score (default: supervised)")
    .addHelpText("after", EXAMPLES)
    .action(evaluate);
}
