import { inputFromText, tokenize } from "@cuikit/text";
import { type KnowledgeBase, knowledgeBaseFrom, loadKnowledgeBase, objectSource, textSource } from "@cuikit/umls-core";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { Mapper } from "../src/index.js";
import { CONCEPTS, concepts, FILLER, kb, linker } from "./fixtures.js";

const links = linker();
const mapper = new Mapper(kb);
const match = (text: string) => mapper.match(tokenize(text));
const spans = (text: string) => match(text).map(({ start, end }) => [start, end]);
const ids = (candidates) => candidates?.concepts.map((index) => kb.conceptAt(index).id);

describe("listed terms", () => {
  test.each([
    ["", []],
    [" \n\t", []],
    ["and then so", []],
    ["serotonin", ["Serotonin"]],
    ["FEVERS and swollen feet", ["FEVERS=Fever", "feet=Foot"]],
    ["Ménière's disease, Sjogren syndrome", ["Ménière's disease=Meniere Disease", "Sjogren syndrome=Sjögren Syndrome"]],
    ["β-carotene", ["β-carotene=beta Carotene"]],
    ["fever/cough", ["Fever", "Cough"]],
    ["anti-depressants", ["anti-depressants=Antidepressant"]],
    ["IL-2, IL 2", ["IL-2=Interleukin-2", "IL 2=Interleukin-2"]],
    ["a trial", []],
    ["E. coli grew", ["E. coli=Escherichia coli"]],
    ["anaemia and diarrhoea", ["anaemia=Anemia", "diarrhoea=Diarrhea"]],
    ["pulmonary hypertension", ["pulmonary hypertension=Hypertension, Pulmonary"]],
    ["Cold, Common", ["Cold, Common=Common Cold"]],
    ["hypertension, pulmonary edema", ["Hypertension", "Pulmonary Edema"]],
    ["fever, pain, chest, cough", ["Fever", "Pain", "Cough"]],
    ["HER2- or HER2+, not HER2", ["HER2-", "HER2+"]],
    ["Rest aids recovery in all adults with AIDS.", ["AIDS"]],
    ["ALL relapsed", ["ALL=Leukemia, Lymphoblastic"]],
    ["FEVER IN ALL PATIENTS", ["Fever"]],
    ["Ca, CA, ca, OH, oh, Ala", ["Ca=Calcium", "CA=Carcinoma", "OH=Ohio", "Ala=Alanine"]],
    ["a CAT scan of the cat", ["Cat"]],
    ["no synthase, but NO synthase", ["NO Synthase"]],
    ["one vitamin a day, with vitamin A", ["Vitamin A"]],
    ["__proto__ constructor", []],
  ])("%j", (text, expected) => expect(links(text)).toEqual(expected));

  test("the longest match wins, and overlaps are given on request", () => {
    expect(spans("chronic low back pain")).toEqual([[8, 21]]);
    expect(linker({ overlaps: true })("chronic low back pain")).toEqual(["Low Back Pain", "Back Pain", "Pain"]);
  });

  test("a longer term wins over one that starts sooner", () => {
    const base = knowledgeBaseFrom(concepts("fndg | Ca level\nlbpr | level of evidence scale\nelii | Ca"));
    expect(linker({}, base)("Ca level of evidence scale")).toEqual(["Ca", "level of evidence scale"]);
  });

  test("offsets are those of the text as given", () => {
    expect(spans("Fever began.  \r\nCough followed.   Asthma is known.")).toEqual([
      [0, 5],
      [16, 21],
      [34, 40],
    ]);
  });

  test("a long document gives every mention", () => {
    const text = Array(30_000).fill("Cough persists.\n\nPneumonia is likely.").join(" ");
    const found = match(text);
    expect(found).toHaveLength(60_000);
    expect(found.every(({ start, end }, i) => text.slice(start, end) === (i % 2 ? "Pneumonia" : "Cough"))).toBe(true);
  });

  test.each(["\n", "\r\n", " \n  ", "-\n", "\n\t", "\r\n\t\t"])("a match crosses the wrapped line %j", (gap) => {
    expect(spans(`She has heart${gap}failure`)).toEqual([[8, 20 + gap.length]]);
  });

  test.each(["\n\n", "\r\n\r\n", "\n \n", ". ", " - ", "; ", "\t", " \t ", "\t\t"])(
    "a match does not cross %j",
    (gap) => {
      expect(links(`She has a big heart${gap}Failure is likely`)).toEqual(["Heart"]);
    },
  );

  test("concepts that share a term have equal priors, in one object for each wording", () => {
    const [first, second] = match("discharge and discharge");
    expect(first.candidates).toMatchObject({ priors: [0.5, 0.5], derived: [false, false] });
    expect(second.candidates).toBe(first.candidates);
  });

  test("a vocabulary written in capitals matches lower case", () => {
    const base = knowledgeBaseFrom(concepts("sosy | PAIN\nsosy | HEADACHE\nneop | ALL"));
    expect(linker({}, base)("all had pain and headache")).toEqual(["PAIN", "HEADACHE"]);
  });

  test("any term is found as it is written", () => {
    const word = fc.stringMatching(/^[A-Za-z][a-zA-Z0-9éβ]{0,6}[qxz]$/);
    const term = fc.tuple(
      word,
      fc.array(fc.tuple(fc.constantFrom(" ", "-", "/", " - ", "+", "'s "), word), { maxLength: 3 }),
    );
    fc.assert(
      fc.property(term, ([first, rest]) => {
        const text = first + rest.flat().join("");
        const found = new Mapper(knowledgeBaseFrom([{ id: "X", terms: [text] }])).match(tokenize(`with ${text}.`));
        expect(found).toMatchObject([{ start: 5, end: 5 + text.length }]);
      }),
    );
  });

  test("on any text, matches are in order and their priors are probabilities", () => {
    const pieces = [
      ...CONCEPTS.flatMap(({ terms }) => terms.join(" ").split(" ")),
      ..."and or of the a ( ) , . - 's / HF \n 😀".split(" "),
    ];
    const text = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(" ", " ", "")), {
      maxLength: 30,
      size: "max",
    });
    fc.assert(
      fc.property(text, (parts) => {
        const tokens = tokenize(parts.flat().join(""));
        let end = 0;
        for (const found of mapper.match(tokens)) {
          expect(found.start).toBeGreaterThanOrEqual(end);
          expect([tokens.start[found.firstToken], tokens.end[found.endToken - 1]]).toEqual([found.start, found.end]);
          expect(found.candidates.priors.reduce((a, b) => a + b)).toBeLessThanOrEqual(1 + 1e-9);
          end = (found.pieces?.[0] ?? found).end;
        }
      }),
    );
  });
});

describe("variants", () => {
  test.each([
    ["cancer of the lung", ["cancer of the lung=Lung Neoplasms"]],
    ["pulmonary tumours", ["pulmonary tumours=Lung Neoplasms"]],
    ["cell tumor", []],
    ["pain in the chest wall", ["Pain"]],
    ["hypertensive rats", ["hypertensive=Hypertension"]],
    ["renal function", ["renal=Kidney"]],
    ["clinical signs", []],
    ["renal damage, nephrotoxicity", ["renal damage=Kidney Diseases", "nephrotoxicity=Kidney Diseases"]],
    ["type II diabetes mellitus", ["type II diabetes mellitus=Diabetes Mellitus, Type 2"]],
    ["factor 8, and 8 factors", ["factor 8=Factor VIII"]],
    ["She has Crohn's. Dr. Crohn wrote.", ["Crohn's=Crohn Disease"]],
    ["breast and ovarian cancer", ["breast…cancer=Breast Neoplasms", "ovarian cancer=Ovarian Neoplasms"]],
    [
      "lung, breast, or ovarian tumors",
      ["lung…tumors=Lung Neoplasms", "breast…tumors=Breast Neoplasms", "ovarian tumors=Ovarian Neoplasms"],
    ],
    ["head and neck tumours", ["head and neck tumours=Head and Neck Neoplasms"]],
    ["infection and heart disease", ["Infection", "heart disease=Heart Diseases"]],
  ])("%j", (text, expected) => expect(links(text)).toEqual(expected));

  test("the head of an inverted term is a candidate, and the likelier one for a count noun", () => {
    const [plain] = match("stored in the cold");
    expect(ids(plain.candidates)).toEqual(["Cold Temperature", "Common Cold"]);
    expect(plain.candidates.derived).toEqual([false, true]);
    expect(links("She caught a bad cold. Colds spread. It was a cold day.")).toEqual([
      "cold=Common Cold",
      "Colds=Common Cold",
      "cold=Cold Temperature",
    ]);
  });

  test('an adjective that is also a drug\'s name is the disorder after a verb such as "is"', () => {
    const base = knowledgeBaseFrom(concepts("phsu | Drug | Hypoglycemic\ndsyn | Hypoglycemia"));
    expect(
      linker(
        {},
        base,
      )(
        "She was not severely hypoglycemic. It is a hypoglycemic. They are hypoglycemic pills, or are hypoglycemic-based.",
      ),
    ).toEqual(["hypoglycemic=Hypoglycemia", "hypoglycemic=Drug", "hypoglycemic=Drug", "hypoglycemic=Drug"]);
  });

  test("matchListed finds only listed terms, whatever the filter", () => {
    const text = "hypertensive, with pnuemonia, a cold and heart failure (HF)";
    const found = new Mapper(kb, { semanticGroups: ["CHEM"] }).matchListed(tokenize(text));
    expect(found.map(({ candidates }) => ids(candidates))).toEqual([["Cold Temperature"], ["Heart Failure"]]);
  });
});

describe("in a broad vocabulary", () => {
  const terms = [
    ...concepts(
      "inpo | Sprains and Strains | Strain\nocac | Economics | Production\ndsyn | Disease\ninpo | Fractures, Bone",
    ),
    { id: "Hip Fractures", terms: ["Hip Fractures"], semanticTypes: ["inpo"], parents: ["Fractures, Bone"] },
  ];
  const priors = (base, text) => new Mapper(base).match(tokenize(text)).map(({ candidates }) => candidates.priors[0]);
  const vocabulary = objectSource([...terms, ...FILLER], "BROAD");
  const table = textSource(inputFromText("id,term\nEconomics,output\n", "own.csv"));
  let broad: KnowledgeBase;
  beforeAll(async () => {
    broad = await loadKnowledgeBase([vocabulary, table]);
  });

  test("a word from the user's own table is meant", () => expect(priors(broad, "output")).toEqual([1]));

  test("everyday words are unlikely, though a small vocabulary means them", () => {
    const text = "strain, production, disease";
    expect(priors(broad, text).map((prior) => prior < 0.5)).toEqual([true, true, true]);
    expect(priors(knowledgeBaseFrom(terms), text)).toEqual([1, 1, 1]);
  });

  test("a vague word is unlikely a concept that is abstract in any of its types", () => {
    const base = knowledgeBaseFrom([
      { id: "Measures", terms: ["Weights"], semanticTypes: ["lbpr", "qnco"] },
      ...FILLER,
    ]);
    expect(priors(base, "Her weight is 70 kg")).toEqual([0.15]);
  });

  test("a word stands for the disorder at the top of its family", () => {
    expect(linker({}, broad)("an old fracture")).toEqual(["fracture=Fractures, Bone"]);
  });
});

describe("wrong links", () => {
  test.each([
    ["Smoking can lead to asthma", ["Asthma"]],
    ["This leads to fever", ["Fever"]],
    ["ST elevation in lead II", []],
    ["exposure to lead in paint", ["Lead"]],
    ["On the other hand, the hand hurt", ["Hand"]],
    ["We hand them a form", []],
    ["a cough that persists", ["Cough"]],
  ])("%j", (text, expected) => expect(links(text)).toEqual(expected));
});

describe("misspellings", () => {
  test("slips are corrected and marked", () => {
    expect(links("pnuemonia, inflamation, atrial fibrilation")).toEqual([
      "pnuemonia=Pneumonia",
      "inflamation=Inflammation",
      "atrial fibrilation=Atrial Fibrillation",
    ]);
    expect(match("pnuemonia and pneumonia").map(({ approximate }) => approximate)).toEqual([true, undefined]);
  });

  test("the option widens or stops it", () => {
    expect(links("hypertention")).toEqual([]);
    expect(linker({ approximate: true })("hypertention")).toEqual(["hypertention=Hypertension"]);
    expect(linker({ approximate: false })("pnuemonia")).toEqual([]);
  });

  test.each([undefined, true])("one real word never becomes another (approximate: %s)", (approximate) => {
    expect(linker({ approximate })("Started on insulin. Sulfite, hypotension, a myocardial infraction.")).toEqual([]);
  });
});

describe("abbreviations", () => {
  test("a short form is linked like its long form", () => {
    const found = match("We studied heart failure (HF) complicating atrial fibrillation (AF).");
    expect(found.map(({ candidates }) => ids(candidates)[0])).toEqual([
      "Heart Failure",
      "Heart Failure",
      "Atrial Fibrillation",
      "Atrial Fibrillation",
    ]);
    expect(found[1].definedBy).toBe(found[0]);
    expect(found[3].definedBy).toBe(found[2]);
  });

  test.each([
    [
      "DVT (deep vein thrombosis) is common. DVTs can recur.",
      ["DVT=Venous Thrombosis", "deep vein thrombosis=Venous Thrombosis", "DVTs=Venous Thrombosis"],
    ],
    ["The anterior longitudinal ligament (ALL) tore. The ALL healed.", []],
    [
      "Hepatitis B virus (HBV) spreads. HBV infection kills.",
      ["Hepatitis B virus", "HBV=Hepatitis B virus", "HBV infection=Hepatitis B"],
    ],
    ["hepatitis B virus (HBV) infection", ["hepatitis B virus…infection=Hepatitis B"]],
  ])("%j", (text, expected) => expect(links(text)).toEqual(expected));

  test("the user's own come after the document's and before the vocabulary's", () => {
    const abbreviations = new Map([
      ["htn", "hypertension"],
      ["CA", "Calcium"],
      ["OH", "occupational health"],
      ["HF", "hay fever"],
    ]);
    expect(linker({ abbreviations })("HTN, CA, OH, heart failure (HF)")).toEqual([
      "HTN=Hypertension",
      "CA=Calcium",
      "Heart Failure",
      "HF=Heart Failure",
    ]);
  });

  describe.each([
    ["the text", "Hypertension (HTN), heart (HT). ", undefined],
    ["the user", "", new Map(Object.entries({ htn: "hypertension", HT: "heart" }))],
    ["the user by id", "", new Map(Object.entries({ HTN: "Hypertension", HT: "Heart" }))],
  ])("a short form from %s is part of longer terms", (_, opening, abbreviations) => {
    test.each([
      ["Has pulmonary HTN", ["pulmonary HTN=Hypertension, Pulmonary"]],
      ["Has HTN of the lung", ["HTN of the lung=Hypertension, Pulmonary"]],
      ["Has HTN, pulmonary", ["HTN, pulmonary=Hypertension, Pulmonary"]],
      ["Has HT failure", ["HT failure=Heart Failure"]],
      ["Has failure of the HT", ["failure of the HT=Heart Failure"]],
      ["Has HTN, pulmonary edema", ["HTN=Hypertension", "Pulmonary Edema"]],
      ["Has pulmonary\tHTN", ["HTN=Hypertension"]],
    ])("%j", (text, expected) => {
      expect(linker({ abbreviations })(opening + text).slice(opening ? 4 : 0)).toEqual(expected);
    });

    test("and of a given span", () => {
      const text = `${opening}pulmonary HTN`;
      const span = { start: opening.length, end: text.length };
      expect(ids(new Mapper(kb, { abbreviations }).candidatesFor(tokenize(text), span))).toEqual([
        "Hypertension, Pulmonary",
      ]);
    });
  });

  test("an unknown concept id in the user's list is an error", () => {
    expect(() => new Mapper(kb, { abbreviations: new Map([["X", "C0000001"]]) })).toThrow(/C0000001/);
  });
});

describe("filters", () => {
  test("a filtered-out match hides its fragments", () => {
    expect(linker({ semanticGroups: ["anatomy"] })("heart failure and a kidney")).toEqual(["Kidney"]);
    expect(linker({ semanticTypes: ["sosy", "T047"] })("fever, asthma, serotonin")).toEqual(["Fever", "Asthma"]);
  });

  test("by source", () => {
    const base = knowledgeBaseFrom([
      { id: "Fever", terms: ["Fever"], source: "MSH" },
      { id: "Cough", terms: ["Cough"], source: "HPO" },
    ]);
    expect(linker({ sources: ["hpo"] }, base)("fever and cough")).toEqual(["Cough"]);
    expect(() => new Mapper(base, { sources: ["ICD"] })).toThrow(/"ICD" is unknown.*MSH/);
  });

  test("an unknown name is an error that lists the choices", () => {
    expect(() => new Mapper(kb, { semanticTypes: ["disease"] })).toThrow(/T047 \(dsyn\)/);
    expect(() => new Mapper(kb, { semanticGroups: ["DRUG"] })).toThrow(/CHEM/);
  });
});

describe("candidatesFor", () => {
  test.each([
    ["can [lead] to", ["Lead"]],
    ["has [aids]", ["AIDS"]],
    ["[severe crushing chest pain]", ["Chest Pain"]],
    ["[fever of the kidney]", ["Fever"]],
    ["[chest wall pain]", ["Chest Pain"]],
    ["[breast and ovarian cancer]", ["Ovarian Neoplasms"]],
    ["[kidney, hand or heart failure]", ["Heart Failure"]],
    ["[kidney but not heart failure]", ["Heart Failure"]],
    ["[hand as well as foot pain at night]", ["Pain"]],
    ["[heart or kidney transplantation]", undefined],
    ["[mass in the kidney]", undefined],
    ["[tightness of left hand]", undefined],
    ["[bouts of severe chest pain]", ["Chest Pain"]],
    ["[kidney (left) mass]", undefined],
    ["[asthma attacks twice daily]", ["Asthma"]],
    ["[chest or back pain]", ["Back Pain"]],
    ["[pain radiating to the hand]", ["Pain"]],
    ["[fever caused by sulfate]", ["Fever"]],
    ["[asthma, severe]", ["Asthma"]],
    ["[asthma (severe)]", ["Asthma"]],
    ["[asthma type 2]", ["Asthma"]],
    ["heart failure (HF), then [acute HF]", ["Heart Failure"]],
    ["anterior longitudinal ligament (ALL), the [ALL]", undefined],
    ["[nothing here]", undefined],
    ["fever[]", undefined],
  ])("%s", (marked, expected) => {
    const span = { start: marked.indexOf("["), end: marked.indexOf("]") - 1 };
    expect(ids(mapper.candidatesFor(tokenize(marked.replace(/[[\]]/g, "")), span))).toEqual(expected);
  });
});
