// The flags and the flow that commands which read documents share. The work is loaded only when it is done.
import type { Annotator, FileOptions } from "@cuikit/annotator";
import type { WriteOptions } from "@cuikit/formats";
import type { CuikitError, SourceDocument } from "@cuikit/text";
import { type Command, Option } from "commander";
import { errorOf, type Fault } from "./jobs/fault.js";
import { withRejects } from "./jobs/rejects.js";
import { note } from "./output.js";
import { type ProgressBar, withProgress } from "./progress.js";

export interface InputFlags {
  from?: string;
  encoding?: string;
  idColumn?: string;
  textColumn?: string[];
  choices?: string;
  skipBad?: boolean;
}

export interface DocumentFlags extends InputFlags {
  to?: string;
  out?: string;
  rejects?: string;
}

export interface DocumentJob {
  /** Without it, documents are written as they were read. */
  annotator?: Annotator;
  linkOnly?: boolean;
  jobs?: number;
  /** Documents to take in place of files, such as that of `--text`. */
  documents?: SourceDocument[];
  /** Makes the scorer of `--to mmi`. It is called only for that format. */
  ranker?: () => Promise<WriteOptions["rank"]> | WriteOptions["rank"];
  /** Other files that the command reads, which the output must not replace. */
  alsoRead?: readonly (string | undefined)[];
}

/** All that one run of `transformDocuments` works with. */
export interface DocumentRun {
  readonly flags: DocumentFlags;
  readonly job: DocumentJob;
  readonly options: FileOptions;
  /** Told of each record that is skipped. */
  readonly skip: (fault: Fault) => void;
  readonly bar: ProgressBar;
}

const MAX_REPORTED = 20;

export function addInputFlags(command: Command): Command {
  const from =
    "text, lines, jsonl, json, csv, tsv, pubmed, medline, jats, pubtator, bioc, brat, metamap, nlm-wsd, msh-wsd, senseval, plain or mm";
  return command
    .option("--from <format>", `${from} (default: recognised from each file)`)
    .addOption(
      new Option("--encoding <name>", "the input's encoding, such as windows-1252 (default: utf-8)").helpGroup(
        "Options:",
      ),
    )
    .option("--id-column <name>", "the column or JSON field that holds the id")
    .option(
      "--text-column <name>",
      "the column or JSON field that holds the text; repeat it to join several",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option("--skip-bad", "skip bad records and count them, instead of stopping at the first");
}

export const choicesOption = (): Option =>
  new Option("--choices <file>", "an NLM-WSD choices file that gives the senses of labels such as M1");

export const addInstanceFlags = (command: Command): Command => addInputFlags(command).addOption(choicesOption());

/** The input flags, `--to` and `--out`. */
export function addDocumentFlags(command: Command, moreFormats = ""): Command {
  const to = `jsonl, json, tsv, csv, table, pubtator, bioc, bioc-json, brat, mmi${moreFormats && `, ${moreFormats}`}`;
  return addInputFlags(command)
    .option("--to <format>", `${to} (default: from the ending of --out, table on a terminal, else jsonl)`)
    .option("-o, --out <path>", "a file, or a folder that gets a file for each input (default: standard output)");
}

/** Runs `read` with the options that the flags stand for, and then says how many records it skipped. */
export async function withFileOptions<T>(flags: InputFlags, read: (options: FileOptions) => Promise<T>): Promise<T> {
  const { from, encoding, idColumn, textColumn: textColumns, choices, skipBad } = flags;
  let skipped = 0;
  const onBad = (error: CuikitError): void => {
    if (++skipped <= MAX_REPORTED) note(`skipped ${error.message}`);
  };
  try {
    return await read({ from, encoding, idColumn, textColumns, choices, onBad: skipBad ? onBad : undefined });
  } finally {
    if (skipped > 0) note(`Skipped ${skipped} bad record${skipped === 1 ? "" : "s"}.`);
  }
}

/** Streams the documents of `paths`, or of standard input, through `job.annotator` to the output, in order. */
export async function transformDocuments(
  paths: readonly string[],
  flags: DocumentFlags,
  job: DocumentJob = {},
): Promise<void> {
  const { writeDocuments } = await import("./document-output.js");
  await withRejects(flags, (list) =>
    withFileOptions(flags, (options) =>
      withProgress((bar) => {
        function skip(fault: Fault): void {
          bar.clear();
          options.onBad?.(errorOf(fault));
          list(fault);
        }
        return writeDocuments(paths, { flags, job, options, skip, bar });
      }),
    ),
  );
}
