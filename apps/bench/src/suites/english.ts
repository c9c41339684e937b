/** Abbreviations, and the context of clinical mentions. */
import { readFile } from "node:fs/promises";
import {
  contextOf,
  findAbbreviations,
  HISTORICAL,
  NEGATED,
  OTHER_PERSON,
  type Span,
  tokenize,
  UNCERTAIN,
} from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import { children, childText, readXml, type XmlElement } from "@cuikit/text/parse";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { type Counts, F1_DIGITS, f1Cells } from "../experiments/f1.js";
import { inApp } from "../home.js";

interface Passage {
  readonly text: string;
  readonly pairs: readonly { readonly short?: string; readonly long?: string }[];
}

const linesOf = async (path: string): Promise<string[]> =>
  (await readFile(path, "utf8")).split(/\r?\n/).filter(Boolean);

function passageOf(element: XmlElement): Passage {
  const forms = new Map(children(element, "annotation").map((it) => [it.attributes.id, childText(it, "text")]));
  const form = (relation: XmlElement, role: string) =>
    forms.get(children(relation, "node").find(({ attributes }) => attributes.role === role)?.attributes.refid);
  const pairs = children(element, "relation").map((it) => ({
    short: form(it, "ShortForm"),
    long: form(it, "LongForm"),
  }));
  return { text: childText(element, "text") ?? "", pairs };
}

async function readPassages(path: string): Promise<Passage[]> {
  if (path.endsWith(".jsonl")) return (await linesOf(path)).map((line) => JSON.parse(line));
  const passages: Passage[] = [];
  for await (const batch of readXml(openText(path), { records: ["passage"] })) passages.push(...batch.map(passageOf));
  return passages;
}

function countPairs({ text, pairs }: Passage): Counts {
  const found = findAbbreviations(tokenize(text));
  const left = [...pairs];
  const slice = ({ start, end }: Span): string => text.slice(start, end);
  for (const { short, long } of found) {
    const place = left.findIndex((pair) => pair.short === slice(short) && pair.long === slice(long));
    if (place >= 0) left.splice(place, 1);
  }
  return { right: pairs.length - left.length, found: found.length, gold: pairs.length };
}

function abbreviations(set: "ab3p" | "schwartz-hearst", title: string): Experiment {
  return {
    id: set,
    title,
    note: "A pair is right when both forms match exactly.",
    async run(bench) {
      const passages = await readPassages(bench.path(set));
      const cells = f1Cells(passages.map(countPairs), bench.options.seed);
      return {
        rows: [{ Pairs: passages.flatMap(({ pairs }) => pairs).length, ...cells }],
        digits: F1_DIGITS,
        figures: { [set]: cells.F1 },
      };
    },
  };
}

const FLAGS = [
  ["Negated", "N", NEGATED],
  ["Uncertain", "U", UNCERTAIN],
  ["Historical", "H", HISTORICAL],
  ["Someone else", "O", OTHER_PERSON],
] as const;

/** The labelled letters and the found flags of each mention in a line such as `No {fever|N}.` */
function judge(line: string): { letters: string; flags: number }[] {
  const mentions: (Span & { letters: string })[] = [];
  let text = "";
  for (const [place, piece] of line.replaceAll("\\n", "\n").split(/[{}]/).entries()) {
    const [words, letters = ""] = place % 2 ? piece.split("|") : [piece];
    if (place % 2) mentions.push({ start: text.length, end: text.length + words.length, letters });
    text += words;
  }
  const found = contextOf(tokenize(text), mentions);
  return mentions.map(({ letters }, i) => ({ letters, flags: found[i] }));
}

const context: Experiment = {
  id: "clinical-context",
  title: "Negation and other context, on model-labelled sentences",
  note: "A model wrote and labelled these sentences, and the rules were developed on the first set. They are no evidence about real clinical notes.",
  async run(bench) {
    const sets = ["development", "held-out"].map(async (name) => {
      const lines = await linesOf(inApp("../../packages/text/test/fixtures", `context-${name}.txt`));
      const sentences = lines.filter((line) => !line.startsWith("#")).map(judge);
      return FLAGS.map(([label, letter, flag]) => {
        const counts = sentences.flat().map(({ letters, flags }) => {
          const [gold, found] = [Number(letters.includes(letter)), Number((flags & flag) !== 0)];
          return { right: gold * found, found, gold };
        });
        return { Set: name, Sentences: sentences.length, Flag: label, ...f1Cells(counts, bench.options.seed) };
      });
    });
    return { rows: (await Promise.all(sets)).flat(), digits: F1_DIGITS };
  },
};

export const english: Suite = {
  name: "english",
  title: "Abbreviations and clinical context",
  kind: "accuracy",
  experiments: [
    abbreviations("ab3p", "Abbreviations: Ab3P"),
    abbreviations("schwartz-hearst", "Abbreviations: Schwartz and Hearst"),
    context,
  ],
};
