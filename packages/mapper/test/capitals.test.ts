import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";
import { CONCEPTS, concepts, FILLER, linker } from "./fixtures.js";

const kb = knowledgeBaseFrom([
  ...CONCEPTS,
  ...concepts("topp | Shunt | TIPS\ndsyn | COPD | COLD\nvirs | HIV\ninch | Nitric Oxide"),
]);
const links = linker({}, kb);

test.each([
  ["CAN LEAD TO PAIN", ["Pain"]],
  ["MAY LEAD.", []],
  ["EXPOSURE TO LEAD IN PAINT", ["Lead"]],
  ["ON THE OTHER HAND, THE HAND HURT", ["Hand"]],
  ["NURSES HAND THE FORM OVER", []],
  ["HE USES WALKING AIDS. THE TIPS OF THE FINGERS.", []],
  ["POSSIBLE END STAGE AIDS", ["AIDS"]],
  ["HISTORY OF COPD AND HIV", ["COPD", "HIV"]],
  ["DIAGNOSED WITH AIDS", ["AIDS"]],
  ["SHE DEVELOPED AIDS", ["AIDS"]],
  ["SEEN AT THE AIDS CLINIC FOR HIV/AIDS", ["AIDS", "Clinic", "HIV", "AIDS"]],
  ["STATUS POST TIPS", ["TIPS=Shunt"]],
  ["The TIPS of this patient", ["TIPS=Shunt"]],
  ["SHE CAUGHT A COLD", ["COLD=Common Cold"]],
  ["She has COLD", ["COLD=COPD"]],
  ["RENAL FUNCTION", ["RENAL=Kidney"]],
  ["THERE IS NO SYNTHASE", []],
  ["12 LEAD ECG", []],
  ["SHE HAS FEVER, PAIN, CHEST, COUGH", ["Fever", "Pain", "Cough"]],
  ["ALL WELL.", []],
  ["PMH: ALL, HIV", ["ALL=Leukemia, Lymphoblastic", "HIV"]],
  ["(B-ALL)", ["ALL=Leukemia, Lymphoblastic"]],
  ["Nitric oxide (NO) rose. NO FEVER.", ["Nitric Oxide", "NO=Nitric Oxide", "Fever"]],
])("%j", (text, expected) => expect(links(text)).toEqual(expected));

const learned = { version: 1, terms: [{ term: "NO", linked: [["Nitric Oxide", 4]], unlinked: 0, refused: [] }] };

test.each(["NO FEVER.", "NO SOB.", "She has NO PAIN today", "SMOKER: NO", "NO 3+ EDEMA", "Lungs clear. NO CP."])(
  "a learned function word is not linked in %j",
  (text) => expect(linker({ learned }, kb)(text)).not.toContain("NO=Nitric Oxide"),
);

test.each(["NO is a gas", "Levels of ROS, NO and GSH", "the NO-GC pathway"])("but it is in %j", (text) =>
  expect(linker({ learned }, kb)(text)).toEqual(["NO=Nitric Oxide"]),
);

test("the user's short forms come before the words that they spell", () => {
  const abbreviations = new Map(Object.entries({ CAT: "calcium", AS: "asthma" }));
  expect(linker({ abbreviations }, kb)("CAT WAS NORMAL. PMH: AS, HIV")).toEqual(["CAT=Calcium", "AS=Asthma", "HIV"]);
});

test("a loose synonym is as unlikely in capitals, and an acronym is not", () => {
  const broad = knowledgeBaseFrom([...concepts("ocac | Economics | Production | GNP"), ...FILLER]);
  const matches = new Mapper(broad).match(tokenize("PRODUCTION AND GNP FELL"));
  expect(matches.map(({ candidates }) => candidates.share)).toEqual([0.25, 1]);
});
