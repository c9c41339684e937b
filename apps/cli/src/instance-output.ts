import { dataSetReader, type FileOptions, type InputFile, listInstanceFiles } from "@cuikit/annotator";
import { FORMATS, type Writer } from "@cuikit/formats";
import { type Instance, senseId } from "@cuikit/text";
import { annotatorFiles } from "./annotator-flags.js";
import type { DocumentFlags } from "./documents.js";
import { outputFormat, serialise, writeEach } from "./record-output.js";

const WRITABLE = FORMATS.filter((format) => format.instanceWriter);

/** Streams the instances of `paths` to the output, in the format that the flags ask for. */
export async function writeInstances(paths: readonly string[], flags: DocumentFlags, options: FileOptions) {
  const format = outputFormat(flags, WRITABLE, "jsonl");
  const writer = (labels?: string[]) => format.instanceWriter?.({ labels }) as Writer<Instance>;
  const inputs = await listInstanceFiles(paths, options);
  const readFile = dataSetReader(inputs, options);
  async function* read(files: readonly InputFile[]): AsyncGenerator<Instance[]> {
    for (const file of files) yield* readFile(file);
  }
  /** ARFF declares every label before its first row, so the instances wait in memory. */
  async function* afterLabels(files: readonly InputFile[]): AsyncGenerator<Uint8Array> {
    const batches: Instance[][] = [];
    const labels = new Set<string>();
    for await (const batch of read(files)) {
      batches.push(batch);
      for (const { senses, sense } of batch) for (const it of [...senses, sense]) if (it) labels.add(senseId(it));
    }
    yield* serialise(batches, () => writer([...labels]));
  }
  const output = { out: flags.out, ending: format.endings[0], alsoRead: annotatorFiles(flags) };
  await writeEach(inputs, output, (files) =>
    format.name === "arff" ? afterLabels(files) : serialise(read(files), () => writer()),
  );
}
