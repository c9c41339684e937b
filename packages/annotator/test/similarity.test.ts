import { CORPUS_ATTACHMENT, CorpusBuilder, Space } from "@cuikit/profiles";
import { inputFromText } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { describe, expect, it } from "vitest";
import {
  MEASURES,
  measureFor,
  readCounts,
  readTermList,
  readTermPairs,
  TermComparer,
} from "../src/similarity/index.js";

function clinic(corpus: string[] = []) {
  const concept = (id, parent, definition) => ({ id, terms: [id], parents: parent ? [parent] : [], definition });
  const kb = knowledgeBaseFrom([
    concept("entity"),
    concept("disease", "entity", "An illness."),
    concept("drug", "entity", "A remedy."),
    concept("gout", "disease", "Crystals in a joint."),
    concept("asthma", "disease", "Narrowed airways."),
    concept("colchicine", "drug", "An alkaloid."),
    concept("albuterol", "drug", "An agonist."),
  ]);
  const builder = new CorpusBuilder(kb, Space.of(kb).mapper);
  for (const text of corpus) builder.addText(text);
  if (corpus.length > 0) kb.attach(CORPUS_ATTACHMENT.name, CORPUS_ATTACHMENT.version, builder.toArrays());
  return kb;
}

const CORPUS = [
  "Colchicine eased the gout, with fewer crystals.",
  "Gout returned without colchicine, an alkaloid.",
  "Albuterol eased the asthma.",
  "Crystals of the alkaloid.",
  "Rest helped.",
  "Rest helped again.",
];

describe("measureFor", () => {
  it.each([...MEASURES.keys()])("gives %s with and without a corpus", (name) => {
    for (const kb of [clinic(), clinic(CORPUS)]) {
      expect(measureFor(kb, name, { virtualRoot: true }).nearest("gout", 3)).toHaveLength(3);
    }
  });

  it("takes information content from the corpus", () => {
    const res = measureFor(clinic(CORPUS), "res", { ic: "corpus", smoothing: 0 });
    expect([res.score("gout", "gout"), res.score("gout", "asthma")]).toEqual([Math.log(3), Math.log(2)]);
    expect(() => measureFor(clinic(), "res", { ic: "corpus" })).toThrow(/no corpus/);
  });

  it.each(["relatedness", "vector"])("lets the corpus tie a drug to its disease by %s", (name) => {
    const gap = (measure) => measure.score("gout", "colchicine") - measure.score("gout", "albuterol");
    expect(gap(measureFor(clinic(), name))).toBeCloseTo(0, 3);
    expect(gap(measureFor(clinic(CORPUS), name))).toBeGreaterThan(0.1);
  });

  it("leaves a set with an unknown member unscored, and says so once", () => {
    const [kb, notes] = [clinic(), []];
    const comparer = new TermComparer(kb, measureFor(kb, "path"), {
      lenient: true,
      onNote: (note) => notes.push(note),
    });
    expect([comparer.sets(["gout", "mumps"], ["gout"]), comparer.pair("mumps", "gout")]).toEqual([
      undefined,
      undefined,
    ]);
    expect(notes).toHaveLength(1);
  });
});

describe("the tables", () => {
  async function pairs(text, kb = clinic()) {
    const all = [];
    for await (const batch of readTermPairs(inputFromText(text), kb)) all.push(...batch);
    return all;
  }

  it.each(["gout\tdrug", "Scores\n\nTerm 1;Term 2\r\n gout ;drug\r\n;\r\n", "A,B\ngout,drug", "cui2,cui1\ndrug,gout"])(
    "reads the pair in %j",
    async (text) => expect(await pairs(text)).toEqual([["gout", "drug"]]),
  );

  it.each(["gout,drug,3.5", "gout\tdrug\t1200\tNA\t", "a,b,note\ngout,drug,close", "id1,name,id2\ngout,asthma,drug"])(
    "reads the pair beside the other columns of %j",
    async (text) => expect(await pairs(text)).toEqual([["gout", "drug"]]),
  );

  it("reads on past a header in other words", async () => {
    expect((await pairs("illness,remedy,rating\ngout,drug,3"))[1]).toEqual(["gout", "drug"]);
  });

  it.each([
    ["gout,disease,asthma,disease", 1],
    ["gout\tdisease\t195967001", 1],
    ["gout,drug\ngout,asthma, allergic", 2],
    ["a,b\ngout,asthma, allergic", 2],
    ["1,gout,drug\n2,gout,asthma", 1],
  ])("refuses to guess the pair in %j", async (text, line) => {
    await expect(pairs(text)).rejects.toMatchObject({ line, problem: expect.stringMatching(/no header says which/) });
  });

  it("does not take the end of a term for a rating", async () => {
    const kb = knowledgeBaseFrom(
      ["fever", "trisomy", "trisomy, 21"].map((term, i) => ({ id: `T${i}`, terms: [term] })),
    );
    await expect(pairs("fever,trisomy, 21", kb)).rejects.toThrow(/3 cells/);
  });

  it("keeps a first row of a and b where they are concepts", async () => {
    const kb = knowledgeBaseFrom([..."ab"].map((id) => ({ id, terms: [id] })));
    expect(await pairs("a\tb", kb)).toEqual([["a", "b"]]);
  });

  it("sums counts, and refuses one that could be read two ways", async () => {
    const read = (text) => readCounts(inputFromText(text, "counts"), clinic());
    expect([...(await read("gout;2\nmumps;1\ngout;0.5"))]).toEqual([["gout", 2.5]]);
    for (const count of ["1.200", "1,200", "-1", ""])
      await expect(read(`id;count\ngout;${count}`)).rejects.toThrow(/counts:2/);
    await expect(read("asthma,5\ngout,1,200")).rejects.toThrow(/counts:2/);
  });
});

it("reads a list as a spreadsheet saves it", async () => {
  const input = inputFromText('Terms\r\ngout\r\n\r\n"Pain, ""low"" back"\r\n');
  expect(await readTermList(input, clinic())).toEqual(["gout", 'Pain, "low" back']);
});
