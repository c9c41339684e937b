/** Linking whole documents to MeSH. */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Annotator, predictLinks, readAllDocuments, scorePredictions, trainOnDocuments } from "@cuikit/annotator";
import { type Accuracy, scoreLinks } from "@cuikit/mapper";
import { readAll, type SourceDocument } from "@cuikit/text";
import { openText } from "@cuikit/text/io";
import type { Concept } from "@cuikit/umls-core";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import { type Experiment, NotRun, type Suite } from "../experiments/experiment.js";
import { type Counts, F1_DIGITS, f1Cells } from "../experiments/f1.js";

type LabelOf = (concept: Concept) => string | undefined;

const GROUPS = new Map(Object.entries({ DISO: "Disease", CHEM: "Chemical" }));

/** Diseases are trees C and F03 of MeSH, and chemicals tree D. The starter has no trees, so there groups decide. */
async function labeller(bench: Bench): Promise<LabelOf> {
  if (bench.demonstration) return ({ semanticGroups }) => GROUPS.get(semanticGroups[0]);
  const folder = join(bench.path("mesh"), "META");
  const file = (await readdir(folder)).find((name) => name.startsWith("MRHIER.RRF"));
  if (file === undefined) throw new NotRun("MeSH has no MRHIER.RRF, which gives the tree numbers.");
  const labels = new Map<string, string>();
  for (const line of (await readAll(openText(join(folder, file)))).split("\n")) {
    const { 0: id, 7: tree = "" } = line.split("|");
    if (/^(?:C\d|F03)/.test(tree)) labels.set(id, "Disease");
    else if (/^D\d/.test(tree) && !labels.has(id)) labels.set(id, "Chemical");
  }
  return ({ id }) => labels.get(id);
}

/** The NCBI corpus has four labels for diseases. */
async function goldOf(bench: Bench, set: SetName): Promise<SourceDocument[]> {
  return (await readAllDocuments([bench.path(set)])).map((document) => ({
    ...document,
    mentions: document.mentions?.map((it) => ({ ...it, label: it.label === "Chemical" ? "Chemical" : "Disease" })),
  }));
}

interface Run {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly set: SetName;
  readonly trainOn?: SetName;
  readonly linkOnly?: boolean;
}

async function measure(bench: Bench, { id, set, trainOn, linkOnly }: Run) {
  const [gold, kb] = [await goldOf(bench, set), await bench.kb()];
  const labelOf = await bench.memo.get("labels", () => labeller(bench));
  const annotator = await Annotator.open({ kb, model: trainOn && trainOnDocuments(kb, await goldOf(bench, trainOn)) });
  const predicted = gold.map((document) => predictLinks(annotator, document, linkOnly));
  const whole = scorePredictions(kb, gold, predicted, { labelOf });
  const each = gold.map((document, i) =>
    scoreLinks(kb, [{ gold: document, predicted: { ...document, mentions: predicted[i] } }], { labelOf }),
  );
  const rows = whole.labels
    .filter(({ document }) => document.recall !== undefined)
    .map(({ label, mention }) => {
      const counts = each.flatMap(({ labels }) =>
        labels.filter((it) => it.label === label).map(({ document }) => countsOf(document)),
      );
      return { Label: label, ...f1Cells(counts, bench.options.seed), "F1 by mention": mention.f1 };
    });
  const figures = Object.fromEntries(rows.map(({ Label, F1 }) => [`${id}.${Label}`, F1]));
  return { rows, figures, digits: { ...F1_DIGITS, "F1 by mention": 3 } };
}

const countsOf = ({ truePositives: right, falsePositives, falseNegatives }: Accuracy): Counts => ({
  right,
  found: right + falsePositives,
  gold: right + falseNegatives,
});

const RUNS: readonly Run[] = [
  { id: "bc5cdr", title: "BC5CDR development set, out of the box", set: "bc5cdr-dev" },
  { id: "ncbi", title: "NCBI disease development set, out of the box", set: "ncbi-dev" },
  {
    id: "bc5cdr-trained",
    title: "BC5CDR development set, trained on its training set",
    note: "The winner of BioCreative V had 0.865 for diseases on the test set, with a larger vocabulary and twice the training data.",
    set: "bc5cdr-dev",
    trainOn: "bc5cdr-train",
  },
  { id: "bc5cdr-spans", title: "BC5CDR development set, with the spans given", set: "bc5cdr-dev", linkOnly: true },
];

export const linking: Suite = {
  name: "linking",
  title: "Linking",
  note: "The set of MeSH descriptors in each document, micro-averaged, with a bootstrap interval over documents. Diseases are trees C and F03, and chemicals tree D. Gold ids that the knowledge base lacks are left out.",
  kind: "accuracy",
  experiments: RUNS.map(
    (run): Experiment => ({ id: run.id, title: run.title, note: run.note, run: (bench) => measure(bench, run) }),
  ),
};
