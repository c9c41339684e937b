import { expect, test } from "vitest";
import { findSections, tokenize } from "../src/index.js";

const headingsIn = (text) => findSections(tokenize(text)).map(({ heading }) => heading);

test("a section runs from its heading to the text before the next", () => {
  const text = "Seen today.\nFamily history: gout.\n\nASSESSMENT AND PLAN\nRest.\n";
  expect(findSections(tokenize(text)).map(({ start, end }) => text.slice(start, end))).toEqual([
    "Family history: gout.",
    "ASSESSMENT AND PLAN\nRest.",
  ]);
});

test.each([
  ["PMH: asthma. Meds: none", "PMH", "Meds"],
  ["pmh: asthma\r\nsocial history: smokes", "pmh", "social history"],
  [
    "Gout in men PATIENTS AND METHODS: We asked. MAIN OUTCOME MEASURES: Pain.",
    "PATIENTS AND METHODS",
    "MAIN OUTCOME MEASURES",
  ],
  ["OBJECTIVE--To count. RESULTS. Ten.", "OBJECTIVE", "RESULTS"],
  ["## Past Medical History\nasthma\n\nWound care:\nclean", "Past Medical History", "Wound care"],
  ["Family history:\nMother: asthma\nHTN: father", "Family history"],
  ["We had the following results: none. Her family history is unknown."],
  ["PE: clear. Dx: gout\nA/P: rest", "PE", "Dx", "A/P"],
  ["Seen.\n\nHospital Course by Problem:\nRest.\n\nHe takes these:\naspirin", "Hospital Course by Problem"],
  ["Q: Why?\nA: Hepatitis A: it was. Risk of PE: low"],
  ["NO FEVER\nCough: yes"],
  [""],
])("%j", (text, ...headings) => {
  expect(headingsIn(text)).toEqual(headings);
});
