import type { Annotator, EvaluationOptions, FileOptions, Instance, LinkReport } from "@cuikit/annotator";
import { CuikitError } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { Command } from "commander";
import {
  type AnnotatorFlags,
  addMappingFlags,
  addModelFlags,
  annotatorFiles,
  openAnnotator,
} from "../annotator-flags.js";
import { compileLightly } from "../compiler.js";
import { filesAmong } from "../destination.js";
import { describeEvaluation, describeLinks, type MethodReport } from "../evaluation-report.js";
import { addFoldFlags } from "../flags/folds.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { type JobsFlags, jobsOption } from "../jobs/flags.js";
import { openKb } from "../knowledge-base.js";
import { addMethodFlags, methodChoice } from "../method-flags.js";
import { refuseFlags } from "../parse-flags.js";
import { type ReportFlags, reportWriter } from "../report-output.js";

interface EvaluateFlags extends AnnotatorFlags, InputFlags, EvaluationOptions, JobsFlags, ReportFlags {
  compare?: string;
  linkOnly?: boolean;
}

const EXAMPLES = `
Examples:
  cuikit evaluate labelled.jsonl
  cuikit evaluate nlm-wsd/ --kb mesh.db --compare kcui
  cuikit evaluate msh-wsd/ --kb mesh.db --method unsupervised --adapt --json
  cuikit evaluate dev.pubtator --kb mesh.db --model links.model`;

/** An instance that lists no senses has those that it would have in `train`, or with a model in `disambiguate`. */
async function instancesFor(
  paths: string[],
  options: FileOptions,
  kb: KnowledgeBase,
  annotator?: Annotator,
): Promise<Instance[]> {
  const { readInstancesAsListed, withRivals } = await import("@cuikit/annotator");
  const { noteUnlistedLabels } = await import("../data-set.js");
  const instances = await readInstancesAsListed(paths, options);
  noteUnlistedLabels(instances);
  return annotator ? instances.map((instance) => annotator.withSenses(instance)) : withRivals(kb, instances);
}

async function evaluateSenses(paths: string[], flags: EvaluateFlags, options: FileOptions): Promise<MethodReport> {
  refuseFlags(flags, ["linkOnly", "semanticTypes", "semanticGroups", "minConfidence", "overlaps"], "instances");
  const cuikit = await import("@cuikit/annotator");
  const { MissingSenses, noteSoleSenses, noteUnlearnedTerms } = await import("../data-set.js");
  const { decideTerms, methodContender, modelContender } = await import("../jobs/evaluate.js");
  const model = flags.model === undefined ? undefined : await cuikit.readModel(flags.model);
  const annotator = model && (await openAnnotator(flags, model));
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
  const terms = cuikit.termsToEvaluate(await instancesFor(paths, options, kb, annotator), flags);
  noteSoleSenses(terms);
  if (model) noteUnlearnedTerms(model, terms);
  if (!annotator && !contender.method.train) {
    const missing = new MissingSenses(kb);
    for (const use of terms.flat()) missing.add(use);
    missing.report();
  }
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
  refuseFlags(flags, ["compare", "folds", "seed", "adapt", "withoutNone", "confusion"], "documents");
  const { scorePredictions } = await import("@cuikit/annotator");
  const { readLabelledDocuments } = await import("../data-set.js");
  const { predictAll } = await import("../jobs/evaluate.js");
  const annotator = await openAnnotator(flags);
  const documents = await readLabelledDocuments(paths, { ...options, toAnnotate: true });
  return scorePredictions(annotator.kb, documents, await predictAll(annotator, documents, flags));
}

async function evaluate(paths: string[], flags: EvaluateFlags): Promise<void> {
  compileLightly();
  const { kindOfAll } = await import("../data-set.js");
  const write = await reportWriter(flags, "evaluation", [...(await filesAmong(paths)), ...annotatorFiles(flags)]);
  const report = await withFileOptions<MethodReport | LinkReport>(flags, async (options) =>
    ((await kindOfAll(paths, options)) === "instances" ? evaluateSenses : evaluateLinks)(paths, flags, options),
  );
  await write(report, () => ("method" in report ? describeEvaluation(report) : describeLinks(report)));
}

export function evaluateCommand(): Command {
  const command = new Command("evaluate")
    .description("Score a method on labelled instances, or the annotator on documents with linked mentions.")
    .argument("<dataset...>", "files or folders; - is standard input")
    .option("--json", "print the results as JSON")
    .option("-o, --out <file>", "where to write them (default: standard output)")
    .option("--compare <method>", "also run this method, and test the difference")
    .option("--adapt", "first adapt to the instances, with their labels hidden")
    .option("--without-none", "leave out the instances labelled None")
    .option("--confusion", "add each term's confusion table")
    .option("--link-only", "score the concepts found for the labelled spans")
    .addOption(jobsOption());
  addFoldFlags(command);
  addMappingFlags(addInstanceFlags(addModelFlags(command)));
  return addMethodFlags(command, "the method to score (default: supervised)")
    .addHelpText("after", EXAMPLES)
    .action(evaluate);
}
