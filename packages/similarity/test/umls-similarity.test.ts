import { inputFromText } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { describe, expect, it } from "vitest";
import { toDecimals } from "../src/umls-similarity/decimals.js";
import { readPairs, UmlsSimilarity } from "../src/umls-similarity/index.js";
import { COUNTS, toyKnowledgeBase } from "./toy.js";

const FILES = /^(config|ic.*|dictfile|stoplist|compoundfile|doubledef|vector.*|loadcache)$/;
const toy = toyKnowledgeBase();
const rows = (values) =>
  Object.entries(values)
    .map((row) => `${row.join("<>")}\n`)
    .join("");
const icfrequency = `SAB :: include MSH\nREL :: include PAR, CHD\nN :: 20\n${rows(COUNTS)}`;

function create(options, kb = toy) {
  const entries = Object.entries(options).map(([flag, value]) => [
    flag,
    FILES.test(flag) ? inputFromText(value, flag) : value,
  ]);
  return UmlsSimilarity.create(kb, Object.fromEntries(entries));
}

async function scores(options, pairs: string, kb = toy) {
  const comparer = await create(options, kb);
  return pairs.split(" ").map(([a, b]) => Number(comparer.compare(a, b)[0].split("<>")[0]));
}

describe("the package's formulas", () => {
  it.each([
    ["path", {}, [0.3333, 0.25, 0.25, 0.5, 0.1429, 1]],
    ["cdist", {}, [0.3333, 0.25, 0.25, 0.5, 0.1429, 1]],
    ["cdist", { original: true }, [3, 4, 4, 2, 7, 1]],
    ["upath", {}, [0.3333, 0.25, 0.25, 0.5, 0.2, 1]],
    ["path", { undirected: true, weighted: true }, [0.5, 0.5, 0.5, 1, 0.25, 1]],
    ["lch", {}, [1.204, 0.9163, 0.9163, 1.6094, 0.3567, Number(Math.LN10.toFixed(4))]],
    ["wup", {}, [0.6667, 0.6154, 0.4444, 0.7692, 0.2, 1]],
    ["nam", {}, [0.2891, 0.3869, 0.2626, 0.3869, 0.2038, 0.6309]],
    ["zhong", {}, [0.25, 0.1875, 0.1875, 0.375, 0.0781, 1]],
    ["pks", {}, [0.3333, 0.4444, 0.2857, 0.5, 0.1111, 1]],
    ["cmatch", {}, [0.7143, 0.5, 0.25, 0.8571, 0.1429, 1]],
    ["batet", {}, [0.2857, 0.5, 0.75, 0.1429, 0.8571, 1]],
    ["sanchez", {}, [1.8074, 1, 0.415, 2.8074, 0.2224, 1]],
    ["res", { icfrequency }, [0.2218, 0.2218, 0.1871, 0.6021, -1, 0.699]],
    ["lin", { icfrequency }, [0.277, 0.2914, 0.2677, 0.9255, -1, 1]],
    ["jcn", { icfrequency }, [0.8633, 0.9266, 0.9768, 10.3189, -1, 1]],
    ["faith", { icfrequency }, [0.1607, 0.1705, 0.1545, 0.8614, -1, 1]],
    ["res", { intrinsic: "sanchez" }, [1.5146, 1.5146, 1, 2.0995, -1, 2.3219]],
  ])("%s, case %#", async (measure, options, expected) => {
    expect(await scores({ measure, ...options }, "GH FI EI HI EF II")).toEqual(expected);
  });

  it("smooths, reads probabilities, and counts all descendants for Seco", async () => {
    expect(await scores({ measure: "res", icfrequency, smooth: true }, "HI")).toEqual([0.632]);
    expect(await scores({ measure: "res", icpropagation: "SMOOTH: 0\nN :: 20\nH<>0.25\nI<>0.2" }, "HI GH")).toEqual([
      0.6021, -1,
    ]);
    expect(await scores({ measure: "res", intrinsic: "seco" }, "FI EF")).toEqual([0.301, -1]);
  });

  it("gives jcn a least distance, and closeness its sums of lengths", async () => {
    expect(await scores({ measure: "jcn", icfrequency: "I<>4\nE<>16", precision: 1 }, "HI")).toEqual([399.5]);
    expect(await scores({ measure: "closeness" }, "HI")).toEqual([Number((2 / 25 / (1 / 25 + 1 / 33)).toFixed(4))]);
  });

  it("takes the subsumer's semantic type with --st", async () => {
    const isa = (from, to) => ({ kind: "networkRelation", from, relation: "isa", to });
    const kb = toyKnowledgeBase(
      [],
      [{ kind: "semanticType", id: "H", type: "T047" }, isa("T047", "T046"), isa("T184", "T046")],
    );
    expect(await scores({ measure: "res", st: true, icfrequency: "T047<>1\nT184<>9" }, "HI GH", kb)).toEqual([1, -1]);
  });

  it("joins several roots, and hangs an unlinked concept under the root", async () => {
    const kb = toyKnowledgeBase([
      { id: "S", terms: ["s"] },
      { id: "T", terms: ["t"], parents: ["S"] },
      { id: "U", terms: ["u"] },
    ]);
    expect(await scores({}, "AT AU", kb)).toEqual([0.2, 0.25]);
  });

  it("rounds an exact half to even", () => {
    const printed = [
      [0.03125, 4],
      [0.09375, 4],
      [0.5, 0],
      [1.5, 0],
      [0.15, 1],
      [0.25, 2],
    ].map(([x, n]) => toDecimals(x, n));
    expect(printed).toEqual(["0.0312", "0.0938", "0", "2", "0.1", "0.25"]);
  });
});

describe("the output", () => {
  const kb = toyKnowledgeBase(
    [],
    ["E", "H"].map((id) => ({ kind: "term", id, text: "both", source: "X" })),
  );

  it("labels terms and ids, and gives -1 for an unknown one", async () => {
    const comparer = await create({});
    expect(
      [
        ["term G", "Term H"],
        ["G", "H"],
        ["G", "term H"],
        ["G", "nose"],
      ].flatMap(([a, b]) => comparer.compare(a, b)),
    ).toEqual([
      "0.3333<>term G(G)<>Term H(H)",
      "0.3333<>G(term G)<>H(term H)",
      "0.3333<>term G(G)<>term H(H)",
      "-1.0000<>G<>nose",
    ]);
    expect([...comparer.matrix(["H", "I"])]).toEqual(["H\tI", "H\t1.0000\t0.5000", "I\t0.5000\t1.0000"]);
  });

  it.each([{ measure: "nam" }, { measure: "cdist", original: true }])(
    "takes the closest sense for %j",
    async (options) => {
      expect((await create(options, kb)).compare("both", "I")[0]).toContain("both(H)");
    },
  );

  it("takes the last of equal senses, and lists each with its own score", async () => {
    expect((await create({}, kb)).compare("both", "B")).toEqual(["0.5000<>both(H)<>term B(B)"]);
    const all = (await create({ allsenses: true }, kb)).compare("both", "I");
    expect(all).toEqual(["0.2500<>both(E)<>term I(I)", "0.5000<>both(H)<>term I(I)"]);
  });

  it("reads and extends a cache", async () => {
    const comparer = await create({ loadcache: "0.9<>H<>G", keepCache: true });
    expect([...comparer.compare("G", "H"), ...comparer.compare("H", "I")].map((line) => line.slice(0, 6))).toEqual([
      "0.9000",
      "0.5000",
    ]);
    expect(comparer.cache()).toEqual(["0.9<>H<>G", "0.5<>H<>I"]);
  });
});

describe("definitions", () => {
  const dictfile = "x: Note: the X-ray shows broken bones.\ny: the xray shows a broken bone\nz: fracture";

  it.each([
    [{}, 10],
    [{ stem: true }, 13],
    [{ stem: true, stoplist: "@stop.mode=OR\n/^(the|a)$/" }, 16],
    [{ defraw: true }, 3],
    [{ compoundfile: "xray_shows" }, 5],
    [{ doubledef: "broken: not whole" }, 14],
  ])("lesk with %j", async (options, score) => {
    expect(await scores({ measure: "lesk", dictfile, ...options }, "xy xq")).toEqual([score, -1]);
  });

  it("adds a dictionary to the vocabulary's definitions only with a configuration", async () => {
    const kb = knowledgeBaseFrom([..."PQ"].map((id) => ({ id, terms: [id + id], definition: "long bone" })));
    const options = { measure: "lesk", dictfile: "P: hard\nQ: hard" };
    expect((await create(options, kb)).compare("P", "Q")).toEqual(["1.0000<>P<>Q"]);
    expect(await scores({ ...options, config: "RELDEF :: include CUI" }, "PQ", kb)).toEqual([5]);
  });

  it("sums the rows of a vector matrix", async () => {
    const files = { vectorindex: "bones 1 0 9\nbone 2 9 9", vectormatrix: "1: 7 3 8 4\n2: 7 1" };
    expect(await scores({ measure: "vector", dictfile, ...files }, "xy xz")).toEqual([0.6, 0]);
    expect(await scores({ measure: "o1vector", dictfile }, "xy")).toEqual([0.6667]);
  });
});

describe("the configuration", () => {
  const link = (id, concept, source, attribute) => ({ kind: "relation", id, concept, type: "PAR", source, attribute });
  const terms = (id) => ["MSH", "FMA"].map((source) => ({ text: id + id, source }));
  const kb = knowledgeBaseFrom(
    [..."abc"].map((id) => ({ id, terms: terms(id) })),
    [link("a", "b", "MSH", "inverse_isa"), link("b", "c", "MSH", "inverse_isa"), link("a", "c", "FMA", "has_part")],
  );

  it.each([
    ["", 0.3333],
    ["SAB :: include FMA\r\nREL :: include PAR, CHD\r\n", 0.5],
    ["sab :: exclude MSH", 0.5],
    ["SAB :: include UMLS_ALL\nRELA :: include isa, inverse_isa", 0.3333],
    ["SAB :: include UMLS_ALL\nRELA :: exclude has_part", 0.3333],
  ])("%j", async (config, score) => {
    expect(await scores({ config }, "ac", kb)).toEqual([score]);
  });

  it.each([
    [{ config: "\nSAB include MSH" }, /config:2: .*KEY :: include/],
    [{ config: "SAB :: include NCI" }, /lacks the source NCI/],
    [{ measure: "res", icfrequency: "SAB :: include FMA\na<>1" }, /made for SAB :: include FMA/],
    [{ measure: "res", icfrequency: "a<>1,000" }, /icfrequency:1: .*number/],
    [{ measure: "res", icfrequency: "a<>1", intrinsic: "seco" }, /only one/],
    [{ measure: "res", smooth: true }, /needs --icfrequency/],
    [{ measure: "lesk", stoplist: "the" }, /stoplist:1: /],
    [{ measure: "constructor" }, /no measure/],
    [{ precision: -1 }, /whole number/],
  ])("refuses %j", async (options, message) => {
    await expect(create(options, kb)).rejects.toThrow(message);
  });

  it("refuses a line that is no pair", async () => {
    await expect(readPairs(inputFromText("a<>b\n\na\tb", "in"))).rejects.toThrow(/in:3: .*term<>term/);
  });
});
