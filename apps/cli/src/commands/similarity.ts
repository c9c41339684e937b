import { Command, Option } from "commander";
import { kbOption } from "../knowledge-base.js";
import { integerFrom, list, numberFrom } from "../parse-flags.js";
import type { SimilarityFlags } from "./similarity-run.js";

const EXAMPLES = `
Examples:
  cuikit similarity fever cough
  cuikit similarity C0018563 D012886 --measure path --explain
  cuikit similarity --pairs pairs.tsv --measure lin --ic corpus --out scores.tsv
  cuikit similarity asthma --nearest 10 --measure wup
  cuikit similarity "asthma; fever" "pneumonia; cough" --sets --measure lin`;

export function similarityCommand(): Command {
  const job = (flags: string, description: string, ...others: string[]) =>
    new Option(flags, description).conflicts(others);
  return new Command("similarity")
    .description("Score how close concepts are, as lines of a, b and the score. An empty score means there is none.")
    .argument("[a]", "an id, a source code or a term")
    .argument("[b]", "another")
    .addOption(kbOption())
    .option("--measure <name>", "the measure; --list shows them all", (name) => name.toLowerCase(), "relatedness")
    .option("--list", "list the measures, each with its kind and range")
    .option("--pairs <file>", "score each row of a two-column table; - is standard input")
    .addOption(
      job("--matrix <file>", "score all against all of a list, one a line", "pairs", "nearest", "sets", "explain"),
    )
    .addOption(job("--nearest <k>", "list the k concepts closest to a", "pairs", "sets").argParser(integerFrom(1)))
    .addOption(job("--sets", "a and b are lists split by ; and score their best-match average", "explain"))
    .option("--among <file>", "with --nearest, search only this list, one a line")
    .option("--explain", "add columns: the two concepts, the subsumer, and the path or the shared words")
    .option("--precision <n>", "round to n decimals", integerFrom(0, 20))
    .option("-o, --out <file>", "where to write the scores; .csv gets commas (default: standard output)")
    .option("--encoding <name>", "the encoding of input files, such as windows-1252 (default: utf-8)")
    .optionsGroup("The hierarchy:")
    .option("--sources <list>", "only links from these vocabularies, as MSH,NCI", list)
    .option("--relations <list>", "PAR (the default), RB or both", list)
    .option("--attributes <list>", "only links with these RELA values, as isa", list)
    .option("--virtual-root", "join the roots, so that concepts of different trees have a score")
    .optionsGroup("Information content (res, lin, jcn, faith):")
    .addOption(
      new Option("--ic <source>", "where it comes from (default: seco)").choices(["seco", "sanchez", "corpus"]),
    )
    .addOption(job("--counts <file>", "take it from a table of ids and counts", "ic"))
    .option("--smoothing <n>", "add n to every count (default: 1)", numberFrom(0))
    .optionsGroup("Definitions (overlap, lesk, vector, o1vector):")
    .option("--definitions <list>", "the texts to join: CUI, TERM, ST, PAR, CHD, SIB, SY, RB, RN, RO, RL, RQ", list)
    .option("--definition-sources <list>", "only definitions from these vocabularies", list)
    .addHelpText("after", EXAMPLES)
    .action(async (a: string | undefined, b: string | undefined, flags: SimilarityFlags) => {
      const { runSimilarity } = await import("./similarity-run.js");
      await runSimilarity(
        [a, b].filter((input) => input !== undefined),
        flags,
      );
    });
}
