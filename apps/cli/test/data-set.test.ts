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
