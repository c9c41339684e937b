import { instanceAsDocument, readBrat } from "@cuikit/formats";
import { CuikitError, type SourceDocument } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import { textOf } from "../annotate/checks.js";
import { instancesIn } from "./instances.js";
import { type InputFile, listInputs } from "./list.js";
import { closeInput, type FileOptions, inputFormat, openFile, skippingBadFile } from "./open.js";

async function* documentsIn(file: InputFile, options: FileOptions): AsyncGenerator<SourceDocument[]> {
  const { idColumn, textColumns, onBad, from = "brat" } = options;
  const checkText = options.toAnnotate ? (text: string) => void textOf({ text }) : undefined;
  const reading = { idColumn, textColumns, onBad, checkText, id: file.name.replace(/(?:\.txt)?(?:\.gz)?$/i, "") };
  if (file.annotations && inputFormat(from).name === "brat") {
    yield [await readBrat(openText(file.path, options), openText(file.annotations, options), reading)];
    return;
  }
  const opened = await openFile(file, options);
  const { format, input } = opened;
  if (format.readDocuments) yield* format.readDocuments(input, reading);
  else if (format.readInstances) {
    for await (const batch of instancesIn(file, opened, options)) yield batch.map(instanceAsDocument);
  } else {
    await closeInput(input);
    const fix = "Keep NAME.txt and NAME.ann side by side.";
    throw new CuikitError("BAD_FORMAT", "Half of the brat pair is missing.", { file: input.name, fix });
  }
}

/** The documents of one file from `listInputs`, in batches. */
export function readDocumentFile(file: InputFile, options: FileOptions = {}): AsyncGenerator<SourceDocument[]> {
  return skippingBadFile(file, options, documentsIn(file, options));
}

/**
 * Streams the documents of files, folders and standard input (`-`), in order and in batches.
 * A sense-tagged set gives a document for each instance.
 */
export async function* readDocuments(
  paths: string | readonly string[],
  options: FileOptions = {},
): AsyncGenerator<SourceDocument[]> {
  for (const file of await listInputs(paths)) yield* readDocumentFile(file, options);
}

/** What `readDocuments` gives, all at once. */
export async function readAllDocuments(
  paths: string | readonly string[],
  options: FileOptions = {},
): Promise<SourceDocument[]> {
  const batches: SourceDocument[][] = [];
  for await (const batch of readDocuments(paths, options)) batches.push(batch);
  return batches.flat();
}
