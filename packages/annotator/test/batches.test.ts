import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Annotator } from "../src/index.js";

const kb = await starterKnowledgeBase();
const annotator = await Annotator.open({ kb, explain: true });
const sentence = fc.constantFrom(
  "She caught a cold and has a sore throat.",
  "The samples were stored in the cold.",
  "No discharge from the wound.",
  "Heart failure (HF) is likely. HF recurred.",
  "Family history: breast and ovarian cancer.\n",
  "",
);
const texts = fc.array(fc.array(sentence, { maxLength: 14 }).map((all) => all.join(" ")));

test("a batch of texts gets the answers that each gets alone", async () => {
  for (const using of [annotator, await Annotator.open({ kb, overlaps: true })]) {
    fc.assert(
      fc.property(texts, (batch) => {
        expect(using.annotateAll(batch)).toEqual(batch.map((text) => using.annotate(text)));
      }),
      { numRuns: 30 },
    );
  }
});

test("many documents keep their order and their fields, among those of another mapper", () => {
  const undecided = { id: "m", undecided: true, mentions: [{ text: "fever", concept: "C0015967" }] };
  const documents = Array.from({ length: 900 }, (_, i) =>
    i % 400 === 1 ? undecided : { id: `n${i}`, ward: i, text: `${"x".repeat(600 + i)} fever` },
  );
  const found = annotator.annotateAll(documents).map(({ id, ward, mentions }) => [id, ward, mentions[0].start]);
  expect(found).toEqual(documents.map(({ id, ward }) => [id, ward, ward === undefined ? undefined : ward + 601]));
});

test("a document without text is refused, and so is one outside a list", () => {
  expect(() => annotator.annotateAll("fever")).toThrow("The documents are not a list.");
  expect(() => annotator.annotateAll(["fever", { id: "n2" }])).toThrow("A document has no text.");
  expect(() => annotator.annotateAll([null])).toThrow("A document has no text.");
});
