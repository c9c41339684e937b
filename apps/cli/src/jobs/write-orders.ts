// The tasks of a run that writes documents: one stream across all its outputs, so that small files fill every core.
import { type FileOptions, type InputFile, readDocumentFile } from "@cuikit/annotator";
import type { CuikitError, SourceDocument } from "@cuikit/text";
import type { Output } from "../record-output.js";
import { type Fault, faultOf } from "./fault.js";
import type { Order } from "./in-order.js";
import type { Journal } from "./journal.js";
import { fullTasks, streamTasks, tasksOf } from "./tasks.js";
import type { WriteTask } from "./write-task.js";

/** Stands for the documents that the command line gives, such as that of `--text`. */
export const GIVEN: InputFile = { path: "", name: "text", found: false, regular: false };

export interface WriteOrder extends Order<WriteTask> {
  /** The bad records that the reader skipped since the last order. */
  readonly skipped: readonly Fault[];
  /** The input's name in a message, and how many of its documents came before these. */
  readonly file?: string;
  readonly before: number;
  /** Of all the inputs, by the time that these documents were read. */
  readonly bytesRead: number;
  /** Present on the last order of each output, which has no documents. `from` is the journal's stamp. */
  readonly end?: { readonly from?: string };
}

export interface Reading {
  readonly options: FileOptions;
  readonly given?: readonly SourceDocument[];
  /** Whether every document will have mentions by the time it is written. */
  readonly annotated: boolean;
  readonly journal?: Journal;
}

const nameOf = (file: InputFile): string | undefined =>
  file === GIVEN ? undefined : file.path === "-" ? "standard input" : file.path;

export async function* writeOrders(outputs: readonly Output[], reading: Reading): AsyncGenerator<WriteOrder> {
  const { given = [], annotated, journal } = reading;
  const skipped: Fault[] = [];
  const onBad = reading.options.onBad && ((error: CuikitError) => void skipped.push(faultOf(error)));
  let bytesRead = 0;
  const onBytes = (count: number): void => {
    bytesRead += count;
  };
  const options = { ...reading.options, onBad, onBytes };
  const empty = (): WriteOrder => ({
    task: { documents: [] },
    size: 0,
    skipped: skipped.splice(0),
    before: 0,
    bytesRead,
  });
  function tasksFrom(file: InputFile) {
    if (file === GIVEN) return tasksOf(given);
    // A pipe may be waiting for its answers, and a skipped record is reported near its place.
    return (file.regular && !onBad ? fullTasks : streamTasks)(readDocumentFile(file, options));
  }
  try {
    for (const { sources } of outputs) {
      const from = await journal?.stampOf(sources[0]);
      let first: SourceDocument | undefined;
      for (const source of sources) {
        let before = 0;
        for await (const { task: documents, size } of tasksFrom(source)) {
          const { id, fields, mentions } = documents[0];
          first ??= { id, fields, mentions: annotated || mentions ? [] : undefined };
          yield { ...empty(), task: { documents, first }, size, file: nameOf(source), before };
          before += documents.length;
        }
      }
      yield { ...empty(), end: { from } };
    }
  } catch (error) {
    yield empty();
    throw error;
  }
}
