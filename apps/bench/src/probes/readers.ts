import { readDocuments, streamInstances } from "@cuikit/annotator";
import { openText } from "@cuikit/text/io";
import { SaxesParser } from "saxes";
import { cpuSecondsOf } from "../speed/cost.js";

const RUNS = 3;

const batchesOf = (path: string, ofInstances: boolean): AsyncIterable<readonly unknown[]> =>
  ofInstances ? streamInstances(path) : readDocuments(path);

async function best(work: () => Promise<void>): Promise<{ seconds: number }> {
  let seconds = Number.POSITIVE_INFINITY;
  for (let run = 0; run < RUNS; run++) seconds = Math.min(seconds, await cpuSecondsOf(work));
  return { seconds };
}

export function readFile(path: string, ofInstances: boolean) {
  return best(async () => {
    for await (const _ of batchesOf(path, ofInstances));
  });
}

export function readBySaxes(path: string) {
  return best(async () => {
    const parser = new SaxesParser();
    for (const event of ["opentag", "closetag", "text"] as const) parser.on(event, () => {});
    for await (const chunk of openText(path).chunks) parser.write(chunk);
    parser.close();
  });
}

const SAMPLE_MILLISECONDS = 200;

/** The megabytes that are live after a collection: a tenth of the way through a file, and the most after that. */
export async function streamMemory(path: string, ofInstances: boolean) {
  const live: number[] = [];
  let [records, due] = [0, 0];
  for await (const batch of batchesOf(path, ofInstances)) {
    records += batch.length;
    if (performance.now() < due) continue;
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    live.push((heapUsed + external) / 2 ** 20);
    due = performance.now() + SAMPLE_MILLISECONDS;
  }
  const tenth = Math.floor(live.length / 10);
  return { records, early: live[tenth], most: Math.max(...live.slice(tenth)) };
}
