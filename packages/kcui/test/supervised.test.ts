import { linearScores, makeFolds, oneHot, RowMatrix } from "@cuikit/classifiers";
import { Space } from "@cuikit/profiles";
import { decide } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { seededRandom, sparse } from "@cuikit/vectors";
import { expect, test } from "vitest";
import { contrastRidge } from "../src/default/contrasts.js";
import { supervised } from "../src/index.js";

const space = Space.of(knowledgeBaseFrom([{ id: "fever", terms: ["Fever"] }]));
/** A prior that is sure of "phone" wherever the text has "dial". */
const prior = {
  disambiguate: ({ text, senses }) => {
    const weights = senses.map((sense) => (sense === "phone" && text.includes("dial") ? 100 : 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return decide(
      senses,
      weights.map((weight) => weight / total),
    );
  },
};
const method = supervised(space, prior);

const SENSES = ["queue", "phone", "None"];
const use = (text, sense, senses = SENSES) => {
  const start = text.indexOf("line");
  return { id: "1", term: "line", text, start, end: start + 4, senses, sense };
};

const CUES = {
  queue: ["waiting", "ticket", "crowd"],
  phone: ["busy", "call", "ring"],
  None: ["poem", "rhyme", "verse"],
};
function sample(count) {
  const random = seededRandom(count);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, () => {
    const sense = pick(SENSES);
    return use(`The ${pick(CUES[sense])} line w${Math.floor(random() * 50)} ${pick(CUES[sense])}.`, sense);
  });
}

test.each([60, 1200])("learns plain labels and None from %i instances", (count) => {
  const trained = method.train(sample(count));
  const answers = ["A crowd stood in line.", "The line was busy.", "A line of verse."].map((text) =>
    trained.disambiguate(use(text)),
  );
  expect(answers.map(({ sense }) => sense)).toEqual(SENSES);
});

test("a large set's model recovers the output that it does not fit, for any number of senses", () => {
  const matrix = new RowMatrix(Array.from({ length: 30 }, (_, i) => ({ sparse: sparse([[i % 6, 1]]), dense: [[1]] })));
  for (const outputs of [1, 2, 3]) {
    const labels = Array.from({ length: 30 }, (_, i) => i % outputs);
    const weights = contrastRidge(matrix, oneHot(labels, outputs), 1e-4);
    const scores = linearScores(weights, { sparse: sparse([[5, 1]]), dense: [[1]] });
    for (const [o, score] of scores.entries()) expect(score).toBeCloseTo(Number(o === 5 % outputs), 2);
  }
});

test("starts from the prior", () => {
  expect(method.disambiguate(use("dial the line")).sense).toBe("phone");
  const few = method.train([
    use("a busy line", "phone"),
    use("a waiting line", "queue"),
    use("a ticket line", "queue"),
  ]);
  expect(few.disambiguate(use("They dial that line.")).sense).toBe("phone");
});

test("a term labelled with one sense answers that sense, more surely with more labels", () => {
  const answer = (count) =>
    method.train(Array(count).fill(use("a long line", "queue"))).disambiguate(use("dial the line"));
  expect([answer(1).sense, answer(30).sense]).toEqual(["queue", "queue"]);
  expect(answer(30).confidence).toBeGreaterThan(answer(1).confidence);
});

test("answers within the instance's senses, seen or not", () => {
  const trained = method.train(sample(60));
  expect(trained.disambiguate(use("A crowd stood in line.", undefined, ["rope", "queue"])).sense).toBe("queue");
  expect(trained.disambiguate(use("A crowd stood in line.", undefined, ["rope"]))).toMatchObject({
    sense: "rope",
    confidence: 1,
  });
});

test.each([
  [45, 3],
  [45, 10],
  [1600, 3],
])("cross-validating %i uses in %i folds equals training on each, and reads no test label", (count, folds) => {
  const uses = sample(count);
  const splits = makeFolds(
    uses.map(({ sense }) => sense),
    { folds },
  ).slice(0, count > 1000 ? 1 : folds);
  for (const [fold, decisions] of method.crossValidate(uses, splits).entries()) {
    const { train, test: held } = splits[fold];
    const trained = method.train(Array.from(train, (row) => uses[row]));
    for (const [i, row] of held.entries()) {
      expect(decisions[i].confidence).toBeCloseTo(trained.disambiguate(uses[row]).confidence, 5);
    }
    const spoiled = uses.map((instance, row) => (held.includes(row) ? { ...instance, sense: "None" } : instance));
    expect(method.crossValidate(spoiled, [splits[fold]])).toEqual([decisions]);
  }
});

test("explains by the words that it learned, and stores none of them", () => {
  const trained = method.train(sample(60));
  expect(trained.disambiguate(use("A crowd stood in line."), { explain: true }).evidence[0].text).toBe("crowd");
  expect(JSON.stringify(trained.save())).not.toMatch(/crowd|ticket/);
});
