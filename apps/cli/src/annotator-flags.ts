// The flags that set up an annotator, for each command that runs one.
import type { Annotator, AnnotatorOptions, Model } from "@cuikit/annotator";
import { openText } from "@cuikit/text/io";
import { type Command, Option } from "commander";
import { type KbFlags, kbOption, openKb } from "./knowledge-base.js";
import { type MethodFlags, methodChoice } from "./method-flags.js";
import { note } from "./output.js";
import { list, numberFrom } from "./parse-flags.js";

type Shared = "semanticTypes" | "semanticGroups" | "sources" | "overlaps" | "approximate" | "minConfidence" | "explain";

export interface AnnotatorFlags extends KbFlags, MethodFlags, Pick<AnnotatorOptions, Shared> {
  model?: string;
  abbreviations?: string;
  encoding?: string;
}

export function addModelFlags(command: Command): Command {
  return command.addOption(kbOption()).option("--model <file>", "a model from `train` or `adapt`");
}

export const explainOption = (): Option =>
  new Option("--explain", "list the words and concepts that decided each choice");

/** The flags that say what counts as a mention. */
export function addMappingFlags(command: Command): Command {
  return command
    .option("--semantic-types <list>", "keep only these semantic types, as T047,sosy", list)
    .option("--semantic-groups <list>", "keep only these semantic groups, as DISO,CHEM", list)
    .option("--sources <list>", "keep only the concepts of these vocabularies, as MSH", list)
    .option(
      "--min-confidence <number>",
      "drop mentions below it (default: those likelier no concept)",
      numberFrom(0, 1),
    )
    .option("--overlaps", "keep mentions that lie inside longer ones")
    .option("--approximate", "correct any one wrong letter in a long word, not only common slips")
    .option("--no-approximate", "correct no spelling")
    .option("--abbreviations <file>", "your own short forms, as short|long lines or two columns");
}

async function annotatorOptions(flags: AnnotatorFlags): Promise<AnnotatorOptions> {
  const { model, semanticTypes, semanticGroups, sources, overlaps, approximate, minConfidence, explain } = flags;
  const { readAbbreviations } = await import("@cuikit/annotator");
  const file = flags.abbreviations;
  const abbreviations = file === undefined ? undefined : await readAbbreviations(openText(file, flags));
  const mapping = { semanticTypes, semanticGroups, sources, overlaps, approximate, abbreviations };
  return { model, minConfidence, explain, ...mapping, ...methodChoice(flags) };
}

/** `model` is that of `--model`, where it has been read already. */
export async function openAnnotator(flags: AnnotatorFlags, model?: Model): Promise<Annotator> {
  const { Annotator } = await import("@cuikit/annotator");
  const annotator = await Annotator.open({
    ...(await annotatorOptions(flags)),
    ...(model && { model }),
    kb: await openKb(flags),
  });
  for (const warning of annotator.warnings) note(warning);
  return annotator;
}

/** The files that the flags name as inputs, which no output may replace. */
export const annotatorFiles = (flags: AnnotatorFlags & { choices?: string }): string[] =>
  [flags.kb ?? process.env.CUIKIT_KB, flags.model, flags.abbreviations, flags.choices].flatMap((path) => path || []);
