import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { cuikit, records, scratch, stored } from "./run.js";

const use = (more = {}) => `${JSON.stringify({ term: "cold", text: "A cold with cough and fever.", ...more })}\n`;

function run(line: string, files: Record<string, string>) {
  const model = line.replace("MODEL", stored("version-1/supervised.model"));
  return cuikit(model.split(" "), { cwd: scratch(files)(), env: { CUIKIT_KB: stored("version-1/kb.db") } });
}

test.each(["disambiguate in", "disambiguate in --model MODEL"])("%s reads no label", (line) => {
  const { stdout } = run(line, { in: use({ sense: "X3" }) });
  expect(records(stdout)[0].sense).toBe("X2");
  expect(stdout).toBe(run(line, { in: use() }).stdout);
});

test("one label leaves a term's other senses possible", () => {
  const model = run("train in --out -", { in: use({ sense: "X2" }) }).stdout;
  const [answer] = records(run("disambiguate in --model m", { m: model, in: use({ text: "Cold snow." }) }).stdout);
  expect([answer.sense, answer.alternatives[0].sense].sort()).toEqual(["X2", "X3"]);
});

test("a model chooses among its own senses, whatever labels the test set has", () => {
  const { stdout } = run("evaluate in --model MODEL --json", { in: use({ sense: "X3" }) });
  expect(JSON.parse(stdout).accuracy).toBe(0);
});

test.each([
  ["disambiguate in", use({ senses: ["X2", "C0009264"] }), /lacks 1 sense, such as C0009264/],
  ["evaluate in --method lesk", use({ senses: ["M1", "M2"], sense: "M1" }), /lacks 2 senses/],
  ["train in --out m", use({ senses: ["X2", "X3"], sense: "x2" }), /1 instance is not among its senses/],
  ["disambiguate in", use({ senses: ["X2", "weather", { id: "M1", name: "chill" }] }), /^$/],
])("%s tells of senses that look mistaken", (line, content, note) => {
  expect(run(line, { in: content })).toMatchObject({ status: 0, stderr: expect.stringMatching(note) });
});

test.each([
  ["train linked uses --out m", /uses: This holds instances, but linked holds documents/],
  ["evaluate linked --folds 5", /--folds does not apply to documents/],
  ["evaluate uses --semantic-types dsyn", /--semantic-types does not apply to instances/],
  ["kb import uses --text-column note --out k", /--text-column .* for --corpus/],
])("%s is refused, and not ignored", (line, cause) => {
  const files = { linked: "1|t|A cold\n1|a|\n1\t2\t6\tcold\tDisease\tX2\n", uses: use({ sense: "X2" }) };
  expect(run(line, files)).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});

test.each([
  ["train in.csv --out m", "id,term,text\n1,cold,A cold.\n"],
  ["train in.csv --out m --method kcui", "id,term,text\n1,cold,A cold.\n"],
  ["train in.csv --out m", "word,sentence\ncold,A cold.\n"],
  ["evaluate in.csv", "id,term,text\n1,cold,A cold.\n"],
])("%s asks for the labels of %j", (line, table) => {
  expect(run(line, { "in.csv": table })).toMatchObject({ status: 1, stderr: expect.stringMatching(/a `sense`/) });
});

test.each(["convert in.csv --to jsonl", "adapt in.csv --out m"])(
  "%s reads a named text column as documents",
  (line) => {
    const files = { "in.csv": "id,sentence,target\n1,A cold.,0\n" };
    expect(run(`${line} --text-column sentence`, files).status).toBe(0);
  },
);

test.each([
  [["fever"], /covers none of the data's 1 term,/],
  [["Cold", "fever"], /covers 1 of the data's 2 terms,/],
  [["Cold"], /^(?!.*covers)/s],
])("evaluate says how many of %j a model covers", (terms, note) => {
  const content = terms.map((term) => use({ term, senses: ["X2", "X3"], sense: "X2" })).join("");
  expect(run("evaluate in --model MODEL", { in: content })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(note),
  });
});

test("a document that is too long is refused at its line", () => {
  const text = " ".repeat(20_000_001);
  const cwd = scratch({ "in.jsonl": `{"text":"a"}\n\n{"text":"${text}"}\n`, "in.csv": `id,text\n1,a\n2,${text}a\n` })();
  for (const line of ["annotate in.jsonl", "annotate in.csv", "adapt in.jsonl --out m", "evaluate in.jsonl"])
    expect(cuikit(line.split(" "), { cwd }).stderr).toMatch(/in\.\w+:3: A document has \d+ characters/);
  expect(cuikit(["convert", "in.jsonl", "--out", "o.jsonl"], { cwd }).status).toBe(0);
});

const repeated = (count: number, make) => Array.from({ length: count }, (_, i) => use(make(i))).join("");
const accuracyOf = (line: string, content: string) =>
  JSON.parse(run(`${line} --json`, { in: content }).stdout).accuracy;

test.each(["None", "other"])("the unlisted label %s does not show through an instance's senses", (label) => {
  const content = repeated(30, (i) => ({ text: `A cold ${i}.`, senses: ["X2", "X3"], sense: i % 3 ? label : "X2" }));
  expect(accuracyOf("evaluate in --method majority", content)).toBeCloseTo(2 / 3);
});

test("labels that all agree leave a method without labels something to get wrong", () => {
  expect(accuracyOf("evaluate in --method unsupervised", use({ sense: "X3" }))).toBe(0);
  expect(run("evaluate in --method random", { in: use({ sense: "mine" }) }).stderr).toMatch(/Only one sense is known/);
});

test("a copy of a test instance is never trained on", () => {
  const words = "amber birch cedar delta ember flint grove heron ivory jasper kelp lotus".split(" ");
  const once = repeated(12, (i) => ({ id: `n${i}`, text: `The cold ${words[i]}.`, sense: i % 2 ? "a" : "b" }));
  expect(accuracyOf("evaluate in --method kcui --features words --folds 6", once.repeat(3))).toBeLessThanOrEqual(0.5);
});

test.each([[["X2"]], [["todo", "unsure"]]])("adapt makes the same model with the labels %j", (labels) => {
  const adapted = (given) =>
    run("adapt in --out -", { in: repeated(12, (i) => ({ text: `A cold with cough ${i}.`, sense: given[i] })) });
  expect(adapted([]).stderr).toMatch(/1 term\b/);
  expect(adapted(labels).stdout).toBe(adapted([]).stdout);
});

test("a label that is a source code has its concept's name and types", () => {
  const path = scratch({ in: use({ sense: "D003139" }) + use({ text: "The cold snow.", sense: "D003080" }) });
  cuikit(["train", path("in"), "--out", path("m")]);
  const [{ mentions }] = records(cuikit(["annotate", "--model", path("m"), "--text", "A cold with cough."]).stdout);
  expect(mentions[0]).toMatchObject({ concept: "D003139", name: "Common Cold", semanticTypes: ["T047"] });
});

test("a lone label that is a source code has its rivals too", () => {
  const { stdout } = cuikit(["evaluate", "-", "--method", "random", "--json"], { input: use({ sense: "D003139" }) });
  expect(JSON.parse(stdout).baselines.random).toBeLessThan(1);
});

test("arff has the folds of evaluate, where copies count as one", () => {
  const path = scratch({ in: repeated(3, (i) => ({ text: `A cold ${i}.`, sense: i % 2 ? "a" : "b" })).repeat(2) });
  const { terms } = JSON.parse(cuikit(["evaluate", path("in"), "--json"]).stdout);
  cuikit(["arff", path("in"), "--folds", "10", "--out", `${path("features")}/`]);
  expect([terms[0].folds, readdirSync(path("features")).length]).toEqual([3, 6]);
});
