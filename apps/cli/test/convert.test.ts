import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { COMMAND, cuikit, records, scratch } from "./run.js";

const GOOD = '{"id":1,"text":"Gout."}\n';
const BAD = `${GOOD}{"id":2,"text":secret}\n{"id":3,"text":"Fever."}\n`;
const PUBTATOR = "../5|t|Gout\n../5|a|It hurts.\n../5\t0\t4\tGout\tDisease\tD006073\n\n";
const read = (path: string) => readFileSync(path, "utf8");

test("a pipe gets an answer for each line", async () => {
  const child = spawn(process.execPath, [COMMAND, "convert"]);
  for (let i = 0; i < 2; i++) {
    child.stdin.write(GOOD);
    expect(String(await once(child.stdout, "data"))).toBe('{"id":1,"text":"Gout.","mentions":[]}\n');
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a bad record stops the run after the good ones, or is skipped and counted", () => {
  const stopped = cuikit(["convert"], { input: BAD });
  expect([stopped.status, records(stopped.stdout).length]).toEqual([1, 1]);
  expect(stopped.stderr).toMatch(/standard input:2: (?!.*secret)/);
  const skipped = cuikit(["convert", "--skip-bad"], { input: BAD });
  expect([skipped.status, records(skipped.stdout).length]).toEqual([0, 2]);
  expect(skipped.stderr).toContain("Skipped 1 bad record.");
});

test("a failed run harms no file and keeps the good records apart", () => {
  const path = scratch({ "in.jsonl": BAD, "out.jsonl": "old" });
  const { status, stderr } = cuikit(["convert", path("in.jsonl"), "--out", path("out.jsonl")]);
  expect([status, read(path("out.jsonl"))]).toEqual([1, "old"]);
  expect(stderr).toContain(path("out.jsonl.partial"));
  expect(records(read(path("out.jsonl.partial")))).toHaveLength(1);
  expect(readdirSync(path())).toHaveLength(3);
});

test("the ending of --out gives the format", () => {
  const path = scratch();
  cuikit(["convert", "--out", path("a.csv.gz")], { input: GOOD });
  expect(String(gunzipSync(readFileSync(path("a.csv.gz"))))).toBe("id,text,otherFields\n1,Gout.,\n");
});

test("a folder gets a file for each input, and no input is replaced", () => {
  const path = scratch({ "a.txt": "One.", "A.jsonl": GOOD });
  expect(cuikit(["convert", path(), "--out", path()]).stderr).toContain("also an input");
  expect(cuikit(["convert", path("A.jsonl"), "--out", path("A.jsonl")]).status).toBe(1);
  expect(read(path("A.jsonl"))).toBe(GOOD);
  cuikit(["convert", path(), "--out", `${path("out")}/`]);
  expect(readdirSync(path("out")).sort()).toEqual(["A.jsonl", "a-2.jsonl"]);
});

test("brat gets a pair for each document, inside the folder", () => {
  const path = scratch();
  cuikit(["convert", "--to", "brat", "--out", path()], { input: PUBTATOR + PUBTATOR });
  expect(readdirSync(path()).sort()).toEqual(["_._5-2.ann", "_._5-2.txt", "_._5.ann", "_._5.txt"]);
  expect(records(cuikit(["convert", path()]).stdout)[0].mentions[0]).toMatchObject({ concept: "D006073" });
  expect(cuikit(["convert", "--to", "brat"], { input: PUBTATOR + PUBTATOR }).stderr).toContain("--out FOLDER/");
});

test("fielded MMI has NLM's score for one exact match outside a title", () => {
  const input = '{"id":"n","text":"Zz.","mentions":[{"start":0,"end":2,"concept":"X1","semanticTypes":["T047"]}]}';
  expect(cuikit(["convert", "--to", "mmi"], { input }).stdout).toMatch(/^n\|MMI\|5\.18\|X1\|X1\|\[dsyn\]/);
});

test("instances are converted, with senses from a choices file", () => {
  const path = scratch({ choices: "M1|Cold|npop, N|C1\nM2|Common Cold|dsyn, D|C2\n" });
  const input = 'A <head item="cold" instance="a" sense="M2">cold</head>.\n';
  const { stdout } = cuikit(["convert", "--to", "arff", "--choices", path("choices")], { input });
  expect(stdout).toContain("@attribute sense {C1,C2,None}");
  expect(records(cuikit(["convert"], { input: stdout }).stdout)).toMatchObject([{ start: 2, sense: "C2" }]);
  expect(cuikit(["convert", "--to", "senseval"], { input: GOOD }).stderr).toContain("the input holds documents");
});
