import { describe, expect, it } from "vitest";
import { metaMapDocument, parseMetaMap } from "../src/index.js";
import { candidate, citation, OUTPUTS, phrase, record, utterance } from "./fixtures.js";
import { conceptsOf, documentsOf } from "./read.js";
import { WRITERS } from "./write.js";

describe.each(Object.keys(WRITERS))("a citation in %s", (format) => {
  it("has its text at MetaMap's offsets, with all that was found in it", async () => {
    const [document] = await documentsOf(WRITERS[format]([citation("1")]));
    const cut = ({ start, end }) => document.text.slice(start, end);
    expect(cut(document.title)).toBe("No cold in heart failure (HF).");
    expect(document.sentences).toEqual([
      { start: 10, end: 40 },
      { start: 47, end: 76 },
    ]);
    expect(document.phrases.map(({ head }) => cut(head))).toEqual(["cold", "heart failure", "HF", "cancer"]);
    expect(document.tokens.slice(0, 3).map((token) => `${cut(token)}/${token.partOfSpeech}`)).toEqual([
      "No/det",
      "cold/noun",
      "in/prep",
    ]);
    expect(document.abbreviations).toEqual([{ short: { start: 36, end: 38 }, long: { start: 21, end: 34 } }]);
    expect(
      document.mentions.map(({ start, text, negated, pieces }) => [start, text, negated, pieces?.map(cut)]),
    ).toEqual([
      [13, "cold", true, undefined],
      [21, "heart failure", false, undefined],
      [47, "HF", false, undefined],
      [54, "lung, not skin, cancer", false, ["lung", "cancer"]],
    ]);
    expect(document.mentions[0]).toMatchObject({ score: 900, confidence: 0.6, alternatives: [{ score: 600 }] });
  });
});

describe("offsets", () => {
  const pain = (text, start, ...at) =>
    metaMapDocument(
      record([
        utterance("1", "tx", text, start, [
          phrase(text, start, [], [candidate("C0030193", "Pain", "sosy", 900, ...at)]),
        ]),
      ]),
    );

  it("parts the repeats of a word in a phrase", () => {
    expect(pain("Pain upon pain", 0, [0, 4], [10, 4]).mentions).toMatchObject([{ text: "Pain" }, { text: "pain" }]);
  });

  it("are string indexes", () => {
    expect(pain("😀 pain", 0, [2, 4]).mentions).toMatchObject([{ start: 3, text: "pain" }]);
  });

  it("move up when the blanks before the text would be too many", () => {
    expect(pain("a pain", 5e9, [5e9 + 2, 4])).toMatchObject({ text: "a pain", mentions: [{ start: 2, text: "pain" }] });
  });

  it("are absent when they lie outside the text", () => {
    expect(pain("pain", 0, [50, 4]).mentions[0]).not.toHaveProperty("start");
  });
});

describe("older versions", () => {
  it("reads the XML names of 2008", async () => {
    const names = {
      CmdLine: "Args",
      UttText: "UText",
      PhraseText: "PText",
      SyntaxUnits: "Tags",
      LexCat: "POS",
      MappingCandidates: "Candidates",
      CandidateScore: "NegScore",
      CandidateCUI: "UMLSCUI",
      SemTypes: "STs",
      ConceptPIs: "Spans",
      Length: "SpanLen",
    };
    const old = OUTPUTS.xml.replace(/<\/?MMOs>/g, "").replace(/(?<=<\/?)\w+/g, (name) => names[name] ?? name);
    expect(await parseMetaMap(old)).toEqual(await parseMetaMap(OUTPUTS.xml));
  });

  it("reads Prolog without headers or positions, and invents none", async () => {
    const map = (cui) => `map(-1000,[ev(-1000,'${cui}',cold,'Cold',[cold],[dsyn],[[[1,1],[1,1],0]],yes,no)])`;
    const output = `utterance('00000000.tx.1',"A cold").
phrase('A cold',[punc([inputmatch([<]),features([a,'b)']),tokens([])]),head([inputmatch([cold]),tag(noun),tokens([cold])])]).
candidates([]).
mappings([${map("C0009443")},${map("C0009264")}]).
'EOU'.
`;
    const documents = await documentsOf(output + output);
    expect(documents).toHaveLength(2);
    expect(documents[0].mentions.map(conceptsOf)).toEqual([["C0009443", "C0009264"]]);
    for (const field of ["start", "text", "negated"]) expect(documents[0].mentions[0]).not.toHaveProperty(field);
    const [{ utterances }] = await parseMetaMap(output);
    expect(utterances[0].phrases[0].syntax[0]).toMatchObject({ inputMatch: ["<"], attributes: ["features([a,'b)'])"] });
  });
});

describe("fielded output", () => {
  const row = (positions, text = "back pain") =>
    `1|MMI|5.18|Back Pain|C0004604|[sosy]|["Back Pain"-tx-1-"${text}"-noun-0]|TX|${positions}|`;

  it.each([
    ["7/9", ["7-16"]],
    ["7:9", ["7-16"]],
    ["7/4,20/4", ["7-11 20-24"]],
    ["[7/9],[30/9]", ["7-16", "30-39"]],
    ["[7/4,20/4],[30/4,40/4]", ["7-11 20-24", "30-34 40-44"]],
    ["7:9^30:9", ["7-16", "30-39"]],
    ["7:4^20:4", ["7-11 20-24"]],
    ["7:2^30:2", ["7-9", "30-32"]],
  ])("reads the positions %s", async (positions, expected) => {
    const [{ mentions }] = await documentsOf(row(positions));
    const shown = mentions.map((one) => (one.pieces ?? [one]).map(({ start, end }) => `${start}-${end}`).join(" "));
    expect(shown).toEqual(expected);
  });

  it("reads the rows of 2008 and of MetaMapLite", async () => {
    const [old, lite] =
      await documentsOf(`1|MM|5|Pain|C0030193|[sosy]|["Pain"-tx-1-"pain","Ache"-tx-2-"ache"]|TX|0:4|9:4
C:\\2.txt|MMI|0.46|Insulin|C0021641|[aapp, horm]|"Insulin"-text-0-"insulin"--1|text|3/7|D06.472|`);
    expect(old.mentions).toMatchObject([
      { start: 0, text: "pain" },
      { start: 9, text: "ache" },
    ]);
    expect(lite).toMatchObject({ id: "C:\\2.txt", mentions: [{ semanticTypes: ["T116", "T125"], negated: true }] });
  });

  it("keeps AA and UA rows", async () => {
    const output = "1|AA|HF|heart failure|1|2|3|13|26:2\n1|UA|BP|back pain|1|2|3|9|\n'EOT'.\n";
    expect((await parseMetaMap(output))[0].abbreviations.map(({ userDefined }) => userDefined)).toEqual([false, true]);
    expect((await documentsOf(output))[0].fields.shortForms).toEqual([
      { short: "HF", long: "heart failure", start: 26, end: 28 },
      { short: "BP", long: "back pain" },
    ]);
  });

  it("parts documents without ids where the ranking starts again", async () => {
    expect(await documentsOf(OUTPUTS.mmi.replace(/^[^|\n]+/gm, "00000000"))).toHaveLength(3);
  });
});

it("reads the human-readable form with its options", async () => {
  const output = `Processing 1.tx.1: Insulin
was given.

Phrase: "Insulin"
>>>>> Candidates
Meta Candidates (Total=2; Excluded=1; Pruned=0; Remaining=1):
   1.   1000   Insulin (Insulin (substance) {MSH,NCI}) [Amino Acid, Peptide, or Protein,Hormone]
          Regular insulin
   2.    900 E Insulins [Hormone]
<<<<< Candidates
Meta Mapping (1000):
  1000   Insulin [Amino Acid, Peptide, or Protein,Hormone]
`;
  const [parsed] = await parseMetaMap(output);
  expect(parsed.otherLines).toEqual([">>>>> Candidates", "<<<<< Candidates"]);
  expect(parsed.utterances[0].phrases[0]).toMatchObject({
    counts: { total: 2, excluded: 1 },
    candidates: [
      { preferred: "Insulin (substance)", sources: ["MSH", "NCI"], synonyms: ["Regular insulin"] },
      { status: "excluded" },
    ],
  });
  const { text, mentions } = metaMapDocument(parsed);
  expect(text).toBe("Insulin\nwas given.");
  expect(mentions).toEqual([{ name: "Insulin", semanticTypes: ["T116", "T125"], score: 1000, negated: false }]);
});
