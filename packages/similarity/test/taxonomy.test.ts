import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { describe, expect, it } from "vitest";
import { informationContent, measure, Taxonomy } from "../src/index.js";
import { COUNTS, EDGES } from "./toy.js";

const edges = (text: string) => text.split(" ").map((edge) => edge.split(">"));

describe("a taxonomy", () => {
  it("runs the README's first example", () => {
    const taxonomy = Taxonomy.fromEdges(edges("hand>limb foot>limb limb>body"));
    const lin = measure("lin", taxonomy);
    const limb = 1 - Math.log(3) / Math.log(4);
    expect(lin.score("hand", "foot")).toBeCloseTo(limb, 12);
    expect([...lin.matrix(["hand"], ["foot", "limb"])]).toEqual([limb, (2 * limb) / (1 + limb)]);
  });

  it("takes for pks the ancestor that is nearest to both concepts and the root together", () => {
    // G and H are children of both B, one link below the root, and D, three below.
    expect(measure("pks", Taxonomy.fromEdges(EDGES)).score("G", "H")).toBe(1 / 3);
  });

  it("answers for its links", () => {
    const taxonomy = Taxonomy.fromEdges([...EDGES, ["I", "H"], ["I", "I"]]);
    expect([taxonomy.size, taxonomy.roots(), taxonomy.parents("I"), taxonomy.depth("I")]).toEqual([
      10,
      ["R"],
      ["H"],
      6,
    ]);
    expect(taxonomy.children("B").sort()).toEqual(["E", "G", "H"]);
    expect(taxonomy.ancestors("F")).toEqual(["D", "C", "A", "R"]);
  });

  it("takes any string as an id", () => {
    const path = measure("path", Taxonomy.fromEdges(edges("__proto__>constructor 7>constructor")));
    expect([path.score("__proto__", "7"), path.has("toString")]).toEqual([1 / 3, false]);
  });

  it("refuses an edge that is no pair", () => {
    expect(() => Taxonomy.fromEdges([["a", "b"], "ab"])).toThrow(/Edge 2 is not a pair/);
    expect(() => Taxonomy.fromEdges([["a", undefined]])).toThrow(/Edge 1/);
  });

  it("gives no score across trees, 0 under a root, and a score once the roots are joined", () => {
    const forest = Taxonomy.fromEdges(edges("a>p b>p c>q"), ["alone"]);
    const lin = measure("lin", forest);
    expect([lin.score("a", "b"), lin.score("a", "c"), lin.score("alone", "a")]).toEqual([0, undefined, undefined]);
    expect([lin.score("alone", "alone"), lin.score("p", "p")]).toEqual([1, 1]);
    const path = measure("path", forest.withVirtualRoot("top"));
    expect(path.explain("a", "c")).toEqual({ score: 0.2, subsumer: "top", path: ["a", "p", "top", "q", "c"] });
    expect(() => forest.withVirtualRoot("p")).toThrow(/taken/);
  });

  it("treats the concepts of a cycle as equally specific, and still counts their links", () => {
    const taxonomy = Taxonomy.fromEdges(edges("a>b b>c c>a c>root d>root"));
    expect([measure("lin", taxonomy).score("a", "c"), measure("cdist", taxonomy).score("a", "d")]).toEqual([1, 4]);
  });

  it("handles a chain deeper than the stack, and a ladder with 2^60 root paths", () => {
    const chain = Array.from({ length: 50_000 }, (_, i) => [`c${i}`, `c${i + 1}`]);
    expect(measure("cdist", Taxonomy.fromEdges(chain)).score("c0", "c50000")).toBe(50_000);
    const ladder = Array.from({ length: 60 }, (_, i) =>
      edges(`a${i}>a${i + 1} a${i}>b${i + 1} b${i}>a${i + 1} b${i}>b${i + 1}`),
    );
    expect(measure("wup", Taxonomy.fromEdges(ladder.flat())).score("a0", "b0")).toBe(120 / 122);
  });

  it("gives Sánchez's information content all along a deep chain", () => {
    const chain = Array.from({ length: 50_000 }, (_, i) => [`c${i}`, `c${i + 1}`]);
    const information = informationContent(Taxonomy.fromEdges(chain), { ic: "sanchez" });
    const values = chain.map(([id]) => information(id));
    expect(values).toEqual(chain.map((_, i) => Math.log(2 / (Math.min(i, 1) / (50_001 - i) + 1))));
  });
});

describe("the choice of hierarchy", () => {
  const link = (id, concept, type, source, attribute?) => ({ kind: "relation", id, concept, type, source, attribute });
  const kb = knowledgeBaseFrom(
    [..."abcd"].map((id) => ({ id, terms: [id] })),
    [
      link("a", "b", "PAR", "ONE", "inverse_isa"),
      link("a", "c", "PAR", "TWO", "has_part"),
      link("a", "d", "RB", "ONE"),
    ],
  );

  it.each([
    [{}, "bc"],
    [{ sources: ["TWO"] }, "c"],
    [{ relations: ["RB", "RN"] }, "d"],
    [{ relations: ["chd", "RB"], sources: ["ONE"] }, "bd"],
    [{ attributes: ["inverse_isa"] }, "b"],
    [{ attributes: ["isa"] }, "b"],
  ])("%j", (options, parents) => {
    expect(Taxonomy.fromKnowledgeBase(kb, options).parents("a").sort().join("")).toBe(parents);
  });

  it("is refused where it leaves no links", () => {
    expect(() => Taxonomy.fromKnowledgeBase(kb, { sources: ["THREE"] })).toThrow(/no links .* THREE/);
    expect(() => Taxonomy.fromKnowledgeBase(kb, { relations: ["RO"] })).toThrow(/does not make a hierarchy/);
  });
});

describe("information content from counts", () => {
  const taxonomy = Taxonomy.fromEdges(EDGES);

  it("counts each descendant once", () => {
    const ic = informationContent(taxonomy, { counts: { ...COUNTS, elsewhere: 99 }, smoothing: 0 });
    expect([..."RABDH"].map((id) => Math.round(20 * Math.exp(-ic(id))))).toEqual([20, 14, 13, 12, 5]);
  });

  it("leaves an unseen concept without a score unless it is smoothed", () => {
    const counts = [["F", 3] as const, ["E", 1] as const];
    expect(measure("res", taxonomy, { counts, smoothing: 0 }).score("F", "G")).toBeUndefined();
    expect(measure("res", taxonomy, { counts }).score("F", "G")).toBeCloseTo(Math.log(14 / 8), 12);
  });

  it.each([
    [{ counts: { F: -1 } }, /0 or more/],
    [{ counts: { nowhere: 1 } }, /No concept/],
    [{ counts: COUNTS, ic: "seco" }, /not both/],
    [{ smoothing: 1 }, /only to counts/],
    [{ ic: "resnik" }, /unknown/],
  ])("refuses %j", (options, message) => {
    expect(() => measure("lin", taxonomy, options)).toThrow(message);
  });
});

it("refuses the blank parent that a table gives its roots, which would join them", () => {
  expect(() =>
    Taxonomy.fromEdges([
      ["hand", "body"],
      ["body", ""],
    ]),
  ).toThrow(/Edge 2 has an empty id/);
});
