import { dirname, join } from "node:path";
import { type Choices, readChoices } from "@cuikit/formats";
import { CuikitError, type Instance } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import { type InputFile, isFile, listInputs } from "./list.js";
import {
  closeInput,
  type FileOptions,
  holdsInstances,
  keepOpen,
  type OpenedFile,
  openFile,
  skippingBadFile,
} from "./open.js";

type Paths = string | readonly string[];

/** A folder that starts with more text files than this holds documents. */
const MAX_NOTICES = 10;

async function choicesFor(file: InputFile, { format }: OpenedFile, options: FileOptions): Promise<Choices | undefined> {
  const beside = join(dirname(file.path), "choices");
  const hasOwn = format.name === "nlm-wsd" && file.regular && (await isFile(beside));
  const path = options.choices ?? (hasOwn ? beside : undefined);
  return path === undefined ? undefined : readChoices(openText(path, { encoding: options.encoding }));
}

export async function* instancesIn(
  file: InputFile,
  opened: OpenedFile,
  options: FileOptions,
): AsyncGenerator<Instance[]> {
  const { idColumn, textColumns, onBad } = options;
  const choices = await choicesFor(file, opened, options);
  yield* opened.format.readInstances?.(opened.input, { idColumn, textColumns, onBad, choices }) ?? [];
}

function noInstances(file: string): CuikitError {
  const fix = "Give NLM-WSD, MSH WSD, Senseval-2 or CuiTools files, or JSONL or CSV with term, text, start and end.";
  return new CuikitError("BAD_FORMAT", "There are no instances of an ambiguous term here.", { file, fix });
}

/** A data set's folder also holds notices and lists, which are passed over even when a format is named. */
async function isNotice(file: InputFile, options: FileOptions): Promise<boolean> {
  if (!file.found || !/(?:\.(?:txt|md|pdf|html|dtd)|readme|licen[cs]e|notice)$/i.test(file.name)) return false;
  if (/\.pdf$/i.test(file.name)) return true;
  const opened = await openFile(file, { encoding: options.encoding });
  await closeInput(opened.input);
  return !opened.format.readInstances;
}

async function* instancesOf(file: InputFile, options: FileOptions): AsyncGenerator<Instance[]> {
  const opened = await openFile(file, options);
  if (opened.format.readInstances) return yield* instancesIn(file, opened, options);
  await closeInput(opened.input);
  if (opened.head.trim() !== "") throw noInstances(opened.input.name);
}

/** `listInputs` without the notices. */
export async function listInstanceFiles(paths: Paths, options: FileOptions = {}): Promise<InputFile[]> {
  const all = await listInputs(paths);
  const files: InputFile[] = [];
  for (const file of all) if (!(await isNotice(file, options))) files.push(file);
  if (files.length === 0 && all.length > 0) throw noInstances([paths].flat()[0]);
  return files;
}

/** The labels that a file gives each term. They are the senses of an instance that lists none. */
class SeenLabels {
  private readonly byTerm = new Map<string, Set<string>>();
  private readonly sorted = new Map<string, Instance["senses"]>();

  add(instances: readonly Instance[]): void {
    for (const { term, sense } of instances) {
      if (sense !== undefined) this.byTerm.set(term, (this.byTerm.get(term) ?? new Set<string>()).add(sense));
    }
  }

  fill(instances: readonly Instance[]): void {
    for (const instance of instances) {
      const { term, senses } = instance;
      if (senses.length > 0) continue;
      instance.senses = this.sorted.get(term) ?? [...(this.byTerm.get(term) ?? [])].sort();
      this.sorted.set(term, instance.senses);
    }
  }
}

async function wholeFile(batches: AsyncIterable<Instance[]>, instances: Instance[]): Promise<Instance[]> {
  for await (const batch of batches) for (const instance of batch) instances.push(instance);
  const labels = new SeenLabels();
  labels.add(instances);
  labels.fill(instances);
  return instances;
}

async function labelsIn(file: InputFile, options: FileOptions): Promise<SeenLabels> {
  const labels = new SeenLabels();
  // Faults are reported by the pass that gives the instances.
  const quiet = { ...options, onBad: () => {}, onBytes: undefined };
  for await (const batch of skippingBadFile(file, quiet, instancesOf(file, quiet))) labels.add(batch);
  return labels;
}

/** The instances of one file from `listInstanceFiles`, in batches. */
export async function* readInstanceFile(file: InputFile, options: FileOptions = {}): AsyncGenerator<Instance[]> {
  const batches = skippingBadFile(file, options, instancesOf(file, options));
  let labels: SeenLabels | undefined;
  for await (const batch of batches) {
    const unlisted = batch.filter(({ senses }) => senses.length === 0);
    if (file.regular && unlisted.length > 0) labels ??= await labelsIn(file, options);
    // A pipe cannot be read twice, so its labels are known only at its end.
    if (!file.regular && unlisted.some(({ sense }) => sense !== undefined)) yield await wholeFile(batches, batch);
    else {
      labels?.fill(unlisted);
      yield batch;
    }
  }
}

/** Streams what `readInstances` gives, in batches. */
export async function* streamInstances(paths: Paths, options: FileOptions = {}): AsyncGenerator<Instance[]> {
  for (const file of await listInstanceFiles(paths, options)) yield* readInstanceFile(file, options);
}

/**
 * The instances of files and data set folders, in order. One that lists no senses gets the labels that its term
 * has in its file.
 */
export async function readInstances(paths: Paths, options: FileOptions = {}): Promise<Instance[]> {
  const files: Instance[][] = [];
  for (const file of await listInstanceFiles(paths, options)) {
    files.push(await wholeFile(skippingBadFile(file, options, instancesOf(file, options)), []));
  }
  return files.flat();
}

/** What the first file holds, a folder's notices aside. Standard input can still be read afterwards. */
export async function inputKind(paths: Paths, options: FileOptions = {}): Promise<"documents" | "instances"> {
  for (const file of (await listInputs(paths)).slice(0, MAX_NOTICES + 1)) {
    if (file.annotations) break;
    try {
      if (await isNotice(file, options)) continue;
      const opened = await openFile(file, { ...options, onBytes: undefined });
      if (file.regular) await closeInput(opened.input);
      else keepOpen(file, opened);
      return holdsInstances(opened) ? "instances" : "documents";
    } catch (error) {
      // A folder's unreadable file is reported, or skipped, when its turn comes.
      if (!file.found || !(error instanceof CuikitError) || error.code === "BAD_OPTION") throw error;
    }
  }
  return "documents";
}
