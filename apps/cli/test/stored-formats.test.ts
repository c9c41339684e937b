// These answers were given by the release that wrote the files. See fixtures/stored/README.md.
import { expect, test } from "vitest";
import { cuikit, records, stored } from "./run.js";

const KB = ["--kb", stored("version-1/kb.db")];
const model = (name: string) => ["--model", stored(`version-1/${name}.model`)];

function answers(...args: string[]) {
  const { status, stdout, stderr } = cuikit([...args, ...KB]);
  expect([status, stderr]).toEqual([0, ""]);
  return records(stdout);
}

const conceptsIn = (text: string, ...more: string[]) =>
  answers("annotate", "--text", text, ...more)[0].mentions.map(({ concept }) => concept);

test("a knowledge base keeps its concepts, hierarchy and corpus", () => {
  const info = JSON.parse(cuikit(["kb", "info", "--json", "--verify", ...KB]).stdout);
  expect(info).toMatchObject({ counts: { concepts: 8, terms: 10 }, attachments: [{ name: "corpus" }] });
  expect(conceptsIn("A cold with cough and fever.")).toEqual(["X2", "X4", "X5"]);
  expect(conceptsIn("Snow and wind in the cold.")).toEqual(["X6", "X7", "X3"]);
  const lin = cuikit(["similarity", "cough", "fever", "--measure", "lin", "--ic", "corpus", "--precision", "3", ...KB]);
  expect(lin.stdout).toBe("cough\tfever\t0.135\n");
});

test.each([
  ["supervised", 0.9903, 0.9992],
  ["adapted", 0.9652, 0.9714],
  ["kcui", 0.9982, 0.9956],
])("a %s model gives its answers", (name, illness, weather) => {
  expect(answers("disambiguate", stored("new.jsonl"), ...model(name))).toMatchObject([
    { sense: "X2", confidence: expect.closeTo(illness, 3) },
    { sense: "X3", confidence: expect.closeTo(weather, 3) },
  ]);
});

test("a link model keeps the term that it learned", () => {
  expect(conceptsIn("Sniffles and a cough.")).toEqual(["X4"]);
  expect(conceptsIn("Sniffles and a cough.", ...model("links"))).toEqual(["X2", "X4"]);
});
