// The flags that say how files of documents or instances are read.
import type { FileOptions } from "@cuikit/annotator";
import type { CuikitError } from "@cuikit/text";
import { type Command, Option } from "commander";
import { counted, note } from "./output.js";

export interface InputFlags {
  from?: string;
  encoding?: string;
  idColumn?: string;
  textColumn?: string[];
  choices?: string;
  skipBad?: boolean;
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
    if (skipped > 0) note(`Skipped ${counted(skipped, "bad record")}.`);
  }
}
