import { tokenize } from "@cuikit/text";
import { type ConceptInput, type KnowledgeBase, knowledgeBaseFrom } from "@cuikit/umls-core";
import { Mapper, type MapperOptions } from "../src/index.js";

/** Each line is a semantic type and a concept's terms. The first term is its id too. */
export function concepts(table: string): ConceptInput[] {
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const [type, ...terms] = line.trim().split(/\s*\|\s*/);
      return { id: terms[0], terms, semanticTypes: [type] };
    });
}

export const CONCEPTS = concepts(`
  dsyn | Heart Failure
  dsyn | Atrial Fibrillation
  dsyn | Venous Thrombosis | Deep Vein Thrombosis
  dsyn | Meniere Disease
  dsyn | Sjögren Syndrome
  dsyn | Crohn Disease | Crohn's Disease
  dsyn | AIDS
  neop | Leukemia, Lymphoblastic | ALL
  dsyn | Common Cold | Cold, Common | Colds, Common
  npop | Cold Temperature | Cold
  dsyn | Asthma
  dsyn | Pneumonia
  dsyn | Hypertension
  dsyn | Hypertension, Pulmonary
  patf | Pulmonary Edema
  dsyn | Anemia
  dsyn | Kidney Diseases
  dsyn | Heart Diseases
  dsyn | Infection
  dsyn | Infectious Disease
  dsyn | Diabetes Mellitus, Type 2
  dsyn | Hepatitis B | Hepatitis B Virus Infection
  virs | Hepatitis B virus
  neop | Lung Neoplasms | Lung Cancer
  neop | Breast Neoplasms
  neop | Ovarian Neoplasms
  neop | Head and Neck Neoplasms
  cell | Tumor Cell
  sosy | Fever
  sosy | Cough
  sosy | Pain
  sosy | Back Pain
  sosy | Low Back Pain
  sosy | Chest Pain | Pain, Chest
  sosy | Diarrhea
  patf | Myocardial Infarction
  patf | Inflammation
  bpoc | Heart
  bpoc | Kidney
  bpoc | Breast
  bpoc | Hand
  bpoc | Foot
  bpoc | Atrial
  hcro | Clinic
  elii | Lead
  elii | Calcium | Ca
  neop | Carcinoma | CA
  orch | Serotonin
  orch | Inulin
  orch | Sulfate
  vita | beta Carotene
  vita | Vitamin A
  phsu | Antidepressant
  aapp | Interleukin-2 | IL2
  aapp | Factor VIII
  aapp | Alanine | Ala
  enzy | NO Synthase
  bact | Escherichia coli | E coli
  mamm | Cat
  geoa | Ohio | OH
  lbtr | HER2-
  lbtr | HER2+
  patf | Discharge, Body Fluid | Discharge
  hlca | Patient Discharge | Discharge
`);

export const kb = knowledgeBaseFrom(CONCEPTS);

/** A function from a text to its matches, each as `text=best concept`, or only the concept where they are alike. */
export function linker(options?: MapperOptions, base: KnowledgeBase = kb) {
  const mapper = new Mapper(base, options);
  return (text: string) =>
    mapper.match(tokenize(text)).map((match) => {
      const found = (match.pieces ?? [match]).map(({ start, end }) => text.slice(start, end)).join("…");
      const { id } = base.conceptAt(match.candidates.concepts[0]);
      return found.toLowerCase() === id.toLowerCase() ? id : `${found}=${id}`;
    });
}

/** Enough other concepts to make a vocabulary a broad one. */
export const FILLER = Array.from({ length: 5000 }, (_, i) => ({ id: `F${i}`, terms: [`filler${i}`] }));
