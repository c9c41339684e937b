import { inputFromText } from "@cuikit/text";
import { loadKnowledgeBase, readVocabularyTable } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Annotator } from "../src/index.js";

const terms = ["fever", "pain", "chest pain", "cough", "nausea", "stroke", "pneumonia", "headache", "absence of teeth"];
const table = `id,term\n${terms.map((term, i) => `X${i},${term}\n`).join("")}`;
const records = () => readVocabularyTable(inputFromText(table, "own.csv"), { name: "OWN" });
const annotator = await Annotator.open({ kb: await loadKnowledgeBase({ name: "own", records }) });

/** The flags of each span, which braces mark. */
function flagsOf(marked) {
  const mentions = [...marked.matchAll(/\{[^}]*\}/g)].map(({ index, 0: span }, i) => ({
    start: index - 2 * i,
    end: index - 2 * i + span.length - 2,
  }));
  const linked = annotator.link({ id: "a", text: marked.replace(/[{}]/g, ""), mentions }).mentions;
  return linked.map((it) => ["negated", "uncertain", "historical"].filter((flag) => it[flag]).join(" "));
}

test.each([
  ["{No fever}.", ["negated"]],
  ["She {denies chest pain} or {cough}, but has {nausea}.", ["negated", "negated", ""]],
  ["{no history of stroke}", ["negated historical"]],
  ["Admitted with {possible pneumonia}.", ["uncertain"]],
  ["{Absence of fever}.", ["negated"]],
  ["{Absence of teeth}.", [""]],
  ["{No increase in pain}.", [""]],
  ["Raised {NO levels}.", [""]],
  ["{Headache without fever}.", [""]],
])("a trigger that opens a given span counts: %s", (marked, flags) => {
  expect(flagsOf(marked)).toEqual(flags);
});
