import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cuikit, records, scratch, stored } from "./run.js";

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

test("similarity, cluster and disambiguate write the format that --out names", () => {
  const { at, run } = setUp();
  const written = (line: string, out: string, input = "") => {
    expect(run(`${line} --out ${out}`, input).status).toBe(0);
    return readFileSync(at(out), "utf8");
  };
  const pairs = "X4\tX4\n=1+1\tPain, Chest\n";
  expect(written("similarity --measure path --pairs -", "o.csv", pairs)).toBe(`X4,X4,1\n'=1+1,"Pain, Chest",\n`);
  expect(written("similarity --measure path --matrix -", "m.CSV", "X4\n")).toBe(",X4\nX4,1\n");
  const uses = LABELLED.replace(/"id": ?"/, '"id":"=');
  expect(written("cluster -", "c.csv", uses)).toMatch(/^id,term,cluster,sense\n'=u\w+,cold,[01],X[23]\n(.+\n){39}$/);
  expect(written("cluster uses.jsonl --assign uses.jsonl", "c.tsv")).toMatch(/^id\tterm\tcluster\tsense\tcosine\nu/);
  expect(JSON.parse(written("cluster uses.jsonl", "c.jsonl")).terms).toHaveLength(1);
  expect(JSON.parse(written("disambiguate uses.jsonl", "d.json"))).toEqual(
    records(run("disambiguate uses.jsonl").stdout),
  );
});

test.each([
  "similarity X4 X5 --out o.json",
  "umls-similarity X4 X5 --out o.csv",
  "cluster uses.jsonl --out o.xml",
  "evaluate uses.jsonl --out o.csv.gz",
  "analyse uses.jsonl --out o.tsv",
  "disambiguate uses.jsonl --out o.pubtator",
  "annotate n.csv --out o.arff",
  "convert n.csv --out o.nbib",
  "arff uses.jsonl --out o.csv",
  "kb import v.csv --out o.json",
  "train uses.jsonl --out o.csv",
  "adapt uses.jsonl --out o.arff.gz",
])("%s is refused", (line) => {
  const { at, run } = setUp();
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(/names a format that this command/) });
  expect(readdirSync(at())).toHaveLength(3);
});
