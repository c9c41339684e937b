import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COMMAND, cuikit, ENV, records, scratch } from "./run.js";

const namesIn = (stdout) => records(stdout).map(({ mentions }) => mentions.map(({ name }) => name));

test("the bundled example has both senses of cold, and says which vocabulary it used", () => {
  const { stdout, stderr } = cuikit(["annotate", "../../examples/note.txt"]);
  const colds = records(stdout)[0].mentions.filter(({ text }) => text === "cold");
  expect(colds.map(({ name }) => name)).toEqual(["Common Cold", "Cold Temperature"]);
  expect(stderr).toMatch(/starter vocabulary.*kb fetch mesh/);
});

test("offsets count code points, fields pass through and ids may repeat", () => {
  const input = '{"id":7,"text":"😀 fever","ward":12345678901234567890}\n{"id":7,"text":""}\n';
  const { stdout } = cuikit(["annotate", "--jobs", "1"], { input });
  expect(records(stdout)).toMatchObject([
    { id: 7, mentions: [{ start: 2, end: 7 }] },
    { id: 7, mentions: [] },
  ]);
  expect(stdout).toContain('"ward":12345678901234567890');
});

test("reads a table's chosen columns, and writes a table", () => {
  const path = scratch({ "notes.csv": "Case;Note\r\na1;No asthma\r\n" });
  const flags = ["--id-column", "case", "--text-column", "note", "--to", "tsv"];
  expect(cuikit(["annotate", path("notes.csv"), ...flags]).stdout).toMatch(/\na1\t.*C0004096/);
});

test.each([
  ["broken JSON", Buffer.from('{"id":"b","text":"secret\n')],
  ["another encoding", Buffer.from('{"id":"b","text":"secret é"}\n', "latin1")],
])("a record in %s is named by file and line, after the good ones, and is not quoted", (_, bad) => {
  const path = scratch({ "in.jsonl": Buffer.concat([Buffer.from('{"id":"a","text":"fever"}\n'), bad]) });
  const { status, stdout, stderr } = cuikit(["annotate", path("in.jsonl")]);
  expect([status, namesIn(stdout)]).toEqual([1, [["Fever"]]]);
  expect(stderr).toContain("in.jsonl:2:");
  expect(stderr).not.toContain("secret");
});

test("a vocabulary's accents survive any locale, and one word never becomes another", () => {
  const path = scratch({ "terms.tsv": "id\tterm\nD1\tMénière Disease\nD2\tInulin\n" });
  const env = { LC_ALL: "C" };
  cuikit(["kb", "import", path("terms.tsv"), "--out", path("kb.db")], { env });
  const { stdout } = cuikit(["annotate", "--kb", path("kb.db"), "--text", "Meniere disease. Started on insulin."], {
    env,
  });
  expect(namesIn(stdout)).toEqual([["Ménière Disease"]]);
});

test("a closed pipe ends the run quietly", async () => {
  const path = scratch({ "in.jsonl": '{"id":"a","text":"fever and cough"}\n'.repeat(20_000) });
  const child = spawn(process.execPath, [COMMAND, "annotate", path("in.jsonl")], { env: ENV });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "close")).toEqual([0, null]);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("train, then disambiguate and annotate with the model", () => {
  const path = scratch();
  const labelled = "../../examples/labelled.jsonl";
  expect(cuikit(["train", labelled, "--out", path("m")]).stderr).toMatch(/1 term from 24 labelled instances/);
  const answers = records(cuikit(["disambiguate", labelled, "--model", path("m")]).stdout);
  const labels = records(readFileSync(labelled, "utf8")).map(({ id, sense }) => ({ id, sense }));
  expect(answers).toMatchObject(labels);
  const { stdout } = cuikit([
    "annotate",
    "--model",
    path("m"),
    "--explain",
    "--text",
    "Yellow discharge from the wound.",
  ]);
  expect(records(stdout)[0].mentions[0]).toMatchObject({ concept: "C0012621", evidence: expect.any(Array) });
});

test("evaluate cross-validates, and compares two methods", () => {
  const args = ["evaluate", "../../examples/labelled.jsonl", "--compare", "majority"];
  const report = JSON.parse(cuikit([...args, "--json"]).stdout);
  expect(report).toMatchObject({ method: "supervised", terms: [{ term: "discharge", instances: 24, folds: 10 }] });
  expect(report.accuracy).toBeGreaterThan(report.comparison.accuracy);
  expect(cuikit([...args, "--confusion"]).stdout).toMatch(/label \\ answer[\s\S]*Against majority: .* p = /);
});

test("evaluate takes fewer instances than folds, and names what it cannot do", () => {
  const line = (sense) => `${JSON.stringify({ id: "1", term: "cold", text: "a cold", start: 2, end: 6, sense })}\n`;
  const run = (input) => cuikit(["evaluate", "-", "--json"], { input });
  expect(JSON.parse(run(line("a").repeat(3)).stdout)).toMatchObject({ accuracy: 1, terms: [{ folds: 3 }] });
  expect(run(line("a"))).toMatchObject({ status: 1, stderr: expect.stringMatching(/enough instances/) });
  expect(run(line(undefined))).toMatchObject({ status: 1, stderr: expect.stringMatching(/No instance has a label/) });
});

test("the output may not replace the installed knowledge base", () => {
  const path = scratch({ "terms.tsv": "id\tterm\nD1\tFever\n" });
  const env = { CUIKIT_HOME: path() };
  cuikit(["kb", "import", path("terms.tsv"), "--out", path("default.db")]);
  const { status, stderr } = cuikit(["annotate", "--text", "fever", "--out", path("default.db")], { env });
  expect([status, stderr]).toEqual([1, expect.stringContaining("also an input")]);
  expect(namesIn(cuikit(["annotate", "--text", "fever"], { env }).stdout)).toEqual([["Fever"]]);
});

test("an unknown concept in a list of abbreviations is named with its file and line", () => {
  const cwd = scratch({ "uda.txt": "# Ward 3\nAF|atrial fibrillation\nHF|C9999999\n" })();
  const result = cuikit(["annotate", "--text", "HF", "--abbreviations", "uda.txt"], { cwd });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^cuikit: uda.txt:3: .*no concept/m) });
});
