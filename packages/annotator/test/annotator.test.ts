import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Adapter, Annotator, formatModel, MAX_DOCUMENT_LENGTH, parseModel, trainOnInstances } from "../src/index.js";

const kb = await starterKnowledgeBase();
const annotator = await Annotator.open({ kb });
const found = (text, using = annotator) =>
  using.annotate(text).mentions.map(({ start, end, name }) => `${name} ${start}-${end}`);
const names = (text, using = annotator) => using.annotate(text).mentions.map(({ name }) => name);

describe("annotating", () => {
  test("gives every field of a mention, and passes other fields through", () => {
    const { ward, mentions } = annotator.annotate({ id: "n1", text: "No fever, only a cold.", ward: 7 });
    expect(ward).toBe(7);
    expect(mentions[0]).toEqual({
      ...{ start: 3, end: 8, text: "fever", concept: "C0015967", name: "Fever", codes: ["MSH:D005334"] },
      ...{ semanticTypes: ["T184"], confidence: 1, negated: true, alternatives: [] },
    });
    expect(mentions[1]).toMatchObject({ name: "Common Cold", negated: false, alternatives: [{ concept: "C0009264" }] });
  });

  test.each([
    ["She caught a cold and has a sore throat.", "Common Cold"],
    ["The samples were stored in the cold at 4 degrees.", "Cold Temperature"],
    ["Exposure to cold causes shivering.", "Cold Temperature"],
    ["He has a bad cold.", "Common Cold"],
    ["A smoker with emphysema and COLD.", "Pulmonary Disease, Chronic Obstructive"],
  ])("reads %s", (text, name) => {
    expect(annotator.annotate(text).mentions.find((mention) => /cold/i.test(mention.text)).name).toBe(name);
  });

  test.each([
    ["", []],
    [" \n\t", []],
    ["and then so", []],
    ["serotonin", ["Serotonin 0-9"]],
    ["chronic low back pain", ["Low Back Pain 8-21"]],
    ["Rest aids recovery in all adults with AIDS.", ["Adult 26-32", "Acquired Immunodeficiency Syndrome 38-42"]],
    ["Fever began.  \r\nCough followed.   Asthma is known.", ["Fever 0-5", "Cough 16-21", "Asthma 34-40"]],
  ])("finds in %j what is there", (text, expected) => expect(found(text)).toEqual(expected));

  test.each([
    ["She has a cold with a runny nose and sneezing. It is stored in the cold.", ["Common Cold", "Cold Temperature"]],
    ["He had a cold. It was cold outside.", ["Common Cold", "Cold Temperature"]],
    ["Purulent discharge from the wound. Plan discharge home.", ["Body Fluid Discharge", "Patient Discharge"]],
  ])("one text may use a word in two senses: %s", (text, expected) => {
    const uses = annotator.annotate(text).mentions.filter((mention) => /^(?:cold|discharge)$/.test(mention.text));
    expect(uses.map(({ name }) => name)).toEqual(expected);
  });

  test("abbreviations are linked like their long forms, in both orders", () => {
    const text = "We studied heart failure (HF) complicating atrial fibrillation (AF).";
    expect(annotator.annotate(text).abbreviations).toHaveLength(2);
    expect(names(text)).toEqual(["Heart Failure", "Heart Failure", "Atrial Fibrillation", "Atrial Fibrillation"]);
    expect(names("DVT (deep vein thrombosis) is common. DVT can recur.")).toEqual(Array(3).fill("Venous Thrombosis"));
  });

  test("a long document keeps its offsets, and a longer one is refused", () => {
    const text = Array(30_000).fill("Cough persists.\n\nPneumonia is likely.").join(" ");
    const { mentions } = annotator.annotate(text);
    expect(mentions).toHaveLength(60_000);
    expect(text.slice(mentions.at(-1).start)).toBe("Pneumonia is likely.");
    expect(() => annotator.annotate(" ".repeat(MAX_DOCUMENT_LENGTH + 1))).toThrow(/limit/);
  });

  test("sections and context are marked", () => {
    const { mentions } = annotator.annotate("Family history: asthma.\nAssessment: possible pneumonia.");
    expect(mentions).toMatchObject([{ otherPerson: true, section: "Family history" }, { uncertain: true }]);
  });

  test("mentions quote the text, confidences are shares, and no answer depends on an earlier text", () => {
    const word = fc.constantFrom(..."cold MS ( ) . no fever discharge culture 😀 PE of RA\n".split(" "));
    fc.assert(
      fc.property(fc.array(word), fc.array(word), (words, others) => {
        const text = words.join(" ");
        const { mentions } = annotator.annotate(text);
        for (const mention of mentions) {
          expect(text.slice(mention.start, mention.end)).toBe(mention.text);
          const total = mention.alternatives.reduce((sum, other) => sum + other.confidence, mention.confidence);
          expect(total).toBeLessThanOrEqual(1 + 1e-9);
        }
        annotator.annotate(others.join(" "));
        expect(annotator.annotate(text).mentions).toEqual(mentions);
      }),
    );
  });

  test("filters and the least confidence narrow the mentions", async () => {
    const text = "Aspirin for the fever. It was cold.";
    expect(names(text, await Annotator.open({ kb, semanticGroups: ["CHEM"] }))).toEqual(["Aspirin"]);
    expect(names(text, await Annotator.open({ kb, minConfidence: 0.99 }))).toEqual(["Aspirin", "Fever"]);
  });

  test("a filter does not force a word into the sense that passes it", async () => {
    const disorders = await Annotator.open({ kb, semanticGroups: ["DISO"] });
    expect(names("Exposure to cold water, ice and winter weather.", disorders)).toEqual([]);
    expect(disorders.annotate("She caught a cold.").mentions).toMatchObject([
      { name: "Common Cold", alternatives: [] },
    ]);
  });

  test("links a user's spans, and keeps one that fits nothing", () => {
    const mentions = [
      { start: 3, end: 9, label: "X" },
      { start: 13, end: 18 },
    ];
    expect(annotator.link({ id: "1", text: "No fevers or zorps. Asthma.", mentions }).mentions).toEqual([
      expect.objectContaining({ name: "Fever", label: "X", negated: true }),
      { start: 13, end: 18, text: "zorps", negated: true },
    ]);
  });

  test("chooses among another mapper's candidates, and invents no positions", () => {
    const cold = { text: "cold", concept: "C0009264", alternatives: [{ concept: "C0009443", confidence: 0.5 }] };
    const mentions = [cold, { text: "sneezing and cough", concept: "C9", name: "Unknown Here" }];
    const result = annotator.annotate({ id: "1", undecided: true, mentions });
    expect(result.mentions.map(({ name, start }) => [name, start])).toEqual([
      ["Common Cold", undefined],
      ["Unknown Here", undefined],
    ]);
    expect(result).not.toHaveProperty("text");
  });
});

describe("models", () => {
  const use = (text, sense) => {
    const start = text.indexOf("line");
    return { id: "1", term: "line", text, start, end: start + 4, senses: [], sense };
  };
  const LABELLED = ["The line was flushed with saline", "Heparin ran through the line", "A line was flushed"]
    .map((text) => use(text, "catheter"))
    .concat(["He waited in line for tickets", "The line for tickets was long"].map((text) => use(text, "None")));

  test("a trained term is found though the vocabulary lacks it, and None drops it", async () => {
    const trained = await Annotator.open({ kb, model: parseModel(formatModel(await trainOnInstances(kb, LABELLED))) });
    expect(names("Both lines were flushed with saline. No fever.", trained)).toEqual(["catheter", "Fever"]);
    expect(names("We waited in line for tickets.", trained)).toEqual([]);
    expect(trained.disambiguate(use("The line was flushed")).sense).toBe("catheter");
    expect(annotator.disambiguate(use("The line was flushed"))).toBeUndefined();
  });

  test("a model says when the knowledge base lacks its concepts", async () => {
    const model = await trainOnInstances(kb, [use("a line", "C0015967")]);
    const other = await Annotator.open({ kb: knowledgeBaseFrom([{ id: "a", terms: ["Anemia"] }]), model });
    expect(other.warnings).toEqual([expect.stringMatching(/lacks 1 of its 1 concepts, such as C0015967/)]);
  });

  test("a cut, changed, foreign or newer file is refused with its cause", async () => {
    const content = formatModel(await trainOnInstances(kb, LABELLED));
    expect(() => parseModel(content.slice(0, -50))).toThrow(/cut short or damaged/);
    expect(() => parseModel(content.replace("catheter", "cathetar"))).toThrow(/cut short or damaged/);
    expect(() => parseModel('{"id":"1"}')).toThrow(/not a cuikit model/);
    expect(() => parseModel(content.replace('"version":1', '"version":99'))).toThrow(/newer cuikit/);
  });

  test("adapting to documents changes the answer on new text", async () => {
    const adapter = new Adapter(annotator);
    for (let i = 0; i < 20; i++) {
      adapter.addDocument({ id: "a", text: `Purulent discharge drains from the wound in the zorp ${i}.` });
      adapter.addDocument({ id: "b", text: `The hospital plans her discharge, to go home with the quux ${i}.` });
    }
    const adapted = await Annotator.open({ kb, model: await adapter.model() });
    expect([...names("Zorp discharge.", adapted), ...names("Quux discharge.", adapted)]).toEqual([
      "Body Fluid Discharge",
      "Patient Discharge",
    ]);
  });
});

describe("callers without types", () => {
  const use = { id: "1", term: "cold", text: "She caught a cold.", start: 13, end: 17 };

  test("cannot change later answers through a mention's lists", () => {
    const [{ codes, semanticTypes }] = annotator.annotate("fever").mentions;
    expect(() => codes.push("X")).toThrow(TypeError);
    expect(() => semanticTypes.pop()).toThrow(TypeError);
  });

  test("may leave out an instance's senses", () => {
    expect(annotator.disambiguate(use).sense).toBe("C0009443");
    expect(annotator.disambiguate({ ...use, term: "She", start: 0, end: 3 })).toBeUndefined();
  });

  test.each([
    ["a path for the options", () => Annotator.open("mesh.db"), /not an object/],
    ["a string for a list", () => Annotator.open({ kb, semanticGroups: "DISO" }), /not a list/],
    ["no document", () => annotator.annotate(undefined), /no text/],
    ["a target past the text", () => annotator.disambiguate({ ...use, end: 99 }), /not a range/],
    ["a span past the text", () => annotator.link({ ...use, mentions: [{ start: 3, end: 99 }] }), /not a range/],
  ])("are told of %s", (_, call, message) => expect((async () => call())()).rejects.toThrow(message));
});
