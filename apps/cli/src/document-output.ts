import { type InputFile, listInputs } from "@cuikit/annotator";
import { FORMATS, type WriteOptions } from "@cuikit/formats";
import { bratOrders, writeBratFolder } from "./brat-output.js";
import { inputGuard, isFolder, isStandardOutput } from "./destination.js";
import type { DocumentRun } from "./documents.js";
import { inOrder } from "./jobs/in-order.js";
import type { Entry, Journal } from "./jobs/journal.js";
import { ReadingProgress, totalBytes } from "./jobs/reading-progress.js";
import { resume, withoutOutputs } from "./jobs/resume.js";
import { GIVEN, writeOrders } from "./jobs/write-orders.js";
import { nextOutput, type Results, reported } from "./jobs/write-results.js";
import { documentsWriter, type WriteSettings } from "./jobs/write-task.js";
import { type Output, orStandardInput, outputFormat, planOutputs, writeRecords } from "./record-output.js";

interface Plan {
  readonly settings: WriteSettings;
  readonly rank: WriteOptions["rank"];
  readonly folder?: string;
  readonly outputs: readonly Output[];
  readonly journal?: Journal;
  /** Every path that is read. */
  readonly inputs: readonly (string | undefined)[];
}

const WRITABLE = FORMATS.filter((format) => format.documentWriter);

const isTerminal = (out: string | undefined): boolean => isStandardOutput(out) && process.stdout.isTTY;

async function inputFiles(paths: readonly string[], { job }: DocumentRun, folder?: string): Promise<InputFile[]> {
  const files = job.documents ? [GIVEN, ...(await listInputs(paths))] : await listInputs(orStandardInput(paths));
  return folder === undefined ? files : withoutOutputs(files, folder);
}

async function planFor(paths: readonly string[], run: DocumentRun): Promise<Plan> {
  const { flags, job } = run;
  const { out, skipBad, rejects } = flags;
  const { annotator, linkOnly, alsoRead = [] } = job;
  const { name: format, endings } = outputFormat(flags, WRITABLE, isTerminal(out) ? "table" : "jsonl");
  const folder = (await isFolder(out)) ? out : undefined;
  const files = await inputFiles(paths, run, folder);
  const inputs = [...files.flatMap((file) => [file.path, file.annotations]), ...alsoRead];
  if (rejects) await (await inputGuard(inputs))(rejects);
  const settings = { format, linkOnly, skipBad };
  const plan = { settings, folder, inputs, rank: format === "mmi" ? await job.ranker?.() : undefined };
  if (folder && format === "brat") return { ...plan, outputs: [{ sources: files }] };
  const outputs = await planOutputs(files, { out, ending: endings[0], alsoRead });
  return { ...plan, ...(folder && annotator ? await resume(folder, outputs, settings, run) : { outputs }) };
}

async function resultsOf({ settings, rank, folder, outputs, journal }: Plan, run: DocumentRun): Promise<Results> {
  const { annotator, documents: given, jobs } = run.job;
  const bytes = await totalBytes(outputs.flatMap(({ sources }) => sources));
  const label = annotator ? "annotating" : "converting";
  const progress = new ReadingProgress(isTerminal(run.flags.out) ? undefined : run.bar, label, "documents", bytes);
  const orders = writeOrders(outputs, { options: run.options, given, annotated: annotator !== undefined, journal });
  const work = {
    name: "annotate",
    setup: () => ({ annotator: annotator?.forWorkers(), settings }),
    run: documentsWriter(annotator, settings, rank),
  } as const;
  const tasks = settings.format === "brat" ? bratOrders(orders, folder !== undefined) : orders;
  const results = inOrder(tasks, work, { jobs: annotator ? jobs : 1, bytes });
  return reported(results, progress, settings.skipBad ? run.skip : undefined);
}

export async function writeDocuments(paths: readonly string[], run: DocumentRun): Promise<void> {
  const plan = await planFor(paths, run);
  const { settings, rank, folder, outputs, journal, inputs } = plan;
  const { format } = settings;
  const results = await resultsOf(plan, run);
  try {
    if (folder && format === "brat") return await writeBratFolder(folder, results, inputs);
    for (const { target } of outputs) {
      const record = journal && target ? (entry: Entry) => journal.add(target, entry) : undefined;
      await writeRecords(target, nextOutput(results, { format, rank, record }));
    }
    await journal?.tidy();
  } finally {
    await results.return(undefined);
    // A read that is still waiting would keep a failed run alive.
    if (inputs.includes("-")) process.stdin.destroy();
  }
}
