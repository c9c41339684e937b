import type { CorpusSpread } from "@cuikit/annotator";
import { inOrder } from "./in-order.js";
import { streamTasks } from "./tasks.js";

/** Finds the concepts of a corpus on several threads. */
export const spreadCorpus = (jobs: number | undefined): CorpusSpread =>
  async function* (batches, { scan, forWorkers }) {
    const work = { name: "scanCorpus", setup: forWorkers, run: scan } as const;
    for await (const [{ task }, scans] of inOrder(streamTasks(batches), work, { jobs })) yield [task, scans];
  };
