import fc from "fast-check";
import { expect, test } from "vitest";
import { findAbbreviations, tokenize } from "../src/index.js";

const pairsIn = (text) =>
  findAbbreviations(tokenize(text)).map(({ short, long }) =>
    [short, long].map(({ start, end }) => text.slice(start, end)).join("="),
  );

test.each([
  [
    "We studied heart failure (HF) complicating atrial fibrillation (AF).",
    "HF=heart failure",
    "AF=atrial fibrillation",
  ],
  ["DVT (deep vein thrombosis) is common. DVT can recur.", "DVT=deep vein thrombosis"],
  ["Some had heart failure (HF; n = 3).", "HF=heart failure"],
  ["Some had heart failure (n = 3, HF).", "HF=heart failure"],
  ["Risk rose (odds ratio [OR] 2.1).", "OR=odds ratio"],
  ["A scan (computed tomography, CT) was done.", "CT=computed tomography"],
  ["Two randomised controlled trials (RCTs)", "RCTs=randomised controlled trials"],
  ["Levels of 5-hydroxytryptamine (5-HT)", "5-HT=5-hydroxytryptamine"],
  ["It binds poly(ADP-ribose) polymerase (PARP).", "PARP=poly(ADP-ribose) polymerase"],
  ["Serum tumor necrosis factor alpha (TNF-α)", "TNF-α=tumor necrosis factor alpha"],
  ["An acute attack of asthma (AAA)", "AAA=acute attack of asthma"],
  ["The rate of cell division (CDR)", "CDR=rate of cell division"],
  ["low density lipoprotein ( ldl ) rose", "ldl=low density lipoprotein"],
])("%s", (text, ...pairs) => {
  expect(pairsIn(text)).toEqual(pairs);
});

test.each([
  "Some had no fever (n = 3).",
  "Blood was analysed one year after aspirin (Bayer).",
  "Pressure fell (P < 0.05) in most (80%).",
  "It was seen in every case (i.e., all).",
  "The heart was normal. Failure (HF) was not.",
  "A DNA polymerase (DNA)",
  "heart failure (HF",
])("no pair in %s", (text) => {
  expect(pairsIn(text)).toEqual([]);
});

test("the two forms lie apart, within the text", () => {
  const piece = fc.constantFrom("heart", "failure", "HF", "H", "f", " ", " ", "(", ")", "[", "]", ", ", "-", '"', "2");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: "max" }), (noise) => {
      const text = `heart failure (HF) ${noise}`;
      for (const { short, long } of findAbbreviations(tokenize(text))) {
        expect(short.start < short.end && long.start < long.end).toBe(true);
        expect(short.end <= long.start || long.end <= short.start).toBe(true);
      }
    }),
  );
});
