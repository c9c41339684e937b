import { dirname, join } from "node:path";
import { type Choices, readChoices } from "@cuikit/formats";
import { CuikitError, type Instance, termKey } from "@cuikit/text";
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

/** Opens a file ahead of its turn. A folder's unreadable file is reported, or skipped, when its turn comes. */
async function preview(file: InputFile, options: FileOptions): Promise<OpenedFile | undefined> {
  try {
    return await openFile(file, { ...options, onBytes: undefined });
  } catch (error) {
    if (!file.found || !(error instanceof CuikitError) || error.code === "BAD_OPTION") throw error;
    return undefined;
  }
}

/** A data set's folder also holds notices and lists, which are passed over even when a format is named. */
async function isNotice(file: InputFile, options: FileOptions): Promise<boolean> {
  if (!file.found || !/(?:\.(?:txt|md|pdf|html|dtd)|readme|licen[cs]e|notice)$/i.test(file.name)) return false;
  if (/\.pdf$/i.test(file.name)) return true;
  const opened = await preview(file, { encoding: options.encoding });
  if (opened) await closeInput(opened.input);
  return opened !== undefined && !opened.format.readInstances;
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

/** The labels that a data set gives each term. They are the senses of an instance that lists none. */
class SeenLabels {
  private readonly byTerm = new Map<string, Set<string>>();
  private readonly sorted = new Map<string, Instance["senses"]>();

  add(instances: readonly Instance[]): void {
    this.sorted.clear();
    for (const { term, sense } of instances) {
      if (sense === undefined) continue;
      const key = termKey(term);
      this.byTerm.set(key, (this.byTerm.get(key) ?? new Set<string>()).add(sense));
    }
  }

  fill(instances: Instance[]): Instance[] {
    for (const instance of instances) {
      if (instance.senses.length > 0) continue;
      const key = termKey(instance.term);
      instance.senses = this.sorted.get(key) ?? [...(this.byTerm.get(key) ?? [])].sort();
      this.sorted.set(key, instance.senses);
    }
    return instances;
  }
}

/** The instances of one file from `listInstanceFiles`, in batches, with only the senses that each lists. */
export function readInstanceFile(file: InputFile, options: FileOptions = {}): AsyncGenerator<Instance[]> {
  return skippingBadFile(file, options, instancesOf(file, options));
}

async function appendAll(batches: AsyncIterable<Instance[]>, instances: Instance[]): Promise<Instance[]> {
  for await (const batch of batches) for (const instance of batch) instances.push(instance);
  return instances;
}

async function labelsIn(files: readonly InputFile[], options: FileOptions): Promise<SeenLabels> {
  const labels = new SeenLabels();
  // Faults are reported by the pass that gives the instances.
  const quiet = { ...options, onBad: () => {}, onBytes: undefined };
  for (const file of files)
    if (file.regular) for await (const batch of readInstanceFile(file, quiet)) labels.add(batch);
  return labels;
}

/** A reader of any one of `files`. An instance that lists no senses gets the labels that its term has in them all. */
export function dataSetReader(files: readonly InputFile[], options: FileOptions = {}) {
  let labels: SeenLabels | undefined;
  return async function* (file: InputFile): AsyncGenerator<Instance[]> {
    const batches = readInstanceFile(file, options);
    for await (const batch of batches) {
      const unlisted = batch.filter(({ senses }) => senses.length === 0);
      if (unlisted.length > 0) labels ??= await labelsIn(files, options);
      // A pipe cannot be read twice, so its labels are known only at its end.
      if (!file.regular && unlisted.some(({ sense }) => sense !== undefined)) {
        labels?.add(await appendAll(batches, batch));
      }
      yield labels?.fill(batch) ?? batch;
    }
  };
}

/** Streams what `readInstances` gives, in batches. */
export async function* streamInstances(paths: Paths, options: FileOptions = {}): AsyncGenerator<Instance[]> {
  const files = await listInstanceFiles(paths, options);
  const read = dataSetReader(files, options);
  for (const file of files) yield* read(file);
}

/** Streams what `readInstancesAsListed` gives, in batches. */
export async function* streamInstancesAsListed(paths: Paths, options: FileOptions = {}): AsyncGenerator<Instance[]> {
  for (const file of await listInstanceFiles(paths, options)) yield* readInstanceFile(file, options);
}

/** The instances of files and data set folders, in order, with only the senses that each lists. */
export function readInstancesAsListed(paths: Paths, options: FileOptions = {}): Promise<Instance[]> {
  return appendAll(streamInstancesAsListed(paths, options), []);
}

/** The same, except that an instance that lists no senses gets the labels that its term has in all the files. */
export async function readInstances(paths: Paths, options: FileOptions = {}): Promise<Instance[]> {
  const instances = await readInstancesAsListed(paths, options);
  const labels = new SeenLabels();
  labels.add(instances);
  return labels.fill(instances);
}

/** What the first file holds, a folder's notices aside. Standard input can still be read afterwards. */
export async function inputKind(paths: Paths, options: FileOptions = {}): Promise<"documents" | "instances"> {
  for (const file of (await listInputs(paths)).slice(0, MAX_NOTICES + 1)) {
    if (file.annotations) break;
    const opened = (await isNotice(file, options)) ? undefined : await preview(file, options);
    if (!opened) continue;
    if (file.regular) await closeInput(opened.input);
    else keepOpen(file, opened);
    return holdsInstances(opened, options) ? "instances" : "documents";
  }
  return "documents";
}
