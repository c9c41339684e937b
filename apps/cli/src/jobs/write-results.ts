// From the results of `write-task`, in order, to the bytes of each output.
import { createHash } from "node:crypto";
import type { WriteOptions, Writer } from "@cuikit/formats";
import type { SourceDocument } from "@cuikit/text";
import { errorOf, type Fault } from "./fault.js";
import type { Entry } from "./journal.js";
import type { ReadingProgress } from "./reading-progress.js";
import type { WriteOrder } from "./write-orders.js";
import { type Written, writerFor } from "./write-task.js";

export type Results = AsyncGenerator<[WriteOrder, Written]>;

/** An order's bad records: those that the reader skipped, and then those that were refused. */
function faultsOf({ skipped, file, before }: WriteOrder, { refused }: Written): Fault[] {
  const placed = refused.map(([i, fault]) => ({ ...fault, file, document: file ? before + i + 1 : undefined }));
  return [...skipped, ...placed];
}

/** Tells `skip` of each result's bad records before it. Without `skip`, a refused document ends the run after it. */
export async function* reported(results: Results, progress: ReadingProgress, skip?: (fault: Fault) => void): Results {
  for await (const [order, written] of results) {
    const faults = faultsOf(order, written);
    if (skip) for (const fault of faults) skip(fault);
    yield [order, written];
    if (!skip && faults.length > 0) throw errorOf(faults[0]);
    progress.add(order.task.documents.length, order.bytesRead);
  }
}

interface OutputOptions {
  readonly format: string;
  readonly rank: WriteOptions["rank"];
  /** Given the journal's entry once the last byte has been taken. */
  readonly record?: (entry: Entry) => void;
}

/** The bytes of the next output. On an error, the records before it come first, and no tail. */
export async function* nextOutput(results: Results, { format, rank, record }: OutputOptions) {
  const hash = record && createHash("sha256");
  const skipped: Fault[] = [];
  let writer: Writer<SourceDocument> | undefined;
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
