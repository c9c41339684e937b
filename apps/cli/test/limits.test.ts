// The limits of docs/limits.md past which the command refuses its input, each under a cap on memory and time.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { capped, loweredCommand, times, word, words } from "./capped.js";
import { jsonl } from "./notes.js";

const refused = (limit: string) => ({ status: 1, stderr: expect.stringMatching(`^(cuikit|error): .*${limit}`) });
const use = (text: string, more = {}) => ({ term: "cold", text: `cold ${text}`, start: 0, end: 4, ...more });

const LONG = "a".repeat(50_000);

test.each(
  [
    ["a line", "jsonl", "", "cat /dev/zero | tr '\\0' a"],
    ["a text file", "text", "", `yes ${LONG}`],
    ["a table's line", "csv", "id,text\n1,", "cat /dev/zero | tr '\\0' a"],
    ["a quoted cell", "csv", 'id,text\n1,"', `yes ${LONG}`, "never closed"],
    ["a record of lines", "medline", "PMID- 1\nAB  - a\n", `yes '      ${LONG}'`],
    ["an element of a JSON array", "json", '[{"x":[', `yes '"${LONG}",'`],
    ["an XML record", "bioc", "<collection><document><id>", `yes ${LONG}`],
    ["MetaMap's output", "metamap", "Processing 1.tx.1: a\n", `yes 'Phrase: ${LONG}'`],
  ].map(([what, from, head, endless, limit = "134217728"]) => ({ what, from, head, endless, limit })),
)("$what without end is refused", ({ from, head, endless, limit }) => {
  expect(capped(`(cat head; ${endless}) 2> /dev/null | cuikit convert --from ${from}`, { head })).toMatchObject(
    refused(limit),
  );
});

const PERCEPTRON = "train --method kcui --features words --frequency-cutoff 0 --learner perceptron --out m";
const manyWords = (uses: number, each: number) =>
  jsonl(times(uses, (i) => use(words(each, i * each), { sense: `X${2 + (i % 2)}` })));

test.each([
  ["JSON", "convert --from json", () => `[{"text":"a","x":${"[".repeat(1e6)}`, "200 deep"],
  ["JSON Lines", "convert --from jsonl", () => `{"text":"a","x":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, "200 deep"],
  ["XML", "convert --from bioc", () => `<collection><document>${"<a>".repeat(1e6)}`, "200 deep"],
  ["a title", "convert --from csv", () => `${"Report\n".repeat(100)}id,text\n1,a\n`, "No header row"],
  ["a document", "annotate --from text", () => "a ".repeat(10_000_001), "20000000"],
  [
    "an output",
    "annotate --to csv",
    () => jsonl([{ text: "fever ".repeat(600), x: "a".repeat(1e6) }]),
    "too many mentions",
  ],
  ["--jobs", "annotate --jobs 257", () => "a", "256"],
  ["a term's labels", "train --out m", () => jsonl(times(1001, (i) => use("snow", { sense: word(i) }))), "1000"],
  ["a learner's weights", PERCEPTRON, () => manyWords(20, 500), "33554432"],
  ["a window", "disambiguate --method acui --window 1001", () => jsonl([use("snow")]), "1000"],
  ["a cluster's window", "cluster --window 10001", () => jsonl([use("snow")]), "10000"],
  ["a span", "cluster --features bigram --span 21", () => jsonl([use("snow")]), "20"],
  ["dimensions", "cluster --svd 501", () => jsonl([use("snow")]), "500"],
  ["a linkage", "cluster --method average", () => jsonl([use("snow wind"), use("fever cough")]).repeat(5001), "10000"],
  ["pairs of words", "cluster --features bigram --span 20", () => jsonl([use(words(300))]).repeat(1800), "10000000"],
  ["decimals", "similarity --precision 21 --pairs", () => "X4,X5", "20"],
  ["decimals of UMLS::Similarity", "umls-similarity --precision 51 --infile", () => "X4<>X5", "50"],
  [
    "a column",
    "umls-similarity X4 X5 --measure vector --vectorindex /dev/null --vectormatrix",
    () => "1: 16777217 1",
    "16777216",
  ],
])("%s past its limit is refused", (_, line, content, limit) => {
  expect(capped(`cuikit ${line} in > /dev/null`, { in: content() })).toMatchObject(refused(limit));
});

test("a model past its limit is refused, and so is an endless file that is no model", () => {
  const model = Buffer.concat(new Array(501).fill(gzipSync("{".repeat(1e6))));
  expect(capped("cuikit annotate --text a --model m.gz", { "m.gz": model })).toMatchObject(refused("500000000"));
  expect(capped("cuikit annotate --text a --model /dev/zero")).toMatchObject(refused("not a cuikit model"));
});

test("what is past the limits that take gigabytes to reach is refused, in a build with smaller ones", async () => {
  const command = await loweredCommand();
  const load = (rows: string) => capped("cuikit kb import in --out kb", { in: `id,term,definition\n${rows}` }, command);
  expect(load(times(101, (i) => `${i},a`).join("\n"))).toMatchObject(refused("100 concepts"));
  expect(load(`1,a,${"a".repeat(5000)}`)).toMatchObject(refused("2 GB"));
  const cluster = (flags: string) => capped(`cuikit cluster in ${flags}`, { in: manyWords(2, 50).repeat(20) }, command);
  expect(cluster("--svd 50")).toMatchObject(refused("1000"));
  expect(cluster("--features bigram --order 2")).toMatchObject(refused("1000"));
});
