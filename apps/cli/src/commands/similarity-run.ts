import {
  MEASURES,
  type MeasureForOptions,
  measureFor,
  readCounts,
  readTermList,
  readTermPairs,
  TermComparer,
} from "@cuikit/annotator";
import { spreadsheetText, tableCell } from "@cuikit/formats";
import { CuikitError } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import { resultFile } from "../destination.js";
import { type KbFlags, openKb } from "../knowledge-base.js";
import { note, writeOutput } from "../output.js";
import { refuseFlags } from "../parse-flags.js";

export interface SimilarityFlags extends KbFlags, Omit<MeasureForOptions, "counts"> {
  measure: string;
  list?: boolean;
  pairs?: string;
  matrix?: string;
  nearest?: number;
  among?: string;
  sets?: boolean;
  explain?: boolean;
  precision?: number;
  counts?: string;
  out?: string;
  encoding?: string;
}

const HIERARCHY = ["path", "ancestors", "information"];
const FAMILIES_OF_FLAGS: readonly [flags: (keyof SimilarityFlags)[], families: string[]][] = [
  [["sources", "relations", "attributes", "virtualRoot"], HIERARCHY],
  [["ic", "counts", "smoothing"], ["information"]],
  [["definitions", "definitionSources"], ["definitions"]],
];

/** How a text becomes a cell, and cells a line. */
interface Dialect {
  cell(text: string): string;
  line(cells: readonly string[]): string;
}

const TSV: Dialect = {
  cell: (text) => spreadsheetText(text.replace(/[\t\r\n]/g, " ")),
  line: (cells) => `${cells.join("\t")}\n`,
};
const CSV: Dialect = { cell: (text) => tableCell(text, ","), line: (cells) => `${cells.join(",")}\n` };

type Job = SimilarityFlags & { dialect: Dialect };

function format(score: number | undefined, { precision }: SimilarityFlags): string {
  if (score === undefined || Number.isNaN(score)) return "";
  return precision === undefined ? String(score) : score.toFixed(precision);
}

function checkUsage(inputs: readonly string[], flags: SimilarityFlags): void {
  const expected = (flags.pairs ?? flags.matrix) !== undefined ? 0 : flags.nearest === undefined ? 2 : 1;
  if (inputs.length !== expected) {
    const fix = "Put a term of several words in quotes.";
    throw new CuikitError("BAD_OPTION", "Give two concepts, one with --nearest, or none with --pairs or --matrix.", {
      fix,
    });
  }
  if (flags.among !== undefined && flags.nearest === undefined) {
    throw new CuikitError("BAD_OPTION", "--among needs --nearest.");
  }
  const family = MEASURES.get(flags.measure)?.family;
  for (const [names, families] of FAMILIES_OF_FLAGS) {
    if (family === undefined || families.includes(family)) continue;
    const takers = [...MEASURES].filter(([, measure]) => families.includes(measure.family)).map(([name]) => name);
    refuseFlags(flags, names, flags.measure, `Leave it out, or choose a --measure from ${takers.join(", ")}.`);
  }
}

function explanation(comparer: TermComparer, a: string, b: string): string[] {
  const { subsumer, path, shared } = comparer.measure.explain(a, b) ?? {};
  const label = (id: string): string => comparer.label(id);
  const grounds = path?.map(label).join(" > ") ?? shared?.join("; ") ?? "";
  return [label(a), label(b), subsumer === undefined ? "" : label(subsumer), grounds];
}

function pairLine(comparer: TermComparer, [a, b]: readonly string[], flags: Job): string {
  const { cell, line } = flags.dialect;
  const members = (set: string): string[] => set.split(";").filter((member) => member.trim() !== "");
  if (flags.sets) return line([cell(a), cell(b), format(comparer.sets(members(a), members(b)), flags)]);
  const best = comparer.pair(a, b);
  const more = !flags.explain ? [] : best ? explanation(comparer, best.a, best.b) : ["", "", "", ""];
  return line([cell(a), cell(b), format(best?.score, flags), ...more.map(cell)]);
}

function nearestLines(comparer: TermComparer, input: string, flags: Job, among?: string[]): string[] {
  const { cell, line } = flags.dialect;
  const a = comparer.likeliest(input) ?? input;
  return comparer.measure.nearest(a, flags.nearest, among).map(({ id, score }) => {
    const more = flags.explain ? explanation(comparer, a, id) : [comparer.label(id)];
    return line([cell(input), cell(id), format(score, flags), ...more.map(cell)]);
  });
}

async function* results(inputs: readonly string[], flags: Job): AsyncGenerator<string> {
  const { cell, line } = flags.dialect;
  const open = (path: string) => openText(path, { encoding: flags.encoding });
  const kb = await openKb(flags);
  const counts = flags.counts === undefined ? undefined : await readCounts(open(flags.counts), kb, note);
  const measure = measureFor(kb, flags.measure, { ...flags, counts });
  const comparer = new TermComparer(kb, measure, { onNote: note, lenient: inputs.length === 0 });
  if (flags.pairs !== undefined) {
    for await (const pairs of readTermPairs(open(flags.pairs), kb)) {
      yield pairs.map((pair) => pairLine(comparer, pair, flags)).join("");
    }
  } else if (flags.matrix !== undefined) {
    const terms = await readTermList(open(flags.matrix), kb);
    yield line(["", ...terms.map(cell)]);
    let row = 0;
    for (const scores of comparer.matrix(terms)) {
      yield line([cell(terms[row++]), ...Array.from(scores, (score) => format(score, flags))]);
    }
  } else if (flags.nearest !== undefined) {
    const listed = flags.among === undefined ? undefined : await readTermList(open(flags.among), kb);
    const lookUp = new TermComparer(kb, measure, { onNote: note, lenient: true });
    const among = listed?.flatMap((term) => lookUp.conceptsOf(term));
    yield* nearestLines(comparer, inputs[0], flags, among);
  } else yield pairLine(comparer, inputs, flags);
}

const measureLines = ({ cell, line }: Dialect): string[] =>
  [...MEASURES].map(([name, { kind, range, citation }]) => line([name, kind, range.join(" to "), citation].map(cell)));

export async function runSimilarity(inputs: readonly string[], flags: SimilarityFlags): Promise<void> {
  if (!flags.list) checkUsage(inputs, flags);
  const files = [flags.pairs, flags.matrix, flags.among, flags.counts, flags.kb ?? process.env.CUIKIT_KB];
  const { file, format } = await resultFile(flags.out, "similarity.tsv", files, ["tsv", "csv"]);
  const dialect = format === "csv" ? CSV : TSV;
  await writeOutput(file, flags.list ? measureLines(dialect) : results(inputs, { ...flags, dialect }));
}
