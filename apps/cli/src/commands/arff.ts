import { join } from "node:path";
import type { FileOptions, Instance } from "@cuikit/annotator";
import type { FeatureSource } from "@cuikit/kcui";
import { CuikitError, groupByTerm, type Split, termKey } from "@cuikit/text";
import { Command, Option } from "commander";
import { annotatorFiles } from "../annotator-flags.js";
import { inputGuard, isFolder } from "../destination.js";
import { addFoldFlags } from "../flags/folds.js";
import { addInstanceFlags, type InputFlags, withFileOptions } from "../input-flags.js";
import { type KbFlags, kbOption, openKb } from "../knowledge-base.js";
import { addMethodFlags, type MethodFlags, methodChoice } from "../method-flags.js";
import { counted, note, writeOutput } from "../output.js";

interface ArffFlags extends KbFlags, MethodFlags, InputFlags {
  out?: string;
  term?: string;
  test?: string;
  folds?: number;
  seed?: number;
  stratified?: boolean;
}

const EXAMPLES = `
Examples:
  cuikit arff nlm-wsd/ --kb mesh.db --out features/
  cuikit arff nlm-wsd/ --kb mesh.db --term cold --method leroy --condition 5b > cold.arff
  cuikit arff labelled.jsonl --test new.jsonl --out features/`;

/** One term's instances, and the splits to write. Without any, one file holds them all. */
interface Job {
  readonly uses: readonly Instance[];
  readonly splits?: readonly Split[];
}

async function readJobs(paths: string[], flags: ArffFlags, options: FileOptions): Promise<Job[]> {
  const { foldsOf, readInstances, termsToEvaluate } = await import("@cuikit/annotator");
  const wanted = ({ term }: Instance): boolean => termKey(term) === termKey(flags.term ?? term);
  const terms = termsToEvaluate(await readInstances(paths, options)).filter(([use]) => wanted(use));
  if (terms.length === 0) throw new CuikitError("BAD_OPTION", `No labelled instance is of the term "${flags.term}".`);
  const tests = flags.test === undefined ? undefined : groupByTerm(await readInstances([flags.test], options));
  const unknown = [...(tests ?? [])].filter(
    ([key, [use]]) => wanted(use) && !terms.some(([{ term }]) => termKey(term) === key),
  );
  if (unknown.length > 0) note(`Left out ${counted(unknown.length, "term")} of --test with no training instances.`);
  return terms.map((uses): Job => {
    if (flags.folds !== undefined) return { uses, splits: uses.length < 2 ? undefined : foldsOf(uses, flags) };
    if (tests === undefined) return { uses };
    const all = [...uses, ...(tests.get(termKey(uses[0].term)) ?? [])];
    const rows = Int32Array.from(all.keys());
    return { uses: all, splits: [{ train: rows.subarray(0, uses.length), test: rows.subarray(uses.length) }] };
  });
}

/** Each file's ending and content. */
async function* filesOf(source: FeatureSource, { uses, splits }: Job): AsyncGenerator<[string, Iterable<string>]> {
  const { arffFiles } = await import("@cuikit/kcui");
  let fold = 0;
  for (const { train, test } of arffFiles(source, uses, splits)) {
    const number = splits && splits.length > 1 ? `.${++fold}` : "";
    yield [splits ? `${number}.train.arff` : ".arff", train];
    if (splits) yield [`${number}.test.arff`, test];
  }
}

async function writeFeatures(paths: string[], flags: ArffFlags): Promise<void> {
  const { createMethod, featuresFor, listInputs } = await import("@cuikit/annotator");
  const { namedFormat } = await import("../named-format.js");
  const { uniqueNames } = await import("../record-output.js");
  const { method = "kcui", methodOptions } = methodChoice(flags);
  const kb = await openKb(flags);
  const source = await featuresFor(kb, method, methodOptions);
  // Refuses the settings that the method does not have.
  await createMethod(kb, { method, methodOptions });
  const inputs = await listInputs([...paths, ...(flags.test === undefined ? [] : [flags.test])]);
  const refuseInput = await inputGuard([...inputs.map(({ path }) => path), ...annotatorFiles(flags)]);
  const folder = (await isFolder(flags.out)) ? flags.out : undefined;
  if (folder === undefined && flags.out !== undefined) {
    await refuseInput(flags.out);
    namedFormat(flags.out, ["arff"]);
  }
  const jobs = await withFileOptions(flags, (options) => readJobs(paths, flags, options));
  if (folder === undefined && (jobs.length > 1 || jobs[0].splits)) {
    const fix = `Give a folder, as in --out features/${jobs[0].splits ? "" : ", or choose one term with --term"}.`;
    throw new CuikitError("BAD_OPTION", "Each term, and each training or test set, needs its own file.", { fix });
  }
  const unique = uniqueNames();
  for (const job of jobs) {
    const name = unique(job.uses[0].term.replace(/[^\p{L}\p{N}]+/gu, "_").slice(0, 50));
    for await (const [ending, content] of filesOf(source, job)) {
      const target = folder === undefined ? flags.out : join(folder, name + ending);
      if (target !== undefined) await refuseInput(target);
      await writeOutput(target, content);
    }
  }
  if (folder !== undefined) note(`Wrote the features of ${counted(jobs.length, "term")} to ${folder}.`);
}

export function arffCommand(): Command {
  const command = new Command("arff")
    .description("Write the features of kcui or leroy as ARFF files for WEKA, a file for each term.")
    .argument("<dataset...>", "files or folders of labelled instances; - is standard input")
    .option("-o, --out <path>", "a folder, or a file for a single term (default: standard output)")
    .option("--term <term>", "write only this term")
    .addOption(new Option("--test <dataset>", "also write these instances, in the same features").conflicts("folds"))
    .addOption(kbOption());
  addFoldFlags(command, "write a training and a test file for each fold of `evaluate`");
  return addMethodFlags(addInstanceFlags(command), "whose features to write: kcui (default) or leroy")
    .addHelpText("after", EXAMPLES)
    .action(writeFeatures);
}
