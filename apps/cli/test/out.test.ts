import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cuikit, scratch, stored } from "./run.js";

const LABELLED = readFileSync(stored("labelled.jsonl"), "utf8");

function setUp() {
  const at = scratch({ "uses.jsonl": LABELLED, "v.csv": "id,term\nA,fever\n", "n.csv": "Note\nA fever.\nNo fever.\n" });
  const run = (line: string, input = "") =>
    cuikit(line.split(" "), { cwd: at(), input, env: { CUIKIT_KB: stored("version-1/kb.db") } });
  return { at, run };
}

test.each([
  ["evaluate uses.jsonl --method majority", "evaluation.txt"],
  ["analyse uses.jsonl --method majority --json", "analysis.json"],
  ["cluster uses.jsonl", "clusters.txt"],
  ["similarity X4 X5 --measure path", "similarity.tsv"],
  ["umls-similarity X4 X5", "similarity.txt"],
  ["kb import v.csv --corpus n.csv --text-column note", "cuikit.db"],
])("%s writes into a folder", (line, name) => {
  const { at, run } = setUp();
  expect(run(`${line} --out new/`).status).toBe(0);
  expect(readdirSync(at("new"))).toEqual([name]);
});

test("the ending of --out is never at odds with the content", () => {
  const { at, run } = setUp();
  run("evaluate uses.jsonl --method majority --out report.json");
  expect(JSON.parse(readFileSync(at("report.json"), "utf8"))).toMatchObject({ method: "majority" });
  run("disambiguate uses.jsonl --out senses.csv");
  expect(readFileSync(at("senses.csv"), "utf8")).toMatch(/^id,sense,confidence,.*\nu\w+,X[23],[\d.]+,X[23],\n/);
  expect(run("annotate n.csv --out a.xlsx")).toMatchObject({ status: 1, stderr: expect.stringMatching(/no \.xlsx/) });
});

test("a term that a spreadsheet would run stays text", () => {
  expect(setUp().run("similarity --measure path --pairs -", "=1+1\tfever\n").stdout).toBe("'=1+1\tfever\t\n");
});
