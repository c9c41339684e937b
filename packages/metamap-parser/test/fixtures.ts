import { WRITERS } from "./write.js";

const spans = (...pairs) => pairs.map(([start, length]) => ({ start, length }));

export const candidate = (cui, preferred, type, score, ...pairs) => ({
  score,
  cui,
  matched: preferred,
  preferred,
  matchedWords: preferred.toLowerCase().split(" "),
  semanticTypes: [type],
  matchMaps: [{ textStart: 1, textEnd: 1, conceptStart: 1, conceptEnd: 1, variation: 0.5 }],
  isHead: true,
  isOvermatch: false,
  sources: ["MSH"],
  positions: spans(...pairs),
  status: "kept",
  negated: false,
});

/** `syntax` is `type/tag/words` for each unit, and each mapping is a list of candidates. */
export const phrase = (text, start, syntax, ...mappings) => ({
  text,
  position: { start, length: [...text].length },
  syntax: syntax
    .map((unit) => unit.split("/"))
    .map(([type, tag, words]) => ({
      type,
      partOfSpeech: tag || undefined,
      inputMatch: words.split(" "),
      tokens: words.toLowerCase().split(" "),
    })),
  candidates: [],
  mappings: mappings.map((candidates) => ({ score: 900, candidates })),
});

export const utterance = (documentId, section, text, start, phrases) => ({
  documentId,
  section,
  number: 1,
  text,
  position: { start, length: [...text].length },
  phrases,
});

export const record = (utterances, rest) => ({
  kind: "analysis",
  id: utterances[0].documentId,
  command: "metamap -y",
  options: [{ name: "lexicon", value: "db" }, { name: "sldi" }],
  abbreviations: [],
  negations: [],
  utterances,
  ...rest,
});

const failure = (...pairs) => candidate("C0018801", "Heart failure", "dsyn", 1000, ...pairs);

export const citation = (id) =>
  record(
    [
      utterance(id, "ti", "No cold in heart failure (HF).", 10, [
        phrase(
          "No cold",
          10,
          ["det/det/No", "head/noun/cold"],
          [candidate("C0009264", "Cold Temperature", "npop", 600, [13, 4])],
          [candidate("C0009443", "Common Cold", "dsyn", 900, [13, 4])],
        ),
        phrase(
          "in heart failure (HF).",
          18,
          ["prep/prep/in", "head/noun/heart failure", "punc//."],
          [failure([21, 5], [27, 7])],
        ),
      ]),
      utterance(id, "ab", "HF and lung, not skin, cancer", 47, [
        phrase("HF", 47, ["head/noun/heart failure"], [failure([47, 2])]),
        phrase(
          "lung, not skin, cancer",
          54,
          ["mod/noun/lung", "head/noun/cancer"],
          [candidate("C0242379", "Lung cancer", "neop", 800, [54, 4], [70, 6])],
        ),
      ]),
    ],
    {
      abbreviations: [
        {
          short: "HF",
          long: "heart failure",
          shortTokens: 1,
          shortLength: 2,
          longTokens: 3,
          longLength: 13,
          position: { start: 36, length: 2 },
          cuis: ["C0018801"],
        },
      ],
      negations: [
        {
          type: "nega",
          trigger: "no",
          triggerPositions: spans([10, 2]),
          concepts: [{ cui: "C0009443", matched: "Common Cold" }],
          conceptPositions: spans([13, 4]),
        },
      ],
    },
  );

const mmi = (id) => `${id}|MMI|9.00|Common Cold|C0009443|[dsyn]|["Cold"-tx-1-"cold"-noun-1]|TX|3/4|C01.748.162
${id}|MMI|3.00|Cold Temperature|C0009264|[npop]|["Cold"-tx-1-"cold"-noun-0]|TX|3/4|
${id}|AA|HF|heart failure|1|2|3|13|26:2
`;

const human = (id) => `Processing ${id}.tx.1: No cold.

Phrase: No cold.
Meta Mapping (1000):
  1000 N C0009443:Cold (Common Cold) [Disease or Syndrome]
Meta Mapping (1000):
  1000   C0009264:Cold (Cold Temperature) [Natural Phenomenon or Process]
`;

const lite = (docid) => {
  const match = { matchedtext: "cold", start: 3, length: 4 };
  const event = (cui, preferredname, type) => ({
    score: 0,
    ...match,
    conceptinfo: { conceptstring: "Cold", sources: ["MSH"], cui, preferredname, semantictypes: [type] },
  });
  const evlist = [event("C0009443", "Common Cold", "dsyn"), event("C0009264", "Cold Temperature", "npop")];
  return JSON.stringify({ docid, ...match, evlist, negated: true, fieldid: "text" });
};

const IDS = ["a.1", "b:2", "__proto__"];

/** Three documents in each format. Each opens with a negated "cold" of two senses. */
export const OUTPUTS = {
  prolog: WRITERS.prolog(IDS.map(citation)),
  xml: WRITERS.xml(IDS.map(citation)),
  json: WRITERS.json(IDS.map(citation)),
  mmi: IDS.map(mmi).join(""),
  human: IDS.map(human).join(""),
  "lite-json": `[${IDS.map(lite).join(",\n")}]\n`,
};

export const BANNER = `/opt/public_mm/bin/SKRrun.20 /opt/public_mm/bin/metamap20.BINARY.Linux --lexicon db
Berkeley DB databases (USAbase 2020AA strict model) are open.

Control options:
  restrict_to_sources=[MSH,NCI]
  sldi
`;
