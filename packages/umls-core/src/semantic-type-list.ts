import type { SemanticGroup, SemanticType } from "./knowledge-base.js";

/** The semantic groups of McCray, Burgun and Bodenreider (2001). */
export const SEMANTIC_GROUPS: readonly SemanticGroup[] = [
  { abbreviation: "ACTI", name: "Activities & Behaviors" },
  { abbreviation: "ANAT", name: "Anatomy" },
  { abbreviation: "CHEM", name: "Chemicals & Drugs" },
  { abbreviation: "CONC", name: "Concepts & Ideas" },
  { abbreviation: "DEVI", name: "Devices" },
  { abbreviation: "DISO", name: "Disorders" },
  { abbreviation: "GENE", name: "Genes & Molecular Sequences" },
  { abbreviation: "GEOG", name: "Geographic Areas" },
  { abbreviation: "LIVB", name: "Living Beings" },
  { abbreviation: "OBJC", name: "Objects" },
  { abbreviation: "OCCU", name: "Occupations" },
  { abbreviation: "ORGA", name: "Organizations" },
  { abbreviation: "PHEN", name: "Phenomena" },
  { abbreviation: "PHYS", name: "Physiology" },
  { abbreviation: "PROC", name: "Procedures" },
];

const ROWS = `T001 orgm LIVB Organism
T002 plnt LIVB Plant
T004 fngs LIVB Fungus
T005 virs LIVB Virus
T007 bact LIVB Bacterium
T008 anim LIVB Animal
T010 vtbt LIVB Vertebrate
T011 amph LIVB Amphibian
T012 bird LIVB Bird
T013 fish LIVB Fish
T014 rept LIVB Reptile
T015 mamm LIVB Mammal
T016 humn LIVB Human
T017 anst ANAT Anatomical Structure
T018 emst ANAT Embryonic Structure
T019 cgab DISO Congenital Abnormality
T020 acab DISO Acquired Abnormality
T021 ffas ANAT Fully Formed Anatomical Structure
T022 bdsy ANAT Body System
T023 bpoc ANAT Body Part, Organ, or Organ Component
T024 tisu ANAT Tissue
T025 cell ANAT Cell
T026 celc ANAT Cell Component
T028 gngm GENE Gene or Genome
T029 blor ANAT Body Location or Region
T030 bsoj ANAT Body Space or Junction
T031 bdsu ANAT Body Substance
T032 orga PHYS Organism Attribute
T033 fndg DISO Finding
T034 lbtr PHEN Laboratory or Test Result
T037 inpo DISO Injury or Poisoning
T038 biof PHEN Biologic Function
T039 phsf PHYS Physiologic Function
T040 orgf PHYS Organism Function
T041 menp PHYS Mental Process
T042 ortf PHYS Organ or Tissue Function
T043 celf PHYS Cell Function
T044 moft PHYS Molecular Function
T045 genf PHYS Genetic Function
T046 patf DISO Pathologic Function
T047 dsyn DISO Disease or Syndrome
T048 mobd DISO Mental or Behavioral Dysfunction
T049 comd DISO Cell or Molecular Dysfunction
T050 emod DISO Experimental Model of Disease
T051 evnt ACTI Event
T052 acty ACTI Activity
T053 bhvr ACTI Behavior
T054 socb ACTI Social Behavior
T055 inbe ACTI Individual Behavior
T056 dora ACTI Daily or Recreational Activity
T057 ocac ACTI Occupational Activity
T058 hlca PROC Health Care Activity
T059 lbpr PROC Laboratory Procedure
T060 diap PROC Diagnostic Procedure
T061 topp PROC Therapeutic or Preventive Procedure
T062 resa PROC Research Activity
T063 mbrt PROC Molecular Biology Research Technique
T064 gora ACTI Governmental or Regulatory Activity
T065 edac PROC Educational Activity
T066 mcha ACTI Machine Activity
T067 phpr PHEN Phenomenon or Process
T068 hcpp PHEN Human-caused Phenomenon or Process
T069 eehu PHEN Environmental Effect of Humans
T070 npop PHEN Natural Phenomenon or Process
T071 enty OBJC Entity
T072 phob OBJC Physical Object
T073 mnob OBJC Manufactured Object
T074 medd DEVI Medical Device
T075 resd DEVI Research Device
T077 cnce CONC Conceptual Entity
T078 idcn CONC Idea or Concept
T079 tmco CONC Temporal Concept
T080 qlco CONC Qualitative Concept
T081 qnco CONC Quantitative Concept
T082 spco CONC Spatial Concept
T083 geoa GEOG Geographic Area
T085 mosq GENE Molecular Sequence
T086 nusq GENE Nucleotide Sequence
T087 amas GENE Amino Acid Sequence
T088 crbs GENE Carbohydrate Sequence
T089 rnlw CONC Regulation or Law
T090 ocdi OCCU Occupation or Discipline
T091 bmod OCCU Biomedical Occupation or Discipline
T092 orgt ORGA Organization
T093 hcro ORGA Health Care Related Organization
T094 pros ORGA Professional Society
T095 shro ORGA Self-help or Relief Organization
T096 grup LIVB Group
T097 prog LIVB Professional or Occupational Group
T098 popg LIVB Population Group
T099 famg LIVB Family Group
T100 aggp LIVB Age Group
T101 podg LIVB Patient or Disabled Group
T102 grpa CONC Group Attribute
T103 chem CHEM Chemical
T104 chvs CHEM Chemical Viewed Structurally
T109 orch CHEM Organic Chemical
T110 strd CHEM Steroid
T111 eico CHEM Eicosanoid
T114 nnon CHEM Nucleic Acid, Nucleoside, or Nucleotide
T115 opco CHEM Organophosphorus Compound
T116 aapp CHEM Amino Acid, Peptide, or Protein
T118 carb CHEM Carbohydrate
T119 lipd CHEM Lipid
T120 chvf CHEM Chemical Viewed Functionally
T121 phsu CHEM Pharmacologic Substance
T122 bodm CHEM Biomedical or Dental Material
T123 bacs CHEM Biologically Active Substance
T124 nsba CHEM Neuroreactive Substance or Biogenic Amine
T125 horm CHEM Hormone
T126 enzy CHEM Enzyme
T127 vita CHEM Vitamin
T129 imft CHEM Immunologic Factor
T130 irda CHEM Indicator, Reagent, or Diagnostic Aid
T131 hops CHEM Hazardous or Poisonous Substance
T167 sbst OBJC Substance
T168 food OBJC Food
T169 ftcn CONC Functional Concept
T170 inpr CONC Intellectual Product
T171 lang CONC Language
T184 sosy DISO Sign or Symptom
T185 clas CONC Classification
T190 anab DISO Anatomical Abnormality
T191 neop DISO Neoplastic Process
T192 rcpt CHEM Receptor
T194 arch LIVB Archaeon
T195 antb CHEM Antibiotic
T196 elii CHEM Element, Ion, or Isotope
T197 inch CHEM Inorganic Chemical
T200 clnd CHEM Clinical Drug
T201 clna PHYS Clinical Attribute
T203 drdd DEVI Drug Delivery Device
T204 euka LIVB Eukaryote`;

/** The types of the NLM's Semantic Network, with six retired ones that older releases and MetaMap still use. */
export const SEMANTIC_TYPES: readonly SemanticType[] = ROWS.split("\n").map((row) => {
  const [id, abbreviation, group, ...name] = row.split(" ");
  return { id, abbreviation, name: name.join(" "), group };
});
