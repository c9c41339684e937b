import { join } from "node:path";
import { type FileOptions, type InputFile, listInputs, readDocumentFile } from "@cuikit/annotator";
import { FORMATS, type Writer } from "@cuikit/formats";
import { CuikitError, type SourceDocument } from "@cuikit/text";
import { reject } from "@cuikit/text/parse";
import type { DocumentFlags, DocumentJob } from "./documents.js";
import { writeOutput } from "./output.js";
import {
  inputGuard,
  isFolder,
  isStandardOutput,
  orStandardInput,
  outputFormat,
  serialise,
  uniqueNames,
  writeEach,
} from "./record-output.js";

type Batches = AsyncIterable<Iterable<SourceDocument>>;

const WRITABLE = FORMATS.filter((format) => format.documentWriter);
const GIVEN: InputFile = { path: "", name: "text", found: false, regular: false };

/** Transforms each document only when it is about to be written, so that its results are short-lived. */
function* transformed(
  batch: readonly SourceDocument[],
  file: InputFile,
  { transform }: DocumentJob,
  options: FileOptions,
) {
  for (const document of batch) {
    let result: SourceDocument | undefined;
    try {
      result = transform ? transform(document) : document;
    } catch (error) {
      if (!(error instanceof CuikitError) || error.file !== undefined) throw error;
      const details = {
        file: file === GIVEN ? undefined : file.path === "-" ? "standard input" : file.path,
        fix: error.fix,
      };
      reject(new CuikitError(error.code, error.problem, details), options.onBad);
    }
    if (result) yield result;
  }
}

/** brat keeps each document in two files, named by its id. */
async function writeBratFolder(
  folder: string,
  batches: Batches,
  writer: Writer<SourceDocument>,
  inputs: (string | undefined)[],
) {
  const refuseInput = await inputGuard(inputs);
  const unique = uniqueNames();
  for await (const batch of batches) {
    for (const document of batch) {
      const name = document.id.slice(0, 60).replace(/^\.|^$|[^\p{L}\p{N}._-]/gu, "_");
      const stem = join(folder, unique(name));
      const contents = [
        [`${stem}.txt`, document.text ?? ""],
        [`${stem}.ann`, writer.write(document)],
      ];
      for (const [path] of contents) await refuseInput(path);
      for (const [path, content] of contents) await writeOutput(path, [content]);
    }
  }
}

/** Outside a folder there is room for the `.ann` file of one document. */
function forOneDocument(writer: Writer<SourceDocument>): Writer<SourceDocument> {
  let count = 0;
  function write(document: SourceDocument): string {
    if (++count === 1) return writer.write(document);
    throw new CuikitError("BAD_OPTION", "brat needs two files for each document.", { fix: "Add --out FOLDER/." });
  }
  return { ...writer, write };
}

export async function writeDocuments(
  paths: readonly string[],
  flags: DocumentFlags,
  options: FileOptions,
  job: DocumentJob,
): Promise<void> {
  const { out } = flags;
  const { documents, alsoRead = [] } = job;
  const format = outputFormat(flags, WRITABLE, isStandardOutput(out) && process.stdout.isTTY ? "table" : "jsonl");
  const files = documents ? [GIVEN, ...(await listInputs(paths))] : await listInputs(orStandardInput(paths));
  const rank = format.name === "mmi" ? await job.ranker?.() : undefined;
  const writerFor = (first?: SourceDocument) => format.documentWriter?.({ first, rank }) as Writer<SourceDocument>;
  async function* results(sources: readonly InputFile[]): Batches {
    for (const file of sources) {
      for await (const batch of file === GIVEN ? [documents ?? []] : readDocumentFile(file, options)) {
        yield transformed(batch, file, job, options);
      }
    }
  }
  if (format.name === "brat" && out && (await isFolder(out))) {
    const inputs = [...files.flatMap((file) => [file.path, file.annotations]), ...alsoRead];
    return writeBratFolder(out, results(files), writerFor(), inputs);
  }
  await writeEach(files, { out, ending: format.endings[0], alsoRead }, (sources) =>
    serialise(results(sources), format.name === "brat" ? () => forOneDocument(writerFor()) : writerFor),
  );
}
