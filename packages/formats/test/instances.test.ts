import { expect, test } from "vitest";
import { decisionWriter, formatNamed, instanceFromRecord, instanceToRecord, readChoices } from "../src/index.js";
import { input, instances, target } from "./helpers.js";
import { SAMPLES } from "./samples.js";

const CHOICES =
  "M1|Cold <1>|npop, Natural Phenomenon\nM2|Cold <2> (Cold (Common))|dsyn, Disease;sosy, Sign, or Symptom";

test("NLM-WSD, with choices as NLM ships them", async () => {
  const choices = await readChoices(input(CHOICES));
  expect(await instances("nlm-wsd", SAMPLES["nlm-wsd"], { choices })).toEqual([
    {
      id: "cold.1.71.ab.1",
      term: "cold",
      text: "On cold. A cold day brought a cold.",
      start: 30,
      end: 34,
      senses: [
        { id: "M1", name: "Cold", semanticTypes: ["npop"] },
        { id: "M2", name: "Cold (Common)", semanticTypes: ["dsyn", "sosy"] },
        "None",
      ],
      sense: "M2",
    },
  ]);
});

test("labels become CUIs, and two senses never share an id", async () => {
  const read = async (text) => instances("nlm-wsd", SAMPLES["nlm-wsd"], { choices: await readChoices(input(text)) });
  expect((await read("M1|a|npop|C1\nM2|b|dsyn|C2"))[0].sense).toBe("C2");
  expect((await read("M1|a|npop|C1\nM2|b|dsyn|C1"))[0].sense).toBe("M2");
  await expect(read("M1|a|npop|C1")).rejects.toThrow(/^f:1: The label is not in the choices/);
});

test("an NLM-WSD citation that is cut before the term is completed from its sentence", async () => {
  const [instance] = await instances("nlm-wsd", SAMPLES["nlm-wsd"].replace(/(AB {2}- .*)ld\./, "$1"));
  expect(instance).toMatchObject({ text: "On cold. A cold day brought a cold.", start: 30 });
});

test("MSH WSD", async () => {
  expect(await instances("msh-wsd", SAMPLES.arff, {}, "set/Ada_pmids_tagged.arff")).toMatchObject([
    { term: "Ada", text: "p < 1 for ADA levels", start: 10, senses: ["C0000001", "C0000002"], sense: "C0000002" },
  ]);
});

test("Senseval-2, ill-formed as it is shipped", async () => {
  const [first, second] = await instances("senseval", SAMPLES.senseval);
  expect(first).toMatchObject({ id: "a", term: "line", text: "R&D “held” a line taut", sense: "cord" });
  expect([second.text, target(second), second.sense]).toEqual(['" the lines .', "lines", undefined]);
});

test("plain", async () => {
  expect(await instances("plain", SAMPLES.plain)).toEqual([
    { id: "a", term: "cold", text: "A bad cold came.", start: 6, end: 10, senses: ["C1", "C2"], sense: "C1" },
  ]);
});

test(".mm gives MetaMap's analysis, which survives JSONL", async () => {
  const [instance] = await instances("mm", SAMPLES.mm);
  expect(instance).toMatchObject({ text: 'A "head-cold" <1>.', start: 8, end: 12, senses: ["M1", "M2"], sense: "M2" });
  expect(instance.analysis.phrases).toEqual([{ start: 3, end: 12, head: { start: 8, end: 12 } }]);
  expect(instance.analysis.mentions).toMatchObject([
    { concept: "C2", confidence: 0.75, semanticTypes: ["dsyn", "sosy"], alternatives: [{ name: "Cold <1>" }] },
  ]);
  expect(instanceFromRecord(instanceToRecord(instance))).toEqual(instance);
});

test("CSV, where the term's one use needs no offsets", async () => {
  const text = "Term;Text;Senses;Label\ncold;No colds, but a Cold.;['C1', 'C2'];C2\ncold;cold, cold;C1|C2;\n";
  const errors = [];
  const found = await instances("csv", text, { onBad: (error) => errors.push(error.message) });
  expect(found).toMatchObject([{ start: 16, end: 20, senses: ["C1", "C2"], sense: "C2" }]);
  expect(errors).toEqual([expect.stringMatching(/^f:3: .*repeats/)]);
});

test.each(["7", "0", "1.0", "12345678901234567890", '"7"'])("the id %s comes back as it was given", async (id) => {
  const [instance] = await instances("jsonl", `{"id":${id},"term":"cold","text":"a cold","senses":["a"]}`);
  expect(instance.id).toBe(id.replaceAll('"', ""));
  expect(decisionWriter().write({ instance, decision: undefined })).toContain(`{"id":${id},`);
  expect(formatNamed("jsonl").instanceWriter().write(instance)).toContain(`{"id":${id},`);
});

test("choices may have no-break spaces, but not a spoilt CUI or no lines", async () => {
  expect(await readChoices(input(CHOICES.replaceAll(" ", "\u00a0")))).toEqual(await readChoices(input(CHOICES)));
  await expect(readChoices(input("M1|Cold|npop|C1 x"))).rejects.toMatchObject({ code: "BAD_RECORD", line: 1 });
  await expect(readChoices(input("\n"))).rejects.toMatchObject({ code: "BAD_FORMAT" });
});

test("offsets that fall beside the term are refused, and another form of the term is not", () => {
  const use = (start, end, term = "cold") => instanceFromRecord({ term, text: "🤒 A cold, cold feet.", start, end });
  expect(target(use(4, 8))).toBe("cold");
  expect(target(use(15, 19, "foot"))).toBe("feet");
  expect(() => use(5, 9)).toThrow(/do not point to the "term"/);
  expect(() => use(4, 7)).toThrow(/do not point to the "term"/);
  expect(() => use(3, 7)).toThrow(/do not point to the "term"/);
});

test.each([
  ["jsonl", '{"key":"k","note":"A cold.","term":"cold"}'],
  ["csv", "key,note,term\nk,A cold.,cold\n"],
])("the id and text of %s instances may have other names", async (format, content) => {
  const read = (idColumn) => instances(format, content, { idColumn, textColumns: ["note"] });
  expect(await read("key")).toMatchObject([{ id: "k", text: "A cold.", start: 2 }]);
  await expect(read("kee")).rejects.toThrow(/"kee"/);
});
