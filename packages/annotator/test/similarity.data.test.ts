import { readFileSync } from "node:fs";
import { spearman } from "@cuikit/classifiers";
import { loadTaxonomy } from "@cuikit/similarity/files";
import { expect, it } from "vitest";
import { measureFor } from "../src/similarity/index.js";

const DATA = process.env.CUIKIT_DATA;

it("follows people's ratings far better by relatedness than by Lin, even with no corpus", async () => {
  const { knowledgeBase: kb } = await loadTaxonomy(`${DATA}/mesh-rrf`);
  const [relatedness, lin] = [measureFor(kb), measureFor(kb, "lin")];
  for (const set of ["minimayosrs-physicians", "mayosrs", "umnsrs-similarity", "umnsrs-relatedness"]) {
    const pairs = readFileSync(`${DATA}/similarity/${set}.tsv`, "utf8")
      .split("\n")
      .map((line) => line.split("\t"))
      .map(([, , , , rating, ...codes]) => [
        Number(rating),
        ...codes.slice(0, 2).map((code) => kb.findByCode(code)[0]?.id),
      ])
      .filter(([, a, b]) => a && b);
    const agreement = (measure) =>
      spearman(
        pairs.map(([rating]) => rating),
        pairs.map(([, a, b]) => measure.score(a, b)),
      );
    expect(agreement(relatedness) - agreement(lin), set).toBeGreaterThan(0.15);
  }
});
