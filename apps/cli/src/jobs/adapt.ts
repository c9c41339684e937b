// `adapt` on several threads: they find the ambiguous terms, the main one samples them in order, and they learn.
import {
  Adapter,
  type Annotator,
  type FileOptions,
  inputKind,
  listInputs,
  type Model,
  readDocuments,
  streamInstancesAsListed,
  termLearner,
} from "@cuikit/annotator";
import type { Instance, SourceDocument } from "@cuikit/text";
import type { ProgressBar } from "../progress.js";
import { inOrder } from "./in-order.js";
import { ReadingProgress, totalBytes } from "./reading-progress.js";
import { oneTask, streamTasks } from "./tasks.js";

/** Each document's ambiguous mentions, without the text that the main thread already has. */
export const ambiguityFinder =
  (annotator: Annotator) =>
  (documents: readonly SourceDocument[]): Omit<Instance, "text">[][] =>
    documents.map((document) => annotator.ambiguities(document).map(({ text, ...use }) => use));

export interface AdaptRun {
  readonly annotator: Annotator;
  readonly options: FileOptions;
  readonly bar: ProgressBar;
  readonly jobs?: number;
}

async function read(adapter: Adapter, paths: readonly string[], { annotator, options, bar, jobs }: AdaptRun) {
  const progress = new ReadingProgress(bar, "reading", "records", await totalBytes(await listInputs(paths)));
  const counted = { ...options, onBytes: progress.onBytes };
  if ((await inputKind(paths, options)) === "instances") {
    for await (const batch of streamInstancesAsListed(paths, counted)) {
      for (const instance of batch) adapter.addInstance(instance);
      progress.add(batch.length);
    }
    return;
  }
  const work = {
    name: "findAmbiguities",
    setup: () => annotator.forWorkers(),
    run: ambiguityFinder(annotator),
  } as const;
  const tasks = streamTasks(readDocuments(paths, counted));
  for await (const [{ task }, found] of inOrder(tasks, work, { jobs, bytes: progress.bytes })) {
    for (const [i, uses] of found.entries()) adapter.addAmbiguities(task[i].text ?? "", uses);
    progress.add(task.length);
  }
}

export async function adaptToFiles(paths: readonly string[], run: AdaptRun): Promise<Model> {
  const { annotator, bar, jobs } = run;
  const adapter = new Adapter(annotator);
  await read(adapter, paths, run);
  const terms = adapter.sampledTerms();
  const work = {
    name: "learnTerm",
    setup: () => annotator.forWorkers(),
    run: await termLearner(annotator.kb),
  } as const;
  const learned: unknown[] = [];
  for await (const [, state] of inOrder(terms.map(oneTask), work, { jobs })) {
    bar.update({ label: "learning", done: learned.push(state), total: terms.length, unit: "terms" });
  }
  return adapter.model(learned);
}
