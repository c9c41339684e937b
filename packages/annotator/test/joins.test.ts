import { documentFromRecord, documentToRecord, formatNamed } from "@cuikit/formats";
import { inputFromText } from "@cuikit/text";
import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import { describe, expect, test } from "vitest";
import { Annotator } from "../src/index.js";

const annotator = await Annotator.open({ kb: await starterKnowledgeBase() });
const found = (document) =>
  annotator.annotate(document).mentions.map((it) => `${it.negated ? "no " : ""}${it.text}@${it.start}`);
const columns = (a, b) => documentFromRecord({ a, b }, { textColumns: ["a", "b"] });

const pubmed = (title, ...parts) =>
  `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><ArticleTitle>${title}</ArticleTitle>
  <Abstract>${parts.map((part) => `<AbstractText>${part}</AbstractText>`).join("")}</Abstract>
  </Article></MedlineCitation></PubmedArticle></PubmedArticleSet>`;
const jats = (title, ...parts) =>
  `<article><front><article-meta><title-group><article-title>${title}</article-title></title-group>
  <abstract>${parts.map((part) => `<p>${part}</p>`).join("")}</abstract></article-meta></front></article>`;
function bioc(a, b) {
  const passages = [a, b].map((text, i) => ({ text, offset: i * (a.length + 1) }));
  return JSON.stringify({ documents: [{ id: "1", passages }] });
}

async function read(format, content, options = {}) {
  for await (const [document] of formatNamed(format).readDocuments(inputFromText(content), options)) {
    if (document) return document;
  }
}

describe.each([
  ["columns", (a, b) => read("csv", `a,none,b\n${a},,${b}\n`, { textColumns: ["a", "none", "b"] })],
  ["a record", (title, abstract) => documentFromRecord({ title, abstract })],
  ["PubTator", (a, b) => read("pubtator", `1|t|${a}\n1|a|${b}\n`)],
  ["MEDLINE", (a, b) => read("medline", `PMID- 1\nTI  - ${a}\nAB  - ${b}\n`)],
  ["PubMed", (a, b) => read("pubmed", pubmed(a, b))],
  ["PubMed's paragraphs", (a, b) => read("pubmed", pubmed("", a, b))],
  ["JATS", (a, b) => read("jats", jats(a, b))],
  ["JATS's paragraphs", (a, b) => read("jats", jats("", a, b))],
  ["BioC", (a, b) => read("bioc-json", bioc(a, b))],
])("the parts of %s", (_, documentOf) => {
  test("share no negation", async () => {
    expect(found(await documentOf("No fever", "Pneumonia"))).toEqual(["no fever@3", "Pneumonia@9"]);
  });

  test("share no term, and are still joined by a space", async () => {
    const document = await documentOf("Lung", "Cancer is common");
    expect(found(document)).toEqual(["Lung@0", "Cancer@5"]);
    const record = documentToRecord(annotator.annotate(document));
    expect([record.text, record.joins]).toEqual(["Lung Cancer is common", undefined]);
  });
});

test("a column ends a sentence in lower case, also for given spans", () => {
  const document = columns("no fever", "pneumonia");
  expect(found(document)).toEqual(["no fever@3", "pneumonia@9"]);
  const mentions = [9, 3].map((start) => ({ start, end: 18 }));
  expect(annotator.link({ ...document, mentions }).mentions).toMatchObject([
    { negated: false },
    { text: "fever pneumonia" },
  ]);
});

test.each(["Family history: gout", "Family history", "CHEST PAIN"])("%j is no heading of the next column", (first) => {
  const last = annotator.annotate(columns(first, "pneumonia")).mentions.at(-1);
  expect([last.text, last.section, last.otherPerson]).toEqual(["pneumonia", undefined, undefined]);
});

test("a passage may be the heading of the next", async () => {
  const document = await read("bioc-json", bioc("Family history:", "pneumonia"));
  expect(annotator.annotate(document).mentions.at(-1)).toMatchObject({ text: "pneumonia", otherPerson: true });
});

test("a text that only begins with its title's words stays whole", () => {
  expect(found(documentFromRecord({ title: "Lung", text: "Lung Cancer is common" }))).toEqual(["Lung Cancer@0"]);
});

test("a document whose mentions are null has none to link", () => {
  expect(annotator.link({ ...columns("no fever", "pneumonia"), mentions: null }).mentions).toEqual([]);
});
