import { CuikitError, inputFromText, peek, type SourceDocument, type TextInput } from "@cuikit/text";
import { type BadRecordHandler, reject } from "@cuikit/text/parse";
import { isBanner } from "./banner.js";
import { detectMetaMapFormat, HEAD_LENGTH, METAMAP_FORMATS, type MetaMapFormat } from "./detect.js";
import { analysisDocument } from "./documents/analysis.js";
import { liteDocument, mmiDocument } from "./documents/fielded.js";
import { HumanParser } from "./lines/human.js";
import { readLineRecords } from "./lines/line-records.js";
import { MmiParser } from "./lines/mmi.js";
import { PrologParser } from "./lines/prolog.js";
import { readJsonRecords } from "./nested/json.js";
import { readLiteRecords } from "./nested/lite-json.js";
import { readXmlRecords } from "./nested/xml.js";
import type { MetaMapRecord } from "./records.js";

export interface MetaMapOptions {
  /** By default it is recognised from the first characters. */
  format?: MetaMapFormat;
  /** Told of each bad record, which is then skipped. Without it, the records before the fault come, then the error. */
  onBad?: BadRecordHandler;
}

type Reader = (input: TextInput, onBad: BadRecordHandler | undefined, brief: boolean) => AsyncIterable<MetaMapRecord[]>;

const READERS: Readonly<Record<MetaMapFormat, Reader>> = {
  xml: readXmlRecords,
  json: readJsonRecords,
  prolog: (input, onBad) => readLineRecords(input, new PrologParser(), onBad),
  mmi: (input, onBad, brief) => readLineRecords(input, new MmiParser(brief), onBad),
  human: (input, onBad) => readLineRecords(input, new HumanParser(), onBad),
  "lite-json": readLiteRecords,
};

/** Whether the output is that of a run that found nothing. */
function isEmpty(head: string): boolean {
  const isFiller = (line: string): boolean => isBanner(line) || /^(?:'EOT'\.|\[\s*\])\s*$/.test(line);
  return head.length < HEAD_LENGTH && head.split(/\r\n?|\n/).every(isFiller);
}

async function* records(whole: TextInput, options: MetaMapOptions, brief: boolean): AsyncGenerator<MetaMapRecord[]> {
  const isKnown = (head: string): boolean => (options.format ? /\S/.test(head) : !!detectMetaMapFormat(head));
  const { head, input } = await peek(whole, HEAD_LENGTH, isKnown);
  if (!isKnown(head) && isEmpty(head)) return;
  const format = options.format ?? detectMetaMapFormat(head);
  if (format === undefined || !METAMAP_FORMATS.includes(format)) {
    for await (const _ of input.chunks) break; // closes the file
    const problem = format ? "MetaMap has no such format." : "The file does not start like MetaMap's output.";
    const fix = `Check the file, or name its format: ${METAMAP_FORMATS.join(", ")}.`;
    throw new CuikitError("BAD_FORMAT", problem, { file: input.name, line: 1, fix });
  }
  try {
    yield* READERS[format](input, options.onBad, brief);
  } catch (error) {
    // JSON that is cut short has nothing after the fault, so it is one more bad record.
    const isCut =
      error instanceof CuikitError && error.code === "BAD_JSON" && error.problem.startsWith("The file ends");
    reject(error, isCut ? options.onBad : undefined);
  }
}

const asInput = (input: TextInput | string): TextInput => (typeof input === "string" ? inputFromText(input) : input);

/** Streams all that the output holds, a record for each document, in batches. A string is the output itself. */
export function readMetaMapRecords(
  input: TextInput | string,
  options: MetaMapOptions = {},
): AsyncIterable<MetaMapRecord[]> {
  return records(asInput(input), options, false);
}

/** A record as the common document, with the concepts of all final mappings as its mentions' candidates. */
export function metaMapDocument(record: MetaMapRecord): SourceDocument {
  if (record.kind === "analysis") return { ...analysisDocument(record), undecided: true };
  return { ...(record.kind === "mmi" ? mmiDocument(record) : liteDocument(record)), undecided: true };
}

/** Streams the output as common documents, in batches. A string is the output itself. */
export async function* readMetaMapDocuments(
  input: TextInput | string,
  options: MetaMapOptions = {},
): AsyncIterable<SourceDocument[]> {
  for await (const batch of records(asInput(input), options, true)) yield batch.map(metaMapDocument);
}

/** All the records of an output that is small enough to hold. */
export async function parseMetaMap(input: TextInput | string, options?: MetaMapOptions): Promise<MetaMapRecord[]> {
  const batches: MetaMapRecord[][] = [];
  for await (const batch of readMetaMapRecords(input, options)) batches.push(batch);
  return batches.flat();
}
