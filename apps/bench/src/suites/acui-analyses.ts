/** The tables of chapter 6 that pool or explain its results. */
import { FeatureSet, knownSense, mappedWords, THESIS_STOP_WORDS } from "@cuikit/acui/classic";
import { mean } from "@cuikit/classifiers";
import { Space } from "@cuikit/profiles";
import { type Instance, listedSenses, type Sense, termKey } from "@cuikit/text";
import type { Experiment } from "../experiments/experiment.js";
import { causeOfGap, hasGap } from "../experiments/gaps.js";
import { accuracies, besidePublished, type Entry, meanAccuracy, scoresOf } from "../experiments/scores.js";
import { acuiEntry, DEFINITIONS, MAJORITY, MAPPED_TEXT, METRICS, ORDERS, RANDOM, TERMS } from "./acui-entries.js";
import { isFullyDefined } from "./coverage.js";

const FAMILIES = [
  ["Definitions", DEFINITIONS, [47, 43, 51, 48, 50, 53]],
  ["Terms", TERMS, [45, 39, 51, 47, 43, 51]],
  ["Mapped text", MAPPED_TEXT, [49, 43, 50, 46, 49, 47]],
  ["All", [...DEFINITIONS, ...TERMS, ...MAPPED_TEXT], [47, 42, 51, 47, 47, 50]],
] as const;

export const overall: Experiment = {
  id: "acui-overall",
  title: "Table 6.2: metrics and orders",
  note: "The mean over each family's representations. The single ones are in tables G.1 to G.8.",
  async run(bench) {
    const settings = METRICS.flatMap((metric) => ORDERS.map((order) => [metric, order] as const));
    const rows = FAMILIES.flatMap(([family, names, published]) =>
      settings.map(async ([metric, order], i) => {
        const entries = names.map((name) => acuiEntry(name, metric, order));
        const all = await Promise.all(entries.map((entry) => scoresOf(bench, "nlm-wsd", entry)));
        const apart = names.filter((_, k) => hasGap(bench, entries[k], meanAccuracy(all[k])));
        const byWord = all[0].map((_, word) => mean(all.map((results) => results[word].accuracy)));
        return {
          Method: `${family}, ${metric}, order ${order}`,
          ...besidePublished(byWord, bench.published(published[i])),
          "Cause of the gap": hasGap(bench, { published: published[i] }, mean(byWord))
            ? `see ${apart.join(", ") || "each"} in tables G.1 to G.8`
            : undefined,
        };
      }),
    );
    return { rows: await Promise.all(rows), chart: { kind: "compare", label: "Method", value: "Ours" } };
  },
};

export function againstBaseline(number: string, entries: readonly Entry[]): Experiment {
  return {
    id: `acui-baseline-${number}`,
    title: `Table ${number}: each word against its majority sense`,
    detail: true,
    async run(bench) {
      const [baseline, ...all] = await Promise.all([MAJORITY, ...entries].map((it) => scoresOf(bench, "nlm-wsd", it)));
      const rows = baseline.map(({ term, accuracy }, word) => {
        const cells = entries.flatMap(({ label }, i) => [
          [label, all[i][word].accuracy],
          [`${label}, less baseline`, all[i][word].accuracy - accuracy],
        ]);
        return { Word: term, Baseline: accuracy, ...Object.fromEntries(cells) };
      });
      return { rows: rows.sort((a, b) => a.Baseline - b.Baseline) };
    },
  };
}

export const ON_DEFINED_WORDS: Entry[] = [
  RANDOM,
  MAJORITY,
  ...DEFINITIONS.slice(0, 4).map((name) => acuiEntry(name, "dice", 2)),
].map((entry, i) => ({ ...entry, subset: "Defined", published: [47, 82, 45, 54, 51, 41][i] }));

export const definedWords: Experiment = {
  id: "acui-defined",
  title: "Table 6.8: the words whose senses all have a definition",
  async run(bench) {
    const [kb, terms] = [await bench.kb(), await bench.terms("nlm-wsd", true)];
    const ours = terms.filter((uses) => isFullyDefined(kb, uses)).map(([{ term }]) => term);
    const rows = ON_DEFINED_WORDS.map(async (entry) => {
      const [theirs, all] = await Promise.all(
        [entry, { ...entry, subset: undefined }].map((it) => scoresOf(bench, "nlm-wsd", it)),
      );
      return {
        Method: entry.label,
        ...besidePublished(accuracies(theirs), bench.published(entry.published)),
        "Words defined here": meanAccuracy(all.filter(({ term }) => ours.includes(term))),
        "Cause of the gap": await causeOfGap(bench, entry, theirs),
      };
    });
    const note = `Ours is on the thesis's 12 words. “Words defined here” is on the ${ours.length} that our knowledge base defines in full.`;
    return { rows: await Promise.all(rows), note };
  },
};

/** The stems that A-CUI takes for a sense under a representation such as `CUI50`, with the thesis's cutoff. */
function mappedText(space: Space, representation: string): (sense: Sense) => string[] {
  const features = FeatureSet.of(space, { kind: "words", cutoff: 5, stopWords: THESIS_STOP_WORDS });
  const wordsOf = mappedWords(space, features, representation);
  return (sense) => wordsOf(knownSense(space, sense)).map((feature) => space.nameOf(feature));
}

/** For each word of the senses' contexts, how many of them have it. */
function tally(contexts: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of contexts.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

export const contextOverlap: Experiment = {
  id: "acui-overlap",
  title: "Table 6.16: words that the senses' contexts share",
  note: "Shared stems, of all distinct stems.",
  detail: true,
  async run(bench) {
    const space = Space.of(await bench.kb());
    const sources = MAPPED_TEXT.map((name) => [name, mappedText(space, name)] as const);
    const rowOf = (uses: Instance[]) =>
      sources.map(([name, wordsOf]) => {
        const counts = [...tally(listedSenses(uses).map(wordsOf)).values()];
        return [name, `${counts.filter((count) => count > 1).length}/${counts.length}`];
      });
    const terms = await bench.terms("nlm-wsd", true);
    return { rows: terms.map((uses) => ({ Word: uses[0].term, ...Object.fromEntries(rowOf(uses)) })) };
  },
};

export const contextExample: Experiment = {
  id: "acui-context",
  title: "Table 6.15: the CUI 50 contexts of one word",
  note: "For the thesis's example, fat, or else the first word.",
  detail: true,
  async run(bench) {
    const terms = await bench.terms("nlm-wsd", true);
    const uses = terms.find(([{ term }]) => termKey(term) === "fat") ?? terms[0];
    const wordsOf = mappedText(Space.of(await bench.kb()), "CUI50");
    const rows = listedSenses(uses).map((sense) => ({
      Sense: typeof sense === "string" ? sense : `${sense.id} ${sense.name ?? ""}`,
      Stems: wordsOf(sense).sort().join(" "),
    }));
    return { rows };
  },
};
