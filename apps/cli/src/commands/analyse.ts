import type { EvaluationOptions } from "@cuikit/annotator";
import type { SenseMerge } from "@cuikit/kcui";
import { Command, InvalidArgumentError } from "commander";
import { annotatorFiles } from "../annotator-flags.js";
import { filesAmong } from "../destination.js";
import { addFoldFlags } from "../flags/folds.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { type KbFlags, kbOption, openKb } from "../knowledge-base.js";
import { addMethodFlags, type MethodFlags, methodChoice } from "../method-flags.js";
import { integerFrom, list } from "../parse-flags.js";
import { withProgress } from "../progress.js";
import { type ReportFlags, reportWriter } from "../report-output.js";
import { describeStudy } from "../study-report.js";

interface AnalyseFlags extends KbFlags, MethodFlags, InputFlags, EvaluationOptions, ReportFlags {
  merge?: SenseMerge[];
  unresolved?: Map<string, number>;
}

const EXAMPLES = `
Examples:
  cuikit analyse nlm-wsd/ --kb mesh.db
  cuikit analyse rated.jsonl --method kcui --learner svm --json
  cuikit analyse labelled.jsonl --merge "cold=C0009264,C0234192"`;

function merge(value: string, earlier: SenseMerge[] = []): SenseMerge[] {
  const at = value.indexOf("=");
  return [...earlier, { term: at < 0 ? undefined : value.slice(0, at), senses: list(value.slice(at + 1)) }];
}

function counts(value: string, earlier = new Map<string, number>()): Map<string, number> {
  for (const item of list(value)) {
    const at = item.lastIndexOf("=");
    if (at < 1) throw new InvalidArgumentError("Give each count as term=number.");
    earlier.set(item.slice(0, at), integerFrom(0)(item.slice(at + 1)));
  }
  return earlier;
}

async function analyse(paths: string[], flags: AnalyseFlags): Promise<void> {
  const { createMethod, featuresFor, readInstances, studyGoldStandard } = await import("@cuikit/annotator");
  const write = await reportWriter(flags, "analysis", [...(await filesAmong(paths)), ...annotatorFiles(flags)]);
  const { method: name = "leroy", methodOptions } = methodChoice(flags);
  const kb = await openKb(flags);
  const method = await createMethod(kb, { method: name, methodOptions });
  const overlapOf = name === "kcui" ? await featuresFor(kb, name, methodOptions) : undefined;
  const instances = await withFileOptions(flags, (options) => readInstances(paths, options));
  const study = await withProgress((bar) => {
    const onProgress = (done: number, total: number): void => bar.update({ label: name, done, total, unit: "terms" });
    return studyGoldStandard(kb, method, instances, { ...flags, merges: flags.merge, overlapOf, onProgress });
  });
  await write({ method: name, ...study }, () => describeStudy(name, study));
}

export function analyseCommand(): Command {
  const command = new Command("analyse")
    .alias("analyze")
    .description("Study a labelled data set: what makes its terms hard, how its senses overlap, how its raters agree.")
    .argument("<dataset...>", "files or folders; - is standard input")
    .option("--json", "print the results as JSON")
    .option("-o, --out <file>", "where to write them (default: standard output)")
    .option("--merge <senses>", "also score with these senses as one: A,B or term=A,B; repeat it for more", merge)
    .option("--unresolved <counts>", "the instances that raters left unresolved, as cold=4,scale=11", counts)
    .option("--without-none", "leave out the instances labelled None")
    .addOption(kbOption());
  addFoldFlags(command);
  return addMethodFlags(addInstanceFlags(command), "the method whose accuracy is studied (default: leroy)")
    .addHelpText("after", EXAMPLES)
    .action(analyse);
}
