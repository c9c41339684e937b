import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contextOf, findAbbreviations, NEGATED, tokenize } from "../src/index.js";
import { FLAGS, judge, judgeFixture, scoreFlag } from "./labelled-context.js";

test.each([
  "No {fever|N}, only a {cold}.",
  "Denies {fever|N}, {chills|N}, or {cough|N}.",
  "No increase in {pain}.",
  "{Embolism|U} cannot be ruled out.",
  "{Migraine without aura} and {nausea}.",
  "{Mother} had {breast cancer|O}.",
  "{T cells} and {anemia}; she doesn't have {asthma|N}.",
  "No {deep vein thrombosis|N} ({DVT|N}) or {edema|N}.",
  "Family history: {gout|O}. The patient's aunt had {lupus|O}.\n\nToday there is {cough}.",
  "PMH:\nacute {pancreatitis|H}\n{gout|H}\nPlan: {rest}",
  "No data from large randomised multicentre prospective trials address {stroke}.",
  // Advice, doubt and roundabout denials
  "Call if you have {fever|U} or {chills|U}.",
  "Return to the ED if you develop {chest pain|U}, {dyspnea|U} or {vomiting|U}.",
  "If you experience {nausea|U}, stop the {aspirin}.",
  "Return precautions given for {fever|U} and {vomiting|U}.",
  "If you have {fever|U}, take {aspirin} or {ibuprofen}.",
  "Return for {colonoscopy}.",
  "Doubt {meningitis|U}. Consider {sarcoidosis|U} or {lymphoma|U}.",
  "We consider {asthma} a burden.",
  "{Appendicitis|U} is less likely. Less likely {pneumonia|U}.",
  "Those with {asthma} were less likely to smoke.",
  "{Pneumonia|U} is on the differential.",
  "It helps with {asthma} in the differential diagnosis of {cough}.",
  "{Pneumonia|N} is not suspected. {Fever|N} has not recurred. The {rash|N} went away.",
  "Denies that he has had {fever|N}. He denies ever having had a {stroke|N}.",
  "He was not found to have {pneumonia|N}. There has not been any {bleeding|N}.",
  "I don't think she has {pneumonia|N}.",
  "Past medical history is remarkable for {asthma|H}. Surgical history includes {appendectomy|H}.",
  "He was not found to have any evidence of {pneumonia|N}, {effusion|N} or {edema|N}.",
  "It does not seem to have helped her {back pain}. I don't think he has taken his {insulin}.",
  "There has not been any relief of {headache}. It is not any better, {fever} and {chills} continue.",
  "He denies that he has missed {insulin} doses.",
  "The {headache} never went away. The man with {asthma} went away on holiday.",
  "{Tuberculosis} was not suspected at first.",
  "There is {eosinophilia} on the differential.",
  "Consider stopping {warfarin}.",
  "Call if you have questions about your {diabetes}.",
  "Denies {fever|N}, return of {pain|N}, or {dyspnea|N}.",
  "History of {asthma|H}, take-down of {colostomy|H} and {gout|H}.",
  "Family medical history includes {gout|O}.",
  "We recorded family medical history, {employment} and {smoking}.",
  // Lists that are announced
  "Denies the following - {fever|N}, {chills|N}",
  "ROS: Denies any of the following symptoms: {fever|N}, {chills|N}. Has {cough}.",
  "Denies the following:\n- {fever|N}\n- {chills|N}\nHas {cough}.",
  "Denies the following:\n{fever|N}, {chills|N}\n{Cough} at night.",
  "Denies:\n{Cough}: yes",
  "Denies:\n{fever|N}, {chills|N}",
  "The following were excluded:\n{Pneumonia|N}, {sepsis|N}",
  "Hx:\n{Fever} and {cough} for 3 days.",
  "Room No:\n{Pneumonia}, improving.",
  "No history of the following: {stroke|NH}, {asthma|NH}.",
  "The following were ruled out: {pneumonia|N}, {sepsis|N}.",
  "The following tests were negative: {HIV|N}, {syphilis|N}.",
  "No {fever|N} the following day - {cough} persists.",
  "Denies the following day - {cough} persists.",
  // Forms and tables
  "{Diabetes mellitus|N}: No   {Hypertension}: Yes   {Asthma|N}: No   {Stroke}: Yes",
  "{Fever|N}: No {Cough}: Yes {Chest pain|N}: No {Back pain}: Yes",
  "{fever|N}: no {chest pain}: yes",
  "{FEVER|N}: NO {COUGH}: YES",
  "{Fever|N}: denies\t{Cough}: present",
  "{Fever|N}: (-) {Cough}: (+)",
  "Skin: no {rash|N} {Edema}: present",
  "Allergy: {penicillin}   {Asthma|N}: No",
  "GEN: NO {DISTRESS|N} HEENT: NORMAL",
  "Impression: No {pneumonia|N}: follow up at 10:30.",
  "Results: no evidence of {Hodgkin Disease|N}: a surprise.",
  "{fever|N}\tno\n{cough}\tyes",
  "{Fever|N}\tNo\t{Cough}\tYes",
  "| {Gout} | Yes |\n| {Fever|N} | No |\n| {Cough} | Yes |",
  "He has {asthma}.  No  {fever|N}.",
  "He has {asthma} and  no {fever|N}.",
  "Impression: {pneumonia|U} vs. {embolism|U}.",
  "{Aspirin} vs. {placebo}.",
  "Likely {pneumonia|U} - {ceftriaxone}.",
  "Denies - {fever|N}, drug-induced {rash|N} or 2 - 3 {falls|N}.",
  "Denies: - {fever|N} - {chills|N}",
  "No intra - abdominal {abscess|N} or {ascites|N}.",
  "{CHEST}:  No  {pneumothorax|N} or {effusion|N}.",
  "The patient with {asthma}  denies  {fever|N}.",
  "There  is  no\n{pneumothorax|N}.",
  "ROS:\tno\t{fever|N}",
  "{Fever|N}    No\n{Cough}    Yes",
  "Assessment: no evidence of  {pneumonia|N}: continue care",
  // Signs and prefixes
  "{Fever|N}: (-) {cough}: (+)",
  "{HIV|N}: negative: {hepatitis C} positive.",
  "(-) {fever|N} (+) {cough} (-) {nausea|N}",
  "Non-{traumatic subarachnoid hemorrhage}.",
  "ROS: (-) {fever|N}, (-) {chills|N}, (+) {cough}",
  "{Fever|N} (-) {cough} (+)",
  "{Cough} (+) {fever|N} (-)",
  "{HBsAg} (positive) {HIV|N} negative",
  "We gave (-) {isoproterenol}.",
  "Neg: {fever|N}, {chills|N}  Pos: {cough}",
  "{HIV|N} negative: {pneumonia} treated.",
  "Non-{diabetic|N} {obese} men with non-{cardiac|N} {chest pain} and {non-Hodgkin lymphoma}.",
  "No known {drug allergies|N}, {hypertension} controlled with {lisinopril}.",
  "If {fever|U} develops, take {acetaminophen}.",
  // Brackets
  "{Pulmonary embolism|N} ({PE|N}) was ruled out.",
  "{Atrial fibrillation|N} ({AF|N}) and {heart failure|N} ({HF|N}) were excluded.",
  "{Breast cancer|O} ({BC|O}) in her mother.",
  "{Myocardial infarction|H} ({MI|H}) 20 years ago.",
  "{Pneumonia|N} [1] was ruled out.",
  "{Rash|N} (after {penicillin}) has resolved.",
  "1) {Pneumonia|N} (ruled out)",
  "{Breast cancer} ({HER2|N}) negative",
  "{Pulmonary embolism|N} ({PE|N}) ruled out.",
  // Whose finding it is, and when
  "Cares for an 85-year-old father with {dementia|O}.",
  "85 yo mother has {dementia|O}.",
  "A 50-year-old father presented with {chest pain}.",
  "She is a mother of 2 with {asthma}.",
  "This 70 yo grandmother has {pneumonia}.",
  "Her 70-year-old father has {gout|O}.",
  "She has a 70-year-old mother with {gout|O}.",
  "A 45-year-old brother had {colon cancer|O}.",
  "65 yo with hx of {asthma|H} c/o {chest pain}.",
  "h/o {gout|H} p/w {fever}",
  "Social Hx: {smoking} daily",
  "{Allergies|N}: NKDA. {Asthma}, NKDA.",
  "{History of stroke|H}, {strong family history of gout|O} and {fever}.",
  "{Mother-child relations} and {old age}.",
  // Where a history ends
  "FH: {stroke|O}. Maternal: {gout|O}. CXR: {pneumonia}",
  "PMH:\n{PE|H}: 2015\n{Asthma|H}\nDx: 2010\n{Gout|H}\nDx: {fever}",
  "Family History: {Diabetes|O} in mother.\n{Breast cancer|O}.",
  "Family History: noncontributory\nMaternal: {gout|O}\nPaternal: {stroke|O}",
  "Family History:\n\n{Diabetes|O}: mother\n\n{Stroke|O}: father",
  "Family History:\nM: {diabetes|O}\nF: {stroke|O}",
  "PMH: {Hypertension|H}.\n{Asthma|H}.\n{Gout|H}.",
  "Past Medical History:\nCardiac: {angina|H}\n\nNeuro: {stroke|H}",
  "FH: {stroke|O}. A/P: {pneumonia}",
  "FH:\n{stroke|O}\nA&P: {pneumonia}",
  "FH: {stroke|O}\nCXR: {pneumonia}",
  "PMH: {gout|H}\nI/O: {oliguria}",
  "PMH:\n{gout|H}\nO: {fever}\nA: {pneumonia}",
  "Family history: noncontributory.\n{Chest x-ray} shows {pneumonia}.",
  "Family history:\n{Diabetes|O}: yes\n{Stroke|O}: father\n\nAbdomen: {ascites}",
  "Family History:\n{Stroke|O}\n\nReason for Transfer to ICU:\n{Sepsis}.",
  "PMH: 1. {Asthma|H}.\n2. {Gout|H}.\n   Cardiac: {angina|H}",
  "PMH:\n{DVT|H}\n{PE|H}\nCardiac: {angina|H}\n{hepatitis A|H}: 1990",
])("%j", (line) => {
  const { found, expected } = judge(line);
  expect(found).toEqual(expected);
});

test.each([
  "{pneumonia|U} vs. {pulmonary embolism|U}",
  "{Dyspnea} due to {heart failure|U} versus early {pneumonia|U} versus {asthma|U}.",
  "{Opacity} in the left base, {atelectasis|U} vs {pneumonia|U}.",
  "1. {Dyspnea} - CHF vs {pneumonia|U} - will get a film.",
  "Assessment: she is ill with {pneumonia|U} vs. {embolism|U} today. Start {aspirin} vs. {heparin}.",
  "{Aspirin} vs. {placebo}.",
  "{Aspirin} versus {placebo} in {stroke}.",
  "{Surgery} versus {heparin} for {embolism}.",
  "Deaths were more common in {stroke} vs. {infarction}.",
  "{Stroke} versus {infarction} as an end point.",
  "{Stroke} (12% vs. 8%).",
  "Impression: Improved {effusion} versus prior.",
  "Assessment: {Pneumonia} VS stable.",
  "Assessment: {Pneumonia} VS WNL.",
  "{Asthma} vs. controls.",
  "Controls vs. {asthma}.",
  "Assessment: Discussed the risk of {stroke} versus {bleeding}.",
  "We compared deaths due to {stroke} versus {infarction}.",
  "Call your doctor for {fever|U} or {chills|U}. Call the office for refills of {aspirin}.",
])("%j, where the mentions have types", (line) => {
  const { text, spans, expected } = judge(line);
  const typed = spans.map((span) => {
    const isTreatment = /aspirin|heparin|placebo|surgery/i.test(text.slice(span.start, span.end));
    return { ...span, semanticTypes: [isTreatment ? "T121" : "T047"] };
  });
  expect([...contextOf(tokenize(text), typed)]).toEqual(expected);
});

test("a field of study is no past history", () => {
  const spans = [{ start: 0, end: 19, semanticTypes: ["T090"] }];
  expect([...contextOf(tokenize("History of medicine"), spans)]).toEqual([0]);
});

describe.each([
  ["context-development.txt", 0.93],
  ["context-held-out.txt", 0.75],
])("%s", (name, floor) => {
  test.each(Object.entries(FLAGS))("precision and recall of %s", (_, flag) => {
    const { precision, recall } = scoreFlag(judgeFixture(name), flag);
    expect(Math.min(precision, recall)).toBeGreaterThanOrEqual(floor);
  });
});

test("overlapping mentions are each flagged", () => {
  const spans = [3, 7, 12].map((start) => ({ start, end: 16 }));
  expect([...contextOf(tokenize("No low back pain."), spans)]).toEqual([NEGATED, NEGATED, NEGATED]);
});

test("a paragraph's flags do not depend on the paragraph before it", () => {
  const lines = judgeFixture("context-development.txt").filter(
    ({ text }) => !/[:\n]/.test(text) && /^[A-Z].*[a-z]\.$/.test(text),
  );
  fc.assert(
    fc.property(fc.constantFrom(...lines), fc.constantFrom(...lines), (a, b) => {
      expect(judge(`${a.line}\\n\\n${b.line}`).found).toEqual([...a.found, ...b.found]);
    }),
  );
});

test.each([
  "(",
  ")",
  ".)",
  "no ",
  "no a, ",
  "a (A) ",
  "history ",
  "denies:\n- ",
  "- no:\n",
  "mother ",
  "absent ",
  "a: ",
  "a) absent ",
  "a vs ",
  "no the following: ",
])("a long run of %j leaves the next sentence alone", (piece) => {
  const text = `${piece.repeat(30_000)}\n\nNo fever.`;
  const tokens = tokenize(text);
  expect(findAbbreviations(tokens)).toEqual([]);
  expect([...contextOf(tokens, [{ start: text.length - 6, end: text.length - 1 }])]).toEqual([NEGATED]);
});

test("any mix of marks and triggers leaves the next paragraph's negation alone", () => {
  const pieces = [
    ..."( ) [ : - | . , ? (-) (+) no non- if negative mother old {gout} \t \n".split(" "),
    "{back pain}",
    " ",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (some) => {
      expect(judge(`${some.join(" ")} word.\n\nNo {fever}.`).found.at(-1)).toBe(NEGATED);
    }),
    { numRuns: 2000 },
  );
});
