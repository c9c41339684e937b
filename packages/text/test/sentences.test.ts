import fc from "fast-check";
import { expect, test } from "vitest";
import { sentenceStarts, splitSentences, tokenize } from "../src/index.js";

// A bar marks the start of each sentence after the first.
test.each([
  "Fever began.  \r\n|Cough followed.   |Asthma is known.",
  "Is it safe? |We think so! |Nobody knows.",
  "Drugs (e.g. Aspirin) were given i.v. for 2.5 days. |Pain fell.",
  "It was given i.v. |The pain fell.",
  "E. coli and S. aureus grew (Fig. 2). |Candida spp. did not.",
  "Aspirin vs. Placebo was tested by Smith et al. in 1990. |Dr. Jones agreed.",
  "It shapes plasticity.|Postsynaptic cells respond.",
  "See www.example.org and the p.Arg72Pro variant (P < .05).",
  "They lacked vitamin D. |Rickets followed.",
  "She has MS. |Steroids helped.",
  "Case no. 4 said no. |Others agreed.",
  "fever began . |e . coli grew in 2 . 5 days . |it was treated , e . g . with rest .",
  "no fever. |cough persists. |take 5 mg. daily.",
  'He said "it hurts." |Then he left. |(It was late.) |We stayed.',
  "Title\n\n|first paragraph",
  "Problems:\n|- asthma\n|- gout\n|1. Rest\n|2. Fluids",
  "No fever\n|Cough for 3 days\n|sore throat",
  "Fever: no\r|Cough: yes",
  "Plan: 1. Rest. |2. Fluids.",
  "The patient was seen in the clinic and denies any recent\nfever or chills, and was once told that he might have\nCrohn disease. |He feels well.",
  "No evidence of\npneumonia.",
  "Fever, ? endocarditis.",
])("%j", (marked) => {
  const text = marked.replaceAll("|", "");
  const expected = marked.split("|").map((sentence) => sentence.trim());
  expect(splitSentences(text).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

test("starts rise from 0, and white space has none", () => {
  const piece = fc.constantFrom(...'a B No e.g . . ? ( ) 1 - : \n \r\n "'.split(" "), " ");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      const tokens = tokenize(text);
      const starts = sentenceStarts(tokens);
      expect(starts[0]).toBe(tokens.count === 0 ? undefined : 0);
      expect(starts.every((start, i) => start < (starts[i + 1] ?? tokens.count))).toBe(true);
    }),
  );
});
