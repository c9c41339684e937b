import { join } from "node:path";
import { expect, test } from "vitest";
import { findAbbreviations, tokenize } from "../src/index.js";
import { readPassages, scorePairs } from "./abbreviation-corpus.js";

test("pair F1 on Ab3P is at least 0.88", () => {
  const passages = readPassages(join(process.env.CUIKIT_DATA, "abbreviations/Ab3P_bioc_gold.xml"));
  expect(passages.flatMap(({ pairs }) => pairs)).toHaveLength(1223);
  const { f1 } = scorePairs(passages, (text) =>
    findAbbreviations(tokenize(text)).map(({ short, long }) =>
      [short, long].map(({ start, end }) => text.slice(start, end)).join("|"),
    ),
  );
  expect(f1).toBeGreaterThanOrEqual(0.88);
});
