// The flow of the commands that read documents and write them. The work is loaded only when it is done.
import type { Annotator, FileOptions } from "@cuikit/annotator";
import type { WriteOptions } from "@cuikit/formats";
import type { SourceDocument } from "@cuikit/text";
import type { Command } from "commander";
import { addInputFlags, type InputFlags, withFileOptions } from "./input-flags.js";
import { errorOf, type Fault } from "./jobs/fault.js";
import { withRejects } from "./jobs/rejects.js";
import { type ProgressBar, withProgress } from "./progress.js";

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

/** The input flags, `--to` and `--out`. */
export function addDocumentFlags(command: Command, moreFormats = ""): Command {
  const to = `jsonl, json, tsv, csv, table, pubtator, bioc, bioc-json, brat, mmi${moreFormats && `, ${moreFormats}`}`;
  return addInputFlags(command)
    .option("--to <format>", `${to} (default: from the ending of --out, table on a terminal, else jsonl)`)
    .option("-o, --out <path>", "a file, or a folder that gets a file for each input (default: standard output)");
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
        return writeDocuments(paths, {
          flags,
          job,
          options: { ...options, toAnnotate: job.annotator !== undefined },
          skip,
          bar,
        });
      }),
    ),
  );
}
