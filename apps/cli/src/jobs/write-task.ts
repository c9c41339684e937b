// The task of `annotate` and `convert`: documents in, the bytes of their records out.
import { type Annotator, mmiRanker } from "@cuikit/annotator";
import { Encoder, formatNamed, type WriteOptions, type Writer } from "@cuikit/formats";
import { CuikitError, type SourceDocument, unlessRefused } from "@cuikit/text";
import { type Fault, faultOf } from "./fault.js";

export interface WriteSettings {
  readonly format: string;
  readonly linkOnly?: boolean;
  readonly skipBad?: boolean;
}

export interface WriteTask {
  readonly documents: readonly SourceDocument[];
  /** The output's first document, from which a table takes its columns. */
  readonly first?: SourceDocument;
}

export interface Written {
  /** The records, with the format's separator between them. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly count: number;
  /** Each refused document, by its place in the task. Without `skipBad` the first one ends the task. */
  readonly refused: readonly [index: number, fault: Fault][];
}

export const writerFor = (format: string, options: WriteOptions): Writer<SourceDocument> =>
  formatNamed(format).documentWriter?.(options) as Writer<SourceDocument>;

function recordOf(writer: Writer<SourceDocument>, document: SourceDocument): string {
  try {
    return writer.write(document);
  } catch (error) {
    if (!(error instanceof RangeError && error.message === "Invalid string length")) throw error;
    const fix = "Use --to jsonl, or split the document.";
    throw new CuikitError("TOO_LARGE", "A document has too many mentions for this format.", { fix });
  }
}

/** Adds a record after any separator, or else throws and adds nothing. */
function encode(encoder: Encoder, writer: Writer<SourceDocument>, document: SourceDocument, separator = ""): void {
  const whole = writer.encode ? "" : recordOf(writer, document);
  if (separator || whole) encoder.add(separator + whole);
  writer.encode?.(document, encoder);
}

/** Without an annotator, documents are written as they are. */
export function documentsWriter(
  annotator: Annotator | undefined,
  { format, linkOnly, skipBad }: WriteSettings,
  rank: WriteOptions["rank"] = annotator && mmiRanker(annotator.kb),
): (task: WriteTask) => Written {
  const encoder = new Encoder();
  const transform = (document: SourceDocument): SourceDocument =>
    (linkOnly ? annotator?.link(document) : annotator?.annotate(document)) ?? document;
  return ({ documents, first }) => {
    const writer = writerFor(format, { first, rank });
    const refused: [number, Fault][] = [];
    const done = linkOnly ? undefined : unlessRefused(() => annotator?.annotateAll(documents));
    let count = 0;
    for (let i = 0; i < documents.length && (skipBad || refused.length === 0); i++) {
      try {
        encode(encoder, writer, done?.[i] ?? transform(documents[i]), count > 0 ? writer.separator : undefined);
        count++;
      } catch (error) {
        // An error that names a file is the knowledge base's, and no fault of the document.
        if (!(error instanceof CuikitError) || error.file !== undefined) throw error;
        refused.push([i, faultOf(error)]);
      }
    }
    return { bytes: encoder.take(), count, refused };
  };
}
