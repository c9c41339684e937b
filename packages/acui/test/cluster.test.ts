import { seededRandom, shuffle } from "@cuikit/vectors";
import { expect, test } from "vitest";
import { logLikelihood } from "../src/cluster/association.js";
import { keysIn, selectFeatures } from "../src/cluster/features.js";
import { clusterSenses, clusterTerms } from "../src/cluster/index.js";
import { use } from "./classic-world.js";

const TOPICS = {
  sick: ["sore throat", "runny nose", "viral infection", "nose throat", "viral throat"],
  chill: ["deep snow", "north wind", "winter frost", "snow wind", "winter snow"],
  manner: ["hard stare", "unkind voice", "distant manner", "stare voice", "distant stare"],
};

function uses(...counts: number[]) {
  const random = seededRandom(1);
  return Object.entries(TOPICS).flatMap(([sense, phrases], topic) =>
    Array.from({ length: counts[topic] ?? 0 }, () => {
      const [a, b, c, d] = shuffle([...phrases], random);
      return { ...use(`The ${a}, ${b}, cold and ${c}, ${d}.`), sense };
    }),
  );
}

test.each([
  {},
  { order: 2 },
  { svd: 2 },
  { features: "bigram" },
  { features: "bigram", order: 2 },
  { features: "bigram", order: 2, svd: 6, associationCutoff: 3.841 },
  { features: "cooccurrence", span: 3 },
  { features: "cooccurrence", order: 2 },
  { features: "target-cooccurrence" },
  { method: "k-means" },
  { method: "average" },
  { method: "single" },
  { method: "complete" },
])("%j separates two senses, and assigns a new use", (options) => {
  const { clusters, score, assign } = clusterSenses(uses(12, 8), options);
  expect(clusters).toMatchObject([
    { size: 12, sense: "sick" },
    { size: 8, sense: "chill" },
  ]);
  expect(score).toEqual({ labelled: 20, accuracy: 1, majority: 0.6 });
  expect(assign(use("Deep snow, cold north wind."))).toMatchObject({ cluster: 1, sense: "chill" });
  expect(assign(use("Unheard-of words, cold."))).toBeUndefined();
});

test("finds the number of senses", () => {
  expect(clusterSenses(uses(10, 10, 10), { clusters: "pk3" }).clusters).toHaveLength(3);
});

test("labels play no part in the grouping", () => {
  const unlabelled = clusterSenses(uses(12, 8).map(({ sense, ...instance }) => instance));
  expect(unlabelled.assignments).toEqual(clusterSenses(uses(12, 8)).assignments);
  expect(unlabelled.score).toBeUndefined();
  expect(unlabelled.assign(use("cold snow"))).toMatchObject({ cluster: 1, sense: undefined });
});

test("assigns only to labelled clusters", () => {
  const instances = uses(12, 8, 6).map((each, i) => (i === 0 || i === 25 ? each : { ...each, sense: undefined }));
  const { clusters, assign } = clusterSenses(instances, { clusters: 3 });
  expect(clusters.map(({ sense }) => sense)).toEqual(["sick", undefined, "manner"]);
  expect(assign(use("Winter snow, cold wind, frost and a stare."))).toMatchObject({ cluster: 2, sense: "manner" });
});

test("a word of every cluster describes, but does not discriminate", () => {
  const [first] = clusterSenses(uses(12, 8).map((each) => ({ ...each, text: `${each.text} Today.` }))).clusters;
  expect(first.descriptive).toContain("today");
  expect(first.discriminating).not.toContain("today");
  expect(first.discriminating.slice(0, 3).sort()).toEqual(["nose", "throat", "viral"]);
});

test.each([{}, { order: 2 }, { svd: 5 }])("contexts without words make one cluster: %j", (options) => {
  expect(clusterSenses([use("cold"), use("the cold")], options).clusters).toMatchObject([{ size: 2 }]);
});

test("bigrams have an order and co-occurrences none", () => {
  const distinct = (features) => new Set(keysIn([1, 2, 1, 0], { features, span: 2 })).size;
  expect(["unigram", "bigram", "cooccurrence", "target-cooccurrence"].map(distinct)).toEqual([2, 3, 2, 1]);
  expect([...selectFeatures([[1, 2, 1]], { features: "unigram", frequencyCutoff: 2 })]).toEqual([[1, 2]]);
});

test("the log-likelihood ratio is 0 by chance, and signed", () => {
  expect(logLikelihood(5, 10, 10, 20)).toBe(0);
  expect(logLikelihood(10, 10, 10, 20)).toBeCloseTo(40 * Math.LN2);
  expect(logLikelihood(0, 10, 10, 20)).toBeCloseTo(-40 * Math.LN2);
});

test("terms are clustered apart, and new instances keep their order", () => {
  const other = uses(3, 9).map((each) => ({ ...each, term: "__proto__" }));
  const fresh = ["__proto__", "unknown", "Cold"].map((term) => ({ ...use("cold snow"), term }));
  const { accuracy, terms, assigned } = clusterTerms([...uses(12, 8), ...other], {}, fresh);
  expect([accuracy, terms.length]).toEqual([1, 2]);
  expect(assigned.map(({ cluster }) => cluster)).toEqual([0, null, 1]);
});

test.each([{ features: "trigram" }, { span: 3 }, { svd: 0 }, { features: "target-cooccurrence", order: 2 }])(
  "refuses %j",
  (options) => {
    expect(() => clusterSenses(uses(2, 2), options)).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
  },
);
