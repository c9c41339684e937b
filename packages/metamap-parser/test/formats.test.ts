import { CuikitError } from "@cuikit/text";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { detectMetaMapFormat, metaMapDocument, parseMetaMap, readMetaMapDocuments } from "../src/index.js";
import { BANNER, candidate, OUTPUTS, phrase, record, utterance } from "./fixtures.js";
import { conceptsOf, documentsOf, inPieces } from "./read.js";
import { WRITERS } from "./write.js";

const idsOf = (documents) => documents.map(({ id }) => id);

/** The ids that come before the error, and the error. */
async function failureOf(text, options) {
  const ids = [];
  try {
    for await (const batch of readMetaMapDocuments(inPieces(text, 1 << 16), options)) ids.push(...idsOf(batch));
  } catch (error) {
    return { ids, error };
  }
  return { ids };
}

describe.each(Object.entries(OUTPUTS))("%s", (format, output) => {
  it("gives one mention for a span, with its senses ranked", async () => {
    const documents = await documentsOf(output);
    expect(detectMetaMapFormat(output)).toBe(format);
    expect(idsOf(documents)).toEqual(["a.1", "b:2", "__proto__"]);
    const [cold] = documents[0].mentions;
    expect(cold).toMatchObject({ concept: "C0009443", name: "Common Cold", semanticTypes: ["T047"], negated: true });
    expect(cold.alternatives).toMatchObject([
      { concept: "C0009264", name: "Cold Temperature", semanticTypes: ["T070"] },
    ]);
    expect(cold.confidence + cold.alternatives[0].confidence).toBeCloseTo(1);
    expect("start" in cold).toBe(format !== "human");
    expect("text" in documents[0]).toBe(format !== "mmi" && format !== "lite-json");
  });

  it("reads the same in any pieces, with CRLF, a byte order mark, banners or a second run", async () => {
    const clean = await documentsOf(output);
    for (const size of [1, 7, 100]) expect(await documentsOf(inPieces(output, size))).toEqual(clean);
    expect(await documentsOf(`\ufeff${output.replaceAll("\n", "\r\n")}`)).toEqual(clean);
    if (format !== "lite-json")
      expect(await documentsOf(BANNER + output + BANNER + output)).toEqual([...clean, ...clean]);
  });

  it("names the line of a bad record after yielding those before it, or skips it", async () => {
    const at = output.indexOf("C0009443", output.indexOf("b:2"));
    const end = format === "human" ? output.indexOf("\n", at) : at + 8;
    const damaged = `${output.slice(0, at)}secret${output.slice(end)}`;
    const { ids, error } = await failureOf(damaged);
    expect(ids).toEqual(["a.1"]);
    expect(error).toMatchObject({ code: "BAD_RECORD", file: "out.txt", line: output.slice(0, at).split("\n").length });
    expect(error.message).not.toContain("secret");
    const errors = [];
    const kept = await documentsOf(damaged, { onBad: (bad) => errors.push(bad) });
    expect(idsOf(kept)).toEqual(format === "mmi" ? ["a.1", "b:2", "__proto__"] : ["a.1", "__proto__"]);
    expect(errors).toHaveLength(1);
  });

  it("reports a file that is cut short", async () => {
    const cut = output.slice(0, output.lastIndexOf("C0009443") + 12);
    const { ids, error } = await failureOf(cut);
    expect(ids).toEqual(["a.1", "b:2"]);
    expect(error).toBeInstanceOf(CuikitError);
    const errors = [];
    expect(idsOf(await documentsOf(cut, { onBad: (bad) => errors.push(bad) }))).toEqual(ids);
    expect(errors).toHaveLength(1);
  });

  it("refuses other text, and takes a run that found nothing", async () => {
    expect((await failureOf("No fever, only a cold.\n", { format })).error).toBeInstanceOf(CuikitError);
    expect(await documentsOf("", { format })).toEqual([]);
  });

  it("gives sound documents or a CuikitError after any mutation", async () => {
    const insertion = fc.constantFrom("", "\n", "9999999999", ..."'\"\\|,;:^/()[]{}<>&-. 0x");
    const edit = fc.tuple(fc.nat(output.length), fc.nat(30), insertion);
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      async (edits, skip) => {
        const text = edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + (cut % 3 ? 0 : cut)),
          output,
        );
        const documents = await documentsOf(text, { format, onBad: skip ? () => {} : undefined }).catch((error) => {
          expect(error).toBeInstanceOf(CuikitError);
          return [];
        });
        for (const document of documents) {
          for (const mention of document.mentions) {
            expect(new Set(conceptsOf(mention)).size).toBe(conceptsOf(mention).length);
            if (document.text && "start" in mention)
              expect(document.text.slice(mention.start, mention.end)).toBe(mention.text);
          }
        }
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });
});

describe("fielded output as documents", () => {
  const row = (cui, triggers, places) => `7|MMI|1.50|Name|C000000${cui}|[dsyn]|[${triggers}]|TX|${places}|C01.1\n`;

  it("is what its records give, also after any mutation", async () => {
    const output =
      row(1, '"a"-tx-1-"b"-noun-0', "4/1") +
      row(2, '"a"-tx-1-"c"-noun-1,"d"-tx-2-"e "f""-verb-0', "4:1;9:5") +
      row(3, '"a"-tx-1-"g"-noun-0,"a"-tx-2-"g"-noun-0', "");
    const edit = fc.tuple(fc.nat(output.length), fc.nat(2), fc.constantFrom("", ...'"|,;:^/[]-. 0x'));
    const outcome = (reading) => reading.catch(({ message }) => message);
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 2 }), async (edits) => {
        const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), output);
        const viaRecords = parseMetaMap(text, { format: "mmi" }).then((all) => all.map(metaMapDocument));
        expect(await outcome(documentsOf(text, { format: "mmi" }))).toEqual(await outcome(viaRecords));
      }),
      { numRuns: 500 },
    );
  });

  it("has one mention for each span, in text order with the longer first", async () => {
    const span = fc.tuple(fc.nat(5), fc.constantFrom(1, 2, 255, 300));
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(9), span), { minLength: 1, maxLength: 30 }), async (rows) => {
        const [{ mentions }] = await documentsOf(
          rows.map(([cui, at]) => row(cui, '"a"-tx-1-"b"-noun-0', at.join("/"))).join(""),
        );
        const expected = new Map();
        for (const [cui, at] of rows.toSorted(([, a], [, b]) => a[0] - b[0] || b[1] - a[1])) {
          expected.set(`${at}`, new Set([...(expected.get(`${at}`) ?? []), `C000000${cui}`]));
        }
        expect(mentions.map((it) => [`${it.start},${it.end - it.start}`, conceptsOf(it)])).toEqual(
          [...expected].map(([at, concepts]) => [at, [...concepts]]),
        );
      }),
    );
  });
});

describe("round trips", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aZ9_'\"\\,.|()[]<>&-é😀"), minLength: 1, maxLength: 6 });
  const words = fc.array(word, { minLength: 1, maxLength: 3 }).map((all) => all.join(" "));
  const small = fc.integer({ min: 1, max: 1000 });
  const few = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
  const candidates = fc
    .tuple(words, small, few(fc.tuple(small, small)))
    .map(([name, score, at]) => candidate("C0000001", name, "dsyn", score, ...at));
  const phrases = fc
    .tuple(words, small, few(few(candidates)))
    .map(([text, start, mappings]) => phrase(text, start, [`head/noun/${text}`], ...mappings));
  const records = fc
    .tuple(word, words, few(phrases))
    .map(([id, text, all]) => record([utterance(id, "tx", text, 0, all)]));

  it.each(Object.entries(WRITERS))("%s loses nothing", async (format, write) => {
    await fc.assert(
      fc.asyncProperty(few(records), async (all) => {
        expect(await parseMetaMap(write(all), { format })).toEqual(all);
      }),
    );
  });

  it("fielded output keeps separators within names and triggers", async () => {
    await fc.assert(
      fc.asyncProperty(words, words, few(few(fc.record({ start: small, length: small }))), async (name, text, at) => {
        const group = at.map((pieces) => `[${pieces.map(({ start, length }) => `${start}/${length}`)}]`);
        const shown = text.replaceAll('"', "'");
        const [{ concepts }] = await parseMetaMap(
          `7|MMI|1.50|${name}|C0000001|[dsyn]|["${name}"-tx-1-"${shown}"-noun-0]|TX|${group}|`,
        );
        expect(concepts).toMatchObject([
          { preferred: name, triggers: [{ matched: name, text: shown }], positions: [at] },
        ]);
      }),
    );
  });

  it("the human-readable form keeps names", async () => {
    await fc.assert(
      fc.asyncProperty(words, words, small, async (matched, name, score) => {
        const preferred = `${name.replace(/[()]/g, "")} (finding)`;
        const [{ utterances }] = await parseMetaMap(
          `Processing 1.tx.1: x\nPhrase: x\nMeta Mapping (1):\n ${score}   C0000001:${matched} (${preferred}) [Finding]`,
        );
        expect(utterances[0].phrases[0].mappings[0].candidates).toMatchObject([{ score, matched, preferred }]);
      }),
    );
  });
});

describe("detection", () => {
  it.each([
    "",
    "Processing of samples: 12 were lost.\nPhrase: none",
    "We ran MetaMap, whose <MMOs> element holds args('x').",
    "id|MMI|score\n1|2|3",
    "1|t|A title\n1|a|An abstract",
    '<?xml version="1.0"?>\n<PubmedArticleSet>',
    '[{"id":"1","text":"Fever"}]',
    `{"id":"1","text":${JSON.stringify(OUTPUTS.mmi)}}`,
    `<notes>\n${OUTPUTS.human}</notes>`,
  ])("does not claim %j", (text) => expect(detectMetaMapFormat(text)).toBeUndefined());

  it("finds JSON whose banner follows its opening bracket", async () => {
    const output = OUTPUTS.json.replace("[\n", `[Established connection to TAGGER Server on localhost.\n${BANNER}`);
    expect(await documentsOf(BANNER + output)).toEqual(await documentsOf(OUTPUTS.json));
  });
});

it("never expands an entity that a DTD declares", async () => {
  const output = OUTPUTS.xml.replace('SYSTEM "MMOtoXML_v5.dtd"', '[<!ENTITY e "x">]').replace("a.1", "&e;");
  expect((await failureOf(output, { format: "xml" })).error).toMatchObject({ code: "BAD_XML" });
});
