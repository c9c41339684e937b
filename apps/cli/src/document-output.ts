import { createHash } from "node:crypto";
import { type FileOptions, listInputs } from "@cuikit/annotator";
import { FORMATS, type WriteOptions } from "@cuikit/formats";
import manifest from "../package.json" with { type: "json" };
import { bratOrders, writeBratFolder } from "./brat-output.js";
import type { DocumentFlags, DocumentJob } from "./documents.js";
import { errorOf, type Fault } from "./jobs/fault.js";
import { inOrder } from "./jobs/in-order.js";
import { Journal } from "./jobs/journal.js";
import { ReadingProgress, totalBytes } from "./jobs/reading-progress.js";
import { GIVEN, type WriteOrder, writeOrders } from "./jobs/write-orders.js";
import { documentsWriter, type WriteSettings, type Written, writerFor } from "./jobs/write-task.js";
import { counted, note } from "./output.js";
import type { ProgressBar } from "./progress.js";
import {
  inputGuard,
  isFolder,
  isStandardOutput,
  type Output,
  orStandardInput,
  outputFormat,
  planOutputs,
  writeRecords,
} from "./record-output.js";

type Results = AsyncGenerator<[WriteOrder, Written]>;

export interface DocumentRun {
  readonly flags: DocumentFlags;
  readonly job: DocumentJob;
  readonly options: FileOptions;
  /** Told of each record that is skipped. */
  readonly skip: (fault: Fault) => void;
  readonly bar: ProgressBar;
}

const WRITABLE = FORMATS.filter((format) => format.documentWriter);

/** An order's bad records: those that the reader skipped, and then those that were refused. */
function faultsOf({ skipped, file, before }: WriteOrder, { refused }: Written): Fault[] {
  return [
    ...skipped,
    ...refused.map(([i, fault]) => ({ ...fault, file, document: file ? before + i + 1 : undefined })),
  ];
}

/** Reports each result's bad records before it. Without --skip-bad, a refused document ends the run after it. */
async function* reported(results: Results, { flags, skip }: DocumentRun, progress: ReadingProgress): Results {
  for await (const [order, written] of results) {
    const faults = faultsOf(order, written);
    if (flags.skipBad) faults.forEach(skip);
    yield [order, written];
    if (!flags.skipBad && faults.length > 0) throw errorOf(faults[0]);
    progress.add(order.task.documents.length);
  }
}

/** The bytes of the next output. On an error, the records before it come first, and no tail. */
async function* nextOutput(results: Results, format: string, rank: WriteOptions["rank"], record?: Recorder) {
  const hash = record && createHash("sha256");
  const skipped: Fault[] = [];
  let writer: ReturnType<typeof writerFor> | undefined;
  for (let step = await results.next(); !step.done; step = await results.next()) {
    const [order, written] = step.value;
    const parts: (string | Uint8Array)[] = [];
    if (written.count > 0 || (order.end && !writer)) {
      const isFirst = !writer;
      writer ??= writerFor(format, { first: order.task.first, rank });
      parts.push(isFirst ? writer.head() : (writer.separator ?? ""), written.bytes);
    }
    if (order.end) parts.push(writer?.tail() ?? "");
    for (const part of parts.filter(({ length }) => length > 0)) {
      hash?.update(part);
      yield part;
    }
    if (hash) for (const fault of faultsOf(order, written)) skipped.push(fault);
    if (!order.end) continue;
    if (hash && order.end.from) record({ from: order.end.from, sha256: hash.digest("hex"), skipped });
    return;
  }
}

type Recorder = (entry: Parameters<Journal["add"]>[1]) => void;

/** The outputs that an earlier run did not finish. The records that it skipped in the others are reported again. */
async function unfinished(outputs: readonly Output[], journal: Journal, { bar, skip }: DocumentRun): Promise<Output[]> {
  const left: Output[] = [];
  for (const [done, output] of outputs.entries()) {
    bar.update({ label: "checking", done, total: outputs.length, unit: "files" });
    const entry = await journal.finished(output.target ?? "", output.sources[0]);
    if (entry) entry.skipped.forEach(skip);
    else left.push(output);
  }
  bar.clear();
  if (left.length < outputs.length) note(`Kept ${counted(outputs.length - left.length, "finished file")}.`);
  return left;
}

function openJournal(folder: string, outputs: readonly Output[], settings: WriteSettings, run: DocumentRun) {
  const { from, encoding, idColumn, textColumn } = run.flags;
  const all = [manifest.version, run.job.annotator?.fingerprint(), settings, { from, encoding, idColumn, textColumn }];
  return Journal.open(
    folder,
    JSON.stringify(all),
    outputs.flatMap(({ target }) => target ?? []),
  );
}

export async function writeDocuments(paths: readonly string[], run: DocumentRun): Promise<void> {
  const { flags, job } = run;
  const { out, skipBad } = flags;
  const { annotator, linkOnly, documents: given, alsoRead = [] } = job;
  const onTerminal = isStandardOutput(out) && process.stdout.isTTY;
  const { name: format, endings } = outputFormat(flags, WRITABLE, onTerminal ? "table" : "jsonl");
  const files = given ? [GIVEN, ...(await listInputs(paths))] : await listInputs(orStandardInput(paths));
  const inputs = [...files.flatMap((file) => [file.path, file.annotations]), ...alsoRead];
  if (flags.rejects) await (await inputGuard(inputs))(flags.rejects);
  const rank = format === "mmi" ? await job.ranker?.() : undefined;
  const settings = { format, linkOnly, skipBad };
  const folder = (await isFolder(out)) ? out : undefined;
  const bratFolder = format === "brat" ? folder : undefined;

  const planned = bratFolder ? [{ sources: files }] : await planOutputs(files, { out, ending: endings[0], alsoRead });
  const journal = folder && !bratFolder && annotator ? await openJournal(folder, planned, settings, run) : undefined;
  const outputs = journal ? await unfinished(planned, journal, run) : planned;

  const bytes = await totalBytes(outputs.flatMap(({ sources }) => sources));
  const label = annotator ? "annotating" : "converting";
  const progress = new ReadingProgress(onTerminal ? undefined : run.bar, label, "documents", bytes);
  const options = { ...run.options, onBytes: progress.onBytes };
  const orders = writeOrders(outputs, { options, given, annotated: annotator !== undefined, journal });
  const work = {
    name: "annotate",
    setup: () => ({ annotator: annotator?.forWorkers(), settings }),
    run: documentsWriter(annotator, settings, rank),
  } as const;
  const tasks = format === "brat" ? bratOrders(orders, folder !== undefined) : orders;
  const results = reported(inOrder(tasks, work, { jobs: annotator ? job.jobs : 1, bytes }), run, progress);
  try {
    if (bratFolder) return await writeBratFolder(bratFolder, results, inputs);
    for (const { target } of outputs) {
      const record: Recorder | undefined = journal && target ? (entry) => journal.add(target, entry) : undefined;
      await writeRecords(target, nextOutput(results, format, rank, record));
    }
    await journal?.tidy();
  } finally {
    await results.return(undefined);
    // A read that is still waiting would keep a failed run alive.
    if (files.some(({ path }) => path === "-")) process.stdin.destroy();
  }
}
