import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cuikit, records, scratch } from "./run.js";

function use(text, sense, term = "cold") {
  const start = text.indexOf("cold");
  const votes = { first: sense, second: text.includes("asthma") ? "weather" : sense };
  return { id: text, term, text, start, end: start + 4, senses: ["illness", "weather", "None"], sense, votes };
}

const usesOf = (term?) => [
  ...["cough and fever", "cough", "fever and cough", "asthma and cough"].map((it) =>
    use(`A cold with ${it}.`, "illness", term),
  ),
  ...["today", "at night", "again", "outside"].map((it) => use(`It was cold ${it}.`, "weather", term)),
];
const jsonl = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");
const FILES = {
  "cold.jsonl": jsonl(usesOf()),
  "three.jsonl": jsonl([...usesOf(), ...usesOf("../a b").slice(1), ...usesOf("..-a-b").slice(2)]),
  "new.jsonl": jsonl([{ ...use("Her cold gave fever and cough.", undefined), votes: undefined }]),
};
const run = (at, line) => cuikit(line.split(" "), { cwd: at() });

it.each(["kcui --features both --learner svm", "kcui --similarity-cutoff 0", "leroy --features mw,stypes"])(
  "trains %s, and applies the model",
  (method) => {
    const at = scratch(FILES);
    expect(run(at, `train cold.jsonl --out m.model --method ${method}`).status).toBe(0);
    const [answer] = records(run(at, "disambiguate new.jsonl --model m.model").stdout);
    expect(answer.sense).toBe("illness");
  },
);

it("evaluates K-CUI beside the majority", () => {
  const { stdout } = run(scratch(FILES), "evaluate cold.jsonl --method kcui --compare majority --folds 4 --json");
  expect(JSON.parse(stdout)).toMatchObject({ accuracy: 1, comparison: { accuracy: 0.5 } });
});

it("writes ARFF for each term or fold, inside the folder", () => {
  const at = scratch(FILES);
  expect(run(at, "arff three.jsonl --term COLD --method leroy").stdout).toContain("@attribute mw {no,yes}");
  run(at, "arff three.jsonl --out all/");
  expect(readdirSync(at("all"))).toHaveLength(3);
  run(at, "arff cold.jsonl --folds 2 --out folds/");
  expect(readdirSync(at("folds")).join()).toBe("cold.1.test.arff,cold.1.train.arff,cold.2.test.arff,cold.2.train.arff");
  run(at, "arff cold.jsonl --test new.jsonl --out pair/");
  const [train, test] = ["train", "test"].map((part) =>
    readFileSync(at(`pair/cold.${part}.arff`), "utf8").split("@data"),
  );
  expect(test).toEqual([train[0], expect.stringMatching(/^\n\{.* \?\}\n$/)]);
});

it("analyses a data set with votes", () => {
  const at = scratch(FILES);
  const line = "analyse three.jsonl --method kcui --merge cold=illness,weather";
  const { terms, raters, correlations } = JSON.parse(run(at, `${line} --json`).stdout);
  expect(terms[0]).toMatchObject({ choices: 3, smallestCategory: 4, baseline: 0.5, exampleAmbiguity: 3 });
  expect(terms.map(({ merged }) => merged)).toEqual([{ baseline: 1, accuracy: 1 }, undefined, undefined]);
  expect(terms[0].agreement.observed).toBe(7 / 8);
  expect(raters[0]).toMatchObject({ rater: "first", terms: 3, accuracy: raters[0].combined });
  expect(raters[1].accuracy).toBeLessThan(raters[1].combined);
  expect(correlations).toContainEqual(expect.objectContaining({ measure: "baseline", against: "improvement" }));
  expect(run(at, line).stdout).toMatch(/Agreement between raters\n.*\ncold +87\.5 +0\.75 +1 +3 /);
});

it.each([
  ["evaluate cold.jsonl --method kcui --window 3", /phrase, sentence, abstract/],
  ["evaluate cold.jsonl --method leroy --mmi-cutoff 10", /no setting/],
  ["arff three.jsonl", /--term/],
  ["arff cold.jsonl --method majority", /kcui, leroy/],
  ["arff cold.jsonl --out cold.jsonl", /input/],
  ["analyse cold.jsonl --merge illness,other", /No term has all/],
  ["analyse cold.jsonl --unresolved hot=2", /no term "hot"/],
])("refuses %s", (line, message) => {
  const { status, stdout, stderr } = run(scratch(FILES), line);
  expect([status !== 0, stdout, stderr]).toEqual([true, "", expect.stringMatching(message)]);
});
