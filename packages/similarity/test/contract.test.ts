import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { sparse } from "@cuikit/vectors";
import { describe, expect, it } from "vitest";
import { asSimilarity, bestMatchAverage, bestPair, MEASURES, measure, Taxonomy } from "../src/index.js";
import { EDGES, PARENTS } from "./toy.js";

const WORDS = "bone joint skin nerve muscle blood".split(" ");
const kb = knowledgeBaseFrom([
  ...Object.entries(PARENTS).map(([id, parents], i) => ({
    id,
    terms: [`term ${id}`],
    parents: [...parents],
    definition: `${WORDS[i % 6]} ${WORDS[(i + 1) % 6]} of the ${WORDS[(i * i) % 6]}`,
  })),
  { id: "Z", terms: ["alone"] },
]);
const ids = [...Object.keys(PARENTS), "Z"];
const profiles = {
  vectorOf: (concept) =>
    sparse(
      kb.conceptAt(concept).id === "Z"
        ? []
        : [
            [concept % 3, 1],
            [concept % 4, 2],
          ],
    ),
};

describe.each([...MEASURES.keys()])("%s", (name) => {
  const subject = measure(name, kb, { profiles });
  const closeness = (score) => (subject.kind === "distance" ? -score : score);

  it("is symmetric and within its range, and its matrix holds its scores", () => {
    const scores = ids.flatMap((a) => ids.map((b) => subject.score(b, a) ?? Number.NaN));
    expect([...subject.matrix(ids)]).toEqual(scores);
    expect([...subject.matrix(ids.slice(0, 2), ids)]).toEqual(scores.slice(0, 2 * ids.length));
    expect(
      scores.filter((score) => score < subject.range[0] || score > subject.range[1] || score === Infinity),
    ).toEqual([]);
    expect(subject.matrix([], ids)).toHaveLength(0);
    expect(subject.matrix(ids, [])).toHaveLength(0);
  });

  it("finds nothing closer to a concept than itself, and its neighbours in order", () => {
    const nearest = subject.nearest("G", 4);
    const others = ids.filter((id) => id !== "G" && id !== "Z").map((id) => subject.score("G", id));
    expect(nearest.map(({ score }) => score)).toEqual(others.sort((a, b) => closeness(b) - closeness(a)).slice(0, 4));
    expect(nearest.map(({ id }) => subject.score("G", id))).toEqual(nearest.map(({ score }) => score));
    expect(closeness(subject.score("G", "G"))).toBeGreaterThanOrEqual(closeness(nearest[0].score));
  });

  it("has no score without evidence, and throws on an unknown id", () => {
    expect([subject.score("G", "Z"), subject.explain("G", "Z"), subject.nearest("Z")]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    for (const call of [() => subject.score("G", "?"), () => subject.matrix(["?"]), () => subject.nearest("?")]) {
      expect(call).toThrow(expect.objectContaining({ code: "UNKNOWN_CONCEPT" }));
    }
  });

  it("explains the score that it gives", () => {
    expect(subject.explain("F", "I").score).toBe(subject.score("F", "I"));
  });
});

describe("around the measures", () => {
  const taxonomy = Taxonomy.fromEdges(EDGES, ["Z"]);
  const [path, cdist] = [measure("path", taxonomy), measure("cdist", taxonomy)];

  it("explains by the subsumer and the path", () => {
    expect(measure("lin", taxonomy).explain("F", "I")).toMatchObject({ subsumer: "D", path: [..."FDHI"] });
    expect(measure("upath", taxonomy).explain("E", "F").path).toHaveLength(5);
  });

  it("searches among given concepts", () => {
    expect(cdist.nearest("F", 5, ["E", "I", "F", "I", "Z"])).toEqual([
      { id: "I", score: 3 },
      { id: "E", score: 6 },
    ]);
    expect(() => cdist.nearest("F", 1.5)).toThrow(/whole number/);
  });

  it("takes the closest pair of a similarity and of a distance", () => {
    expect(bestPair(path, ["E", "H"], ["Z", "F", "I"])).toEqual({ a: "H", b: "I", score: 0.5 });
    expect(bestPair(cdist, ["E", "H"], ["Z", "F", "I"])).toEqual({ a: "H", b: "I", score: 1 });
    expect(bestPair(path, ["E"], ["Z"])).toBeUndefined();
  });

  it("averages best matches in both directions", () => {
    expect(bestMatchAverage(path, ["F", "H", "H"], ["I"])).toBe(((0.25 + 0.5) / 2 + 0.5) / 2);
    expect(bestMatchAverage(path, ["H", "Z"], ["H"])).toBe(0.75);
    expect(bestMatchAverage(cdist, ["F", "H", "Z"], ["I"])).toBe(1.5);
    expect([bestMatchAverage(path, [], ["I"]), bestMatchAverage(path, ["Z"], ["I"])]).toEqual([undefined, undefined]);
  });

  it("turns a distance into a similarity", () => {
    expect([...asSimilarity(cdist).matrix(ids)]).toEqual([...path.matrix(ids)]);
    expect(asSimilarity(measure("nam", taxonomy)).score("G", "G")).toBe(1);
  });

  it("says what a measure lacks", () => {
    expect(() => measure("constructor", taxonomy)).toThrow(/Choose one of: path/);
    expect(() => measure("lesk", taxonomy)).toThrow(/edge list lacks/);
    expect(() => measure("relatedness", kb)).toThrow(/measureFor/);
    expect(() => path.matrix(Array(24_000).fill("A"))).toThrow(expect.objectContaining({ code: "TOO_LARGE" }));
  });
});

describe("hso on a knowledge base", () => {
  const concept = (id, parents = "", name = `${id}${id}`) => ({ id, terms: [name], parents: [...parents] });
  const alike = (id, other) => ({ kind: "relation", id, concept: other, type: "RL", source: "X" });
  const concepts = [
    concept("p", "", "Pain"),
    concept("a", "p", "Back pain"),
    concept("b", "p"),
    concept("q"),
    concept("c", "q"),
    concept("d"),
  ];
  const hso = measure(
    "hso",
    knowledgeBaseFrom(concepts, [alike("p", "q"), alike("q", "p"), alike("d", "c"), alike("c", "d")]),
  );

  it.each([
    ["a", "p", 16],
    ["b", "p", 7],
    ["p", "q", 16],
    ["b", "q", 5],
    ["b", "c", 3],
    ["d", "q", 5],
    ["d", "b", undefined],
  ])("%s and %s score %s", (a, b, score) => {
    expect([hso.score(a, b), hso.score(b, a), hso.matrix(Array(8).fill(a), [b])[0]]).toEqual([
      score,
      score,
      score ?? Number.NaN,
    ]);
  });

  it("explains a sideways route", () => {
    expect([hso.explain("b", "c").path, hso.explain("q", "d").path]).toEqual([[..."bpqc"], [..."qcd"]]);
  });
});
