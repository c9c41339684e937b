import { tokenize } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.js";
import { concepts } from "./fixtures.js";

const kb = knowledgeBaseFrom(
  concepts(`
  sosy | Pain
  sosy | Back Pain
  dsyn | Stroke
  dsyn | Arthritis
  neop | Tumor
  inpo | Fracture
  inpo | Femur Fracture
  diap | Biopsy
  diap | Diagnosis
  diap | Prenatal Diagnosis
  diap | Medical History
  neop | Liver Tumor
  ocdi | Natural History
  aggp | Children
  celc | Secretory Granules
  inbe | Smoking
  ocdi | History
  ocdi | History of Medicine
  famg | Family
  mamm | Rat
  bpoc | Knee
  bpoc | Femur
  bpoc | Liver
  blor | Back
  cell | Cells
  phsu | Aspirin
  phsu | Insulin
  phsu | Nicotine
  elii | Magnesium | MG
  medd | Nicotine Patch
  bodm | Tablets
  bodm | Suppositories
  ftcn | Injections
`),
);
const mapper = new Mapper(kb);

function linked(text: string): string | undefined {
  const candidates = mapper.candidatesFor(tokenize(text), { start: 0, end: text.length });
  return candidates && kb.conceptAt(candidates.concepts[0]).id;
}

test.each([
  ["pain left knee", "Pain"],
  ["severe pain R knee", "Pain"],
  ["pain lower back", "Back Pain"],
  ["fracture left femur", "Femur Fracture"],
  ["biopsy liver", "Biopsy"],
  ["stiffness left knee", undefined],
  ["left knee", "Knee"],
  ["arthritic left knee", "Knee"],
  ["rat liver", "Liver"],
  ["tumor cells", "Cells"],
  ["tumor liver", "Liver Tumor"],
  ["tumor livers", "Liver"],
  ["stroke liver", "Liver"],
  ["arthritis left knee", "Arthritis"],
  ["full thickness liver", "Liver"],
  ["medical history of stroke", "Stroke"],
  ["natural history of arthritis", "Natural History"],
  ["prenatal diagnosis of stroke", "Prenatal Diagnosis"],
  ["diagnosis of children", "Diagnosis"],
  ["insulin secretory granules", "Secretory Granules"],
  ["non-aspirin tablets", "Tablets"],
  ["aspirin-free tablets", "Tablets"],
  ["history of stroke", "Stroke"],
  ["family history of stroke", "Stroke"],
  ["diagnoses of arthritis", "Arthritis"],
  ["history of pain left knee", "Pain"],
  ["smoking history", "Smoking"],
  ["history of falls", undefined],
  ["family history", "History"],
  ["early history of medicine", "History of Medicine"],
  ["biopsy of tumor", "Biopsy"],
  ["aspirin tablets", "Aspirin"],
  ["ASPIRIN 81 MG ORAL TABLET", "Aspirin"],
  ["aspirin suppositories", "Aspirin"],
  ["injection of insulin", "Insulin"],
  ["transdermal nicotine patch", "Nicotine Patch"],
  ["pain tablets", "Tablets"],
  [`${"history of ".repeat(11)}stroke`, "Stroke"],
  ["pain knee ".repeat(12), "Pain"],
])("the span %j is %s", (text, expected) => {
  expect(linked(text)).toBe(expected);
});
