// brat keeps each document in two files, so it cannot be written as a stream of records.
import { join } from "node:path";
import { CuikitError } from "@cuikit/text";
import { inputGuard } from "./destination.js";
import type { Fault } from "./jobs/fault.js";
import type { WriteOrder } from "./jobs/write-orders.js";
import type { Results } from "./jobs/write-results.js";
import { writeOutput } from "./output.js";
import { uniqueNames } from "./record-output.js";

/** A task for each document, so that its result is that document's `.ann` file. Outside a folder, one fits. */
export async function* bratOrders(orders: AsyncIterable<WriteOrder>, inFolder: boolean): AsyncGenerator<WriteOrder> {
  let count = 0;
  for await (const order of orders) {
    const { documents } = order.task;
    if (documents.length === 0) yield order;
    for (const [i, document] of documents.entries()) {
      if (++count > 1 && !inFolder) {
        throw new CuikitError("BAD_OPTION", "brat needs two files for each document.", { fix: "Add --out FOLDER/." });
      }
      const skipped: readonly Fault[] = i === 0 ? order.skipped : [];
      const size = order.size / documents.length;
      yield { ...order, task: { documents: [document] }, size, skipped, before: order.before + i };
    }
  }
}

/** The files are named by the documents' ids. */
export async function writeBratFolder(
  folder: string,
  results: Results,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  const refuseInput = await inputGuard(inputs);
  const unique = uniqueNames();
  for await (const [{ task }, { bytes, count }] of results) {
    if (count === 0) continue;
    const [{ id, text = "" }] = task.documents;
    const stem = join(folder, unique(id.slice(0, 60).replace(/^\.|^$|[^\p{L}\p{N}._-]/gu, "_")));
    const contents = [
      [`${stem}.txt`, text],
      [`${stem}.ann`, bytes],
    ] as const;
    for (const [path] of contents) await refuseInput(path);
    for (const [path, content] of contents) await writeOutput(path, [content]);
  }
}
