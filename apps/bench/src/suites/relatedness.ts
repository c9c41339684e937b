/** Measures against people's ratings of term pairs. */
import { type Measure, measureFor } from "@cuikit/annotator";
import { bootstrapInterval, spearman } from "@cuikit/classifiers";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import { readRows } from "../data/tables.js";
import { type Experiment, places, type Suite } from "../experiments/experiment.js";

const SETS: readonly (readonly [SetName, string])[] = [
  ["minimayosrs-physicians", "MiniMayoSRS, physicians"],
  ["minimayosrs-coders", "MiniMayoSRS, coders"],
  ["mayosrs", "MayoSRS"],
  ["umnsrs-similarity", "UMNSRS similarity"],
  ["umnsrs-relatedness", "UMNSRS relatedness"],
];

const MEASURES = ["relatedness", "vector", "lesk", "lin", "res", "jcn", "wup", "path"];

/** By its MeSH id where the file has that column, else by its CUI. */
function conceptIn(kb: KnowledgeBase, row: Map<string, string>, side: number): string | undefined {
  const code = row.get(`mesh${side}`);
  if (code === undefined) return kb.concept(row.get(`cui${side}`) ?? "")?.id;
  return code ? kb.findByCode(code)[0]?.id : undefined;
}

function scored(kb: KnowledgeBase, measure: Measure, rows: readonly Map<string, string>[]): number[][] {
  return rows.flatMap((row) => {
    const [a, b] = [conceptIn(kb, row, 1), conceptIn(kb, row, 2)];
    const score = a && b ? measure.score(a, b) : undefined;
    return score === undefined ? [] : [[Number(row.get("score")), measure.kind === "distance" ? -score : score]];
  });
}

const rho = (pairs: readonly number[][]) =>
  spearman(
    pairs.map(([rating]) => rating),
    pairs.map(([, score]) => score),
  );

async function correlate(bench: Bench, set: SetName) {
  const [rated, kb] = [await readRows(bench.path(set), ["score"]), await bench.kb()];
  return MEASURES.map((name) => {
    const measure = bench.memo.get(["measure", name], () =>
      measureFor(kb, name, { virtualRoot: name !== "relatedness" }),
    );
    const pairs = scored(kb, measure, rated);
    const { estimate, low, high } = bootstrapInterval(pairs, rho, { seed: bench.options.seed, resamples: 1000 }) ?? {};
    return {
      Measure: name,
      Spearman: estimate,
      "95% from": low,
      "95% to": high,
      "Pairs scored": pairs.length,
      Of: rated.length,
    };
  });
}

const experiments = SETS.map(
  ([set, title]): Experiment => ({
    id: set,
    title,
    async run(bench) {
      const rows = await correlate(bench, set);
      const chart = { kind: "compare", label: "Measure", value: "Spearman" } as const;
      return { rows, chart, digits: places(3, "Spearman", "95% from", "95% to"), figures: { [set]: rows[0].Spearman } };
    },
  }),
);

export const relatedness: Suite = {
  name: "relatedness",
  title: "Relatedness against the raters",
  note: "Spearman's correlation on the pairs whose two MeSH ids the knowledge base has, with a bootstrap interval.",
  kind: "accuracy",
  experiments,
};
