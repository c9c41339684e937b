/** McInnes (2009), chapter 6 and appendix G. */
import { type Comparison, comparison } from "../experiments/comparison.js";
import type { Experiment, Suite } from "../experiments/experiment.js";
import { controlsTable } from "../experiments/gaps.js";
import type { Entry } from "../experiments/scores.js";
import {
  againstBaseline,
  contextExample,
  contextOverlap,
  definedWords,
  ON_DEFINED_WORDS,
  overall,
} from "./acui-analyses.js";
import { CORPUS, WINDOW } from "./acui-controls.js";
import {
  acuiEntry,
  DEFINITIONS,
  grid,
  MAJORITY,
  MAPPED_TEXT,
  METRICS,
  RANDOM,
  TERMS,
  WITHOUT_NONE,
} from "./acui-entries.js";
import { coverage, coverageByWord } from "./coverage.js";
import { OUR_INPUTS } from "./inputs.js";

function table(id: string, title: string, entries: Entry[], more: Partial<Comparison> = {}): Experiment[] {
  return comparison({
    id: `acui-${id}`,
    title,
    set: "nlm-wsd",
    conditions: WITHOUT_NONE,
    entries,
    byTerm: true,
    ...more,
  });
}

const definitions = DEFINITIONS.map((name) => acuiEntry(name, "dice", 2));
const terms = TERMS.flatMap((name) => [acuiEntry(name, "cosine", 1), acuiEntry(name, "dice", 2)]);
const mappedText = MAPPED_TEXT.map((name) => acuiEntry(name, "cosine", 1));

const HUMPHREY = { ...WITHOUT_NONE, subset: "Humphrey" } as const;

const relatedWork: Entry[] = [
  { ...RANDOM, published: 57 },
  { ...MAJORITY, published: 86 },
  { label: "After Humphrey and others", method: "humphrey", published: 75, controls: [WINDOW, CORPUS] },
  { ...definitions[0], published: 56 },
  { ...definitions[1], published: 58 },
  { ...mappedText[0], published: 53 },
  { ...mappedText[2], published: 50 },
  { label: "Our default", method: "unsupervised" },
];

const appendix = [
  ...METRICS.map((metric) => [`definitions, ${metric}`, grid(DEFINITIONS, [metric])] as const),
  ["preferred terms", grid(["PT"])] as const,
  ["associated terms", grid(["AT"])] as const,
  ...METRICS.map((metric) => [`mapped text, ${metric}`, grid(MAPPED_TEXT, [metric])] as const),
].flatMap(([name, entries], i) => table(`g${i + 1}`, `Table G.${i + 1}: ${name}`, entries));

export const acui: Suite = {
  name: "acui",
  title: "A-CUI: McInnes (2009), chapter 6 and appendix G",
  note: `${OUR_INPUTS} NLM-WSD without None. A-CUI often gives nearly all of a word's instances one sense, so that the word scores near 0 or 100 and the intervals are wide. No experiment here can supply the UMLS's other definitions and terms, or a corpus of MEDLINE's size.`,
  kind: "accuracy",
  experiments: [
    coverage,
    coverageByWord,
    overall,
    ...table("definitions", "Table 6.3: definitions", [RANDOM, MAJORITY, ...definitions], { pValues: "6.4" }),
    againstBaseline("6.6", definitions.slice(0, 2)),
    definedWords,
    ...table("terms", "Table 6.9: terms", [RANDOM, ...terms], { pValues: "6.12" }),
    againstBaseline("6.11", terms.slice(0, 2)),
    ...table("mapped-text", "Table 6.13: mapped text", [RANDOM, ...mappedText], { pValues: "6.14" }),
    contextExample,
    contextOverlap,
    ...table("related", "Table 6.18: the Humphrey subset", relatedWork, {
      conditions: HUMPHREY,
      note: "Our form of Humphrey's method learns its type profiles from the knowledge base and corpus, and has no journal descriptors.",
      admits: "without labels",
      pValues: "6.19",
    }),
    ...appendix,
    controlsTable("acui-gaps", [
      ...grid([...DEFINITIONS, ...TERMS, ...MAPPED_TEXT]),
      ...ON_DEFINED_WORDS,
      ...relatedWork.map((entry) => ({ ...HUMPHREY, ...entry })),
    ]),
  ],
};
