import { detectFormat, FORMATS, type Format, formatNamed, type ReadOptions } from "@cuikit/formats";
import { detectMetaMapFormat, readMetaMapDocuments } from "@cuikit/metamap-parser";
import { CuikitError, peek, type TextInput } from "@cuikit/text";
import { type OpenOptions, openText } from "@cuikit/text/io";
import { findColumn, reject } from "@cuikit/text/parse";
import type { InputFile } from "./list.js";

export interface FileOptions
  extends Omit<OpenOptions, "isDamaged">,
    Pick<ReadOptions, "idColumn" | "textColumns" | "onBad"> {
  /** The format's name. By default each file's format is recognised from its content and name. */
  from?: string;
  /** The path of a `choices` file that gives the instances' senses. NLM-WSD's are found without it. */
  choices?: string;
  /** Refuses a document that is too long to annotate as it is read, when its line is still known. */
  toAnnotate?: boolean;
}

const metamap: Format = {
  name: "metamap",
  endings: [".mmi", ".mmo"],
  detect: (head) => detectMetaMapFormat(head) !== undefined,
  readDocuments: (input, options) => readMetaMapDocuments(input, { onBad: options?.onBad }),
};

/** The formats that files are read in. */
export const INPUT_FORMATS: readonly Format[] = [
  metamap,
  ...FORMATS.filter((format) => format.readDocuments || format.readInstances || format.name === "brat"),
];

export function inputFormat(name: string): Format {
  return /^(?:mmi$|metamap)/i.test(name) ? metamap : formatNamed(name, INPUT_FORMATS);
}

export interface OpenedFile {
  input: TextInput;
  format: Format;
  head: string;
}

const HEAD_LENGTH = 1 << 14;
/** A whole first line that settles the format. A pipe that sends one may be waiting for its answer. */
const DECISIVE = /^\s*(?:\{[ \t]*"[^\n]*\}|"?id"?[,\t]"?text"?)\s*\n/;

/** Inputs that were opened to see what they hold, and cannot be opened again. */
const kept = new Map<string, OpenedFile>();

export function keepOpen(file: InputFile, opened: OpenedFile): void {
  kept.set(file.path, opened);
}

const MSH_WSD_NAME = /_pmids_tagged\.arff(?:\.gz)?$/i;
const MSH_WSD_HEAD = /^\s*@relation C\d+(?:_C\d+)+\s+@attribute PMID\s/i;

/** MSH WSD is UTF-8 in which some characters lost a byte. Each of those reads as U+FFFD. */
function openInput({ path }: InputFile, options: FileOptions): TextInput {
  const isNamed = options.from === "msh-wsd" || MSH_WSD_NAME.test(path);
  return openText(path, { ...options, isDamaged: (head) => isNamed || MSH_WSD_HEAD.test(head) });
}

/** Naming a column shows that a file is a table. A `.txt` file may be a note beside tables, so it must have it. */
function recognise(head: string, name: string, { idColumn, textColumns }: FileOptions): Format {
  const format = detectFormat(head, name, INPUT_FORMATS);
  const column = textColumns?.[0] ?? idColumn;
  if (format.name !== "text" || column === undefined) return format;
  const hasColumn = (line: string): boolean => findColumn(line.replaceAll('"', "").split(/[\t,;|]/), [column]) >= 0;
  const isNote = /\.txt(?:\.gz)?$/i.test(name) && !head.split(/[\r\n]+/, 5).some(hasColumn);
  return isNote ? format : formatNamed("csv");
}

export async function openFile(file: InputFile, options: FileOptions): Promise<OpenedFile> {
  const earlier = kept.get(file.path);
  if (earlier && kept.delete(file.path)) return earlier;
  const named = options.from === undefined ? undefined : inputFormat(options.from);
  const enough = (seen: string): boolean => (named ? /^\s*\S[^\n]*\n/.test(seen) : DECISIVE.test(seen));
  const { head, input } = await peek(openInput(file, options), HEAD_LENGTH, enough);
  try {
    if (head.slice(0, 4).includes("\0")) {
      const fix = "If it is UTF-16, add --encoding utf-16le.";
      throw new CuikitError("ENCODING", "The file is not text.", { file: input.name, line: 1, fix });
    }
    // "bioc" stands for both of its forms.
    const chosen = named?.name === "bioc" && /^\s*[[{]/.test(head) ? formatNamed("bioc-json") : named;
    return { input, head, format: chosen ?? recognise(head, input.name, options) };
  } catch (error) {
    await closeInput(input);
    throw error;
  }
}

export async function closeInput(input: TextInput): Promise<void> {
  for await (const _ of input.chunks) break;
}

export function holdsInstances({ format, head }: OpenedFile, options: FileOptions): boolean {
  return format.readInstances !== undefined && (format.holdsInstances?.(head, options) ?? true);
}

/**
 * With `onBad`, a file that breaks off is skipped from there on, and so is a folder's file that cannot be read
 * at all. A wrong option is not skipped, nor is a named file's wrong encoding, since that would lose good records.
 */
export async function* skippingBadFile<T>(
  file: InputFile,
  { onBad }: FileOptions,
  batches: AsyncIterable<T[]>,
): AsyncGenerator<T[]> {
  let started = false;
  try {
    for await (const batch of batches) {
      started = true;
      yield batch;
    }
  } catch (error) {
    if (!onBad || !(error instanceof CuikitError) || error.code === "BAD_OPTION") throw error;
    const wrongWay = ["ENCODING", "TOO_LARGE", "BAD_HEADER", "BAD_FORMAT"].includes(error.code);
    if (wrongWay && !file.found) throw error;
    const problem = `${error.problem} ${started ? "The rest of the" : "The"} file is skipped.`;
    reject(new CuikitError(error.code, problem, { file: error.file, line: error.line, fix: error.fix }), onBad);
  }
}
