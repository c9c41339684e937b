// The limits of docs/limits.md past which the command goes on, each under a cap on memory and time.
import { expect, test } from "vitest";
import { bundle } from "../../../.config/bundle.js";
import { capped, times, word, words } from "./capped.js";
import { jsonl } from "./notes.js";
import { inRepository, records } from "./run.js";

function results(script: string, files = {}) {
  const { status, stdout, stderr } = capped(script, files);
  expect(status, stderr).toBe(0);
  return records(stdout);
}

test("long tokens and runs of one mark are annotated", () => {
  const runs = ["a", "A", "1", "a-", "A.", "1,", "é", "(", ")", "[", "(A)", "fever (", "no ", " ", "\n", "a:", "a/"];
  const lines = runs.map((run) => ({ text: `fever ${run.repeat(400_000 / run.length)} cold` }));
  expect(capped("cuikit annotate --jobs 1 in > /dev/null", { in: jsonl(lines) })).toMatchObject({
    status: 0,
    stderr: "",
  });
});

test("a gap of a billion characters is closed up", () => {
  const passages = [0, 1e9].map((offset) => ({ offset, text: "Fever." }));
  const bioc = JSON.stringify({ documents: [{ id: "1", passages }] });
  const metamap = `utterance('1.tx.1',"Fever.",1000000000/6,[]).\n'EOU'.\n`;
  const texts = results("cuikit convert bioc metamap", { bioc, metamap }).map(({ text }) => text);
  expect(texts).toEqual(["Fever. Fever.", "Fever."]);
});

test("of 2^40 paths to the root, a thousand are listed", () => {
  const rows = times(41, (i) => ["a", "b"].map((side) => `${side}${i},${word(i)},${i ? `a${i - 1}|b${i - 1}` : ""}\n`));
  const script = "cuikit kb import in --out kb && cuikit kb lookup a40 --kb kb --paths --json";
  expect(results(script, { in: `id,term,parents\n${rows.flat().join("")}` })[0].paths).toHaveLength(1000);
});

test("a term of 64 words is found, and a longer one is not", () => {
  const files = { terms: `id,term\nA,${words(64)}\nB,${words(65, 100)}\n`, text: `${words(64)}. ${words(65, 100)}` };
  const [{ mentions }] = results("cuikit kb import terms --out kb && cuikit annotate text --kb kb", files);
  expect(mentions.map(({ concept }) => concept)).toEqual(["A"]);
});

test("a short form, a negation and a given span reach only so far", () => {
  const define = (length: number) => `${words(3)} ${"a".repeat(length - 3)} (ZZZ${"a".repeat(length - 3)})`;
  const spans = [23, 50_000]
    .map((count) => `${words(count)} fever`)
    .map((text) => ({ text, mentions: [{ start: 0, end: text.length }] }));
  const texts = [define(16), define(17), `No ${"fever, ".repeat(50_000)}or cough.`].map((text) => ({ text }));
  const script = "cuikit annotate texts && cuikit annotate --link-only spans";
  const [short, long, list, near, far] = results(script, { texts: jsonl(texts), spans: jsonl(spans) });
  expect([short, long].map(({ abbreviations = [] }) => abbreviations.length)).toEqual([1, 0]);
  expect(list.mentions.filter(({ negated }) => negated)).toHaveLength(60);
  expect([near, far].map(({ mentions }) => mentions[0].concept)).toEqual(["X5", undefined]);
});

test("a linked mention of over 12 tokens is not learned", () => {
  const linked = (text: string) => ({ text, mentions: [{ start: 0, end: text.length, concept: "X5" }] });
  const script = "cuikit train in --out m && cuikit annotate in --model m";
  const found = results(script, { in: jsonl([linked(words(12)), linked(words(13, 100))]) });
  expect(found.map(({ mentions }) => mentions.length)).toEqual([1, 0]);
});

test("adapt keeps 500 terms", () => {
  const terms = `id,term\n${times(1020, (i) => `${i},${word(i >> 1)}\n`).join("")}`;
  const uses = jsonl(times(5100, (i) => ({ term: word(i % 510), text: word(i % 510), senses: ["a", "b"] })));
  const script = "cuikit kb import terms --out kb && cuikit adapt uses --kb kb --jobs 1 --out m && tail -1 m";
  expect(results(script, { terms, uses })[0].terms).toHaveLength(500);
});

test.each([
  ["abstract", 1000],
  ["sentence", 200],
])("K-CUI's %s ends after %i tokens", (window, reach) => {
  const use = { term: "cold", text: `cold ${words(50_000)}`, start: 0, end: 4, sense: "X2" };
  const line = `cuikit arff in --features words --frequency-cutoff 0 --window ${window}`;
  expect(capped(line, { in: jsonl([use]) }).stdout.match(/^@attribute .*zq/gm)).toHaveLength(reach);
});

test("the limits that only a program can reach hold too", async () => {
  const folder = inRepository("apps/cli/node_modules/.cache/library-limits");
  await bundle([inRepository("apps/cli/test/library-limits.ts")], folder);
  expect(results(`"$NODE" "${folder}/library-limits.mjs"`)).toEqual([
    { matrix: "TOO_LARGE", nearest: "TOO_LARGE", passages: 100_000, treeNodes: 2001 },
  ]);
});
