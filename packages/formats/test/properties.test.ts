import { CuikitError } from "@cuikit/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import { documentToJson, documentToRecord, formatNamed, readBrat, readChoices, writeAll } from "../src/index.js";
import { all, documents, input, instances, target, written } from "./helpers.js";
import { SAMPLES } from "./samples.js";

const word = fc.string({ unit: fc.constantFrom(..."aZé🤒<>&\"'|,;\\%"), minLength: 1, maxLength: 5 });
const concept = fc.constantFrom("C0000001", "D01", "HP:01");

/** Words with a mention on some, and perhaps a title. */
const document = fc
  .tuple(fc.array(fc.tuple(word, fc.option(concept)), { minLength: 1 }), fc.boolean())
  .map(([words, titled]) => {
    let start = 0;
    const mentions = words.flatMap(([text, concept]) => {
      start += text.length + 1;
      return concept ? { start: start - text.length - 1, end: start - 1, text, concept, label: "Kind" } : [];
    });
    const title = titled ? { start: 0, end: words[0][0].length } : undefined;
    return { id: "d1", text: words.map(([text]) => text).join(" "), mentions, title };
  });
const essence = ({ id, text, mentions }) => ({ id, text, mentions });

test.each(["jsonl", "json", "pubtator", "bioc", "bioc-json"])("documents survive %s", (format) =>
  fc.assert(
    fc.asyncProperty(fc.array(document, { maxLength: 3 }), async (given) => {
      expect((await documents(format, written(format, given))).map(essence)).toEqual(given.map(essence));
    }),
  ),
);

test("documents survive brat", () =>
  fc.assert(
    fc.asyncProperty(document, async (given) => {
      const found = await readBrat(input(given.text), input(written("brat", [given])), { id: given.id });
      expect(essence(found)).toEqual(essence(given));
    }),
  ));

test.each(["csv", "tsv"])("texts survive %s", (format) =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: fc.constantFrom(...'a",;\t\r\n ') })), async (texts) => {
      const given = texts.map((text, i) => ({ id: `n${i}`, text: `a${text}.\nend` }));
      expect((await documents(format, written(format, given))).map(({ id, text }) => ({ id, text }))).toEqual(given);
    }),
  ),
);

test.each(["jsonl", "json", "csv", "tsv", "plain", "senseval", "arff"])("instances survive %s", (name) => {
  const instance = fc.tuple(word, word, word, fc.option(concept, { nil: undefined })).map(([a, term, b, sense]) => {
    const [start, senses] = [a.length + 1, ["C0000001", "D01", "HP:01"]];
    return { id: a, term, text: `${a} ${term} ${b}`, start, end: start + term.length, senses, sense };
  });
  const property = fc.asyncProperty(fc.array(instance, { maxLength: 3 }), async (given) => {
    const writer = formatNamed(name).instanceWriter({ labels: given[0]?.senses });
    expect(await instances(name, writeAll(writer, given))).toEqual(given);
  });
  return fc.assert(property);
});

test("the fast JSON of a document is that of its record", () => {
  const text = fc.string({ unit: "binary", maxLength: 4 });
  const confidence = fc.double({ min: 0, max: 1, noNaN: true });
  const candidate = fc.record(
    { concept, confidence, name: text, score: fc.nat() },
    { requiredKeys: ["concept", "confidence"] },
  );
  const core = {
    ...{ start: fc.nat(3), end: fc.nat(9), text, concept, name: text, confidence, negated: fc.boolean() },
    ...{ codes: fc.constantFrom([], ["A"]), semanticTypes: fc.constantFrom([], ["T1"]) },
    alternatives: fc.array(candidate, { maxLength: 2 }),
  };
  const more = { section: text, pieces: fc.constant([{ start: 2, end: 5 }]) };
  const mention = fc.oneof(
    fc.record({ ...core, ...more }, { requiredKeys: Object.keys(core) }),
    fc.record(core, { requiredKeys: [] }),
  );
  fc.assert(
    fc.property(fc.record({ id: text, text, mentions: fc.array(mention) }), (given) => {
      expect(JSON.parse(documentToJson(given))).toEqual(JSON.parse(JSON.stringify(documentToRecord(given))));
    }),
  );
});

function mutations(sample: string) {
  const insertion = fc.constantFrom("", ...'\n\t"|<>&{}[],-9 ', "null", "99999999999");
  const edit = fc.tuple(fc.nat(sample.length), fc.constantFrom(0, 1, 3, 20, 1000), insertion);
  const apply = (text, [at, removed, added]) => text.slice(0, at) + added + text.slice(at + removed);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, sample));
}

function expectPlaced(error) {
  expect(error).toBeInstanceOf(CuikitError);
  expect(error.file).toBe("f");
}

test.each(Object.entries(SAMPLES))("damaged %s gives sound records or a placed error", (name, sample) => {
  const format = formatNamed(name);
  const property = fc.asyncProperty(mutations(sample), fc.boolean(), fc.nat(50), async (text, skip, size) => {
    const read = format.readDocuments ?? format.readInstances;
    const records = await all(read(input(text, "f", size + 5), { onBad: skip ? expectPlaced : undefined })).catch(
      (error) => expectPlaced(error) ?? [],
    );
    for (const record of records) {
      if (record.senses) expect(target(record)).not.toBe("");
      else expect(() => JSON.parse(documentToJson(record))).not.toThrow();
      for (const { end = 0 } of record.mentions ?? []) expect(end).toBeLessThanOrEqual(record.text?.length ?? end);
    }
  });
  return fc.assert(property, { numRuns: 300 });
});

test("damaged brat and choices files give a result or a placed error", () => {
  const annotations = "T1\tDisease 0 4;8 11\tKnee hip\nN1\tReference T1 MESH:D1\tKnee\nA1\tNegation T1\n";
  const property = fc.asyncProperty(
    mutations(annotations),
    mutations("M1|a (b)|npop, N|C1\nM2|c|dsyn"),
    async (a, b) => {
      await readBrat(input("Knee or hip"), input(a)).catch(expectPlaced);
      await readChoices(input(b)).catch(expectPlaced);
    },
  );
  return fc.assert(property);
});
