import type { UmlsSimilarityOptions } from "@cuikit/similarity/umls-similarity";
import { CuikitError } from "@cuikit/text";
import { Command, Option } from "commander";
import { refuseOverwritingInput, resultFile } from "../destination.js";
import { type KbFlags, kbOption, openKb } from "../knowledge-base.js";
import { note, writeOutput } from "../output.js";

const EXAMPLES = `
Examples:
  cuikit umls-similarity hand skull
  cuikit umls-similarity --measure lin --icfrequency counts.txt --config msh.config --infile pairs.txt

The flags for MySQL and for index building are accepted, and have no meaning here.`;

/** The flags that name a file to read, with their help. */
const FILES = {
  config: "KEY :: include A, B lines that choose sources and relations",
  icfrequency: "information content from CUI<>count lines",
  icpropagation: "information content from CUI<>probability lines",
  dictfile: "term or CUI: definition lines; with --config they add to the vocabulary's",
  stoplist: "one /regular expression/ a line, for words to leave out",
  compoundfile: "one compound a line, to count as one word",
  doubledef: "word: definition lines; each word adds its own definition",
  vectormatrix: "co-occurrence rows for vector",
  vectorindex: "the words of --vectormatrix",
  loadcache: "take scores from score<>CUI<>CUI lines",
} as const;
type FileFlag = keyof typeof FILES;
const FILE_FLAGS = Object.keys(FILES) as FileFlag[];

const NO_DATABASE = "there is no database server; name the knowledge base with --kb";
const NO_INDEX = "there is no index to build";
const NO_TRACE = "the settings always go to standard error";
const MEANINGLESS: readonly [flag: string, reason: string][] = [
  ...["username", "password", "hostname", "socket", "port", "database", "dbfile"].map((name): [string, string] => [
    `--${name} <value>`,
    NO_DATABASE,
  ]),
  ["--freqfile <file>", "give counts with --icfrequency"],
  ["--realtime", NO_INDEX],
  ["--forcerun", NO_INDEX],
  ["--verbose", NO_TRACE],
  ["--debug", NO_TRACE],
  ["--info", "unknown terms always get a note"],
  ["--t", NO_TRACE],
];

interface Flags extends KbFlags, Omit<UmlsSimilarityOptions, FileFlag>, Partial<Record<FileFlag, string>> {
  infile?: string;
  matrix?: boolean;
  getcache?: string;
  debugfile?: string;
  out?: string;
  encoding?: string;
}

function* ended(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}

function checkUsage(terms: readonly string[], flags: Flags): void {
  if (flags.infile === undefined ? terms.length < 2 || (terms.length > 2 && !flags.matrix) : terms.length > 0) {
    const fix = "Put a term of several words in quotes.";
    throw new CuikitError("BAD_OPTION", "Give two terms or CUIs, or --infile.", { fix });
  }
  if (flags.matrix && flags.allsenses) throw new CuikitError("BAD_OPTION", "--allsenses does not go with --matrix.");
}

/** The file for the scores, once it is sure that no output replaces an input. */
async function checkOutputs(flags: Flags): Promise<string | undefined> {
  const inputs = [flags.infile, flags.kb ?? process.env.CUIKIT_KB, ...FILE_FLAGS.map((flag) => flags[flag])];
  await refuseOverwritingInput(flags.debugfile, inputs);
  // A cache may be read and then written back, with the new scores added.
  await refuseOverwritingInput(
    flags.getcache,
    inputs.filter((path) => path !== flags.loadcache),
  );
  const { file } = await resultFile(flags.out, "similarity.txt", inputs, flags.matrix ? ["tsv"] : []);
  return file;
}

async function run(terms: string[], flags: Flags): Promise<void> {
  checkUsage(terms, flags);
  const out = await checkOutputs(flags);
  const { corpusCounts, corpusPassages } = await import("@cuikit/annotator");
  const { readItems, readPairs, UmlsSimilarity } = await import("@cuikit/similarity/umls-similarity");
  const { openText } = await import("@cuikit/text/io");
  const open = (path?: string) => (path === undefined ? undefined : openText(path, { encoding: flags.encoding }));
  const files = Object.fromEntries(FILE_FLAGS.map((flag) => [flag, open(flags[flag])]));
  const infile = open(flags.infile);
  const items = flags.matrix && (infile ? await readItems(infile) : terms);
  const pairs = infile && !items ? await readPairs(infile) : [terms];
  const kb = await openKb(flags);
  const comparer = await UmlsSimilarity.create(kb, {
    ...flags,
    ...(files as Record<FileFlag, ReturnType<typeof open>>),
    keepCache: flags.getcache !== undefined,
    defaultCounts: () => corpusCounts(kb),
    defaultPassages: () => corpusPassages(kb),
    onNote: note,
  });
  for (const setting of comparer.settings) note(setting);
  function* pairLines(): Generator<string> {
    for (const [a, b] of pairs) yield* comparer.compare(a, b);
  }
  await writeOutput(out, ended(items ? comparer.matrix(items) : pairLines()));
  if (flags.getcache !== undefined) await writeOutput(flags.getcache, ended(comparer.cache()));
  if (flags.debugfile !== undefined) await writeOutput(flags.debugfile, ended(comparer.trace()));
}

export function umlsSimilarityCommand(): Command {
  const command = new Command("umls-similarity")
    .description("Stand in for umls-similarity.pl of UMLS::Similarity: its flags, files, formulas and output.")
    .argument("[terms...]", "two terms or CUIs")
    .addOption(kbOption())
    .option(
      "--measure <name>",
      "path (the default), upath, cdist, lch, wup, nam, zhong, pks, cmatch, batet, sanchez, res, lin, jcn, faith, " +
        "closeness, lesk, vector, o1vector or random",
    )
    .option("--infile <file>", "term<>term lines; - is standard input")
    .option("--matrix", "score all against all; --infile then has one term a line")
    .option("--allsenses", "print every pair of senses")
    .option("--precision <n>", "decimals (default: 4)", Number)
    .option("--original", "give cdist, nam, zhong and jcn as distances")
    .option("--undirected", "let path turn")
    .option("--weighted", "let upath count turns")
    .option("--intrinsic <name>", "information content by seco or sanchez")
    .option("--smooth", "add 1 to every count of --icfrequency")
    .option("--st", "let res use the subsumer's semantic types")
    .option("--stem", "stem the words of definitions")
    .option("--defraw", "keep the letter case and punctuation of definitions");
  for (const flag of FILE_FLAGS) command.option(`--${flag} <file>`, FILES[flag]);
  for (const [flag, reason] of MEANINGLESS) {
    const option = new Option(flag).hideHelp();
    command
      .addOption(option)
      .on(`option:${option.name()}`, () => note(`${option.long} has no meaning here: ${reason}.`));
  }
  return command
    .option("--getcache <file>", "write the scores as score<>CUI<>CUI lines")
    .option("--debugfile <file>", "write the words of each definition that was used")
    .option("-o, --out <file>", "where to write the scores (default: standard output)")
    .option("--encoding <name>", "the encoding of input files, such as windows-1252 (default: utf-8)")
    .addHelpText("after", EXAMPLES)
    .action(run);
}
