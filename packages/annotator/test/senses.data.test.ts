import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { groupByTerm } from "@cuikit/text";
import { afterAll, expect, test } from "vitest";
import { Annotator, buildKnowledgeBase, createMethod, evaluateInstances, readInstances } from "../src/index.js";

const data = (path: string) => join(process.env.CUIKIT_DATA ?? "", path);
const folder = mkdtempSync(join(tmpdir(), "cuikit-"));
afterAll(() => rmSync(folder, { recursive: true }));

await buildKnowledgeBase([data("mesh-rrf")], join(folder, "mesh.db"), { corpus: [data("ohsumed/abstracts.jsonl.gz")] });
const annotator = await Annotator.open({ kb: join(folder, "mesh.db") });
const sets = { "msh-wsd": await readInstances(data("msh-wsd")), "nlm-wsd": await readInstances(data("nlm-wsd")) };

test.each([
  ["unsupervised", "msh-wsd", {}, 0.9],
  ["unsupervised", "msh-wsd", { adapt: true }, 0.93],
  ["unsupervised", "nlm-wsd", { withoutNone: true }, 0.7],
  ["supervised", "msh-wsd", {}, 0.967],
  ["supervised", "nlm-wsd", {}, 0.895],
])("%s on %s with %j reaches %d, calibrated", async (method, set, options, target) => {
  const result = evaluateInstances(await createMethod(annotator.kb, { method }), sets[set], options);
  expect(result.accuracy).toBeGreaterThanOrEqual(target);
  expect(result.calibrationError).toBeLessThan(0.05);
});

test("MeSH alone reads a caught cold as the infection", () => {
  expect(annotator.annotate("She caught a cold.").mentions.map(({ name }) => name)).toEqual(["Common Cold"]);
});

test("annotate finds and reads the ambiguous terms once a table has merged them in", async () => {
  const terms = [...groupByTerm(sets["msh-wsd"]).values()];
  const rows = terms.flatMap(([{ term, senses }]) => senses.map((sense) => `${sense}\t${term}\n`));
  writeFileSync(join(folder, "terms.tsv"), `id\tterm\n${rows.join("")}`);
  await buildKnowledgeBase([join(folder, "mesh.db"), join(folder, "terms.tsv")], join(folder, "merged.db"));
  const merged = await Annotator.open({ kb: join(folder, "merged.db") });
  // A target inside a longer term, such as "platelet aggregation", is found but leaves no sense to choose.
  const scores = terms.map((uses) => {
    const found = uses.flatMap(({ text, start, end, sense }) => {
      const mention = merged.annotate(text).mentions.find((each) => each.start < end && each.end > start);
      return mention ? { exact: mention.start === start && mention.end === end, right: mention.concept === sense } : [];
    });
    const exact = found.filter((each) => each.exact);
    return {
      found: found.length / uses.length,
      accuracy: exact.filter(({ right }) => right).length / (exact.length || 1),
    };
  });
  const mean = (field) => scores.reduce((sum, score) => sum + score[field], 0) / scores.length;
  expect(mean("found")).toBeGreaterThanOrEqual(0.9);
  const alone = evaluateInstances(annotator.disambiguator, sets["msh-wsd"]).accuracy;
  expect(mean("accuracy")).toBeGreaterThanOrEqual(alone - 0.02);
});
