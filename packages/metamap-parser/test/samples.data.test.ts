import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openText } from "@cuikit/text/io";
import { describe, expect, it } from "vitest";
import { detectMetaMapFormat, metaMapDocument, parseMetaMap } from "../src/index.js";
import { conceptsOf, documentsOf } from "./read.js";

const pathOf = (file) => join(process.env.CUIKIT_DATA, "metamap", file);
const rows = readFileSync(pathOf("expected.tsv"), "utf8")
  .split("\n")
  .slice(1)
  .filter(Boolean)
  .map((line) => line.split("\t"));

describe.each(rows)("%s", (file, count, distinct, firstThree) => {
  it("is recognised", () => {
    const lite = file.endsWith(".json") ? "lite-json" : "mmi";
    const expected = file.startsWith("metamaplite") ? lite : file.split("/")[0];
    expect(detectMetaMapFormat(readFileSync(pathOf(file), "utf8"))).toBe(expected);
  });

  it("has the expected documents and concepts", async () => {
    const documents = await documentsOf(openText(pathOf(file)));
    const cuis = [...new Set(documents.flatMap(({ mentions }) => mentions.flatMap(conceptsOf)))].sort();
    expect([documents.length, cuis.length]).toEqual([Number(count), Number(distinct)]);
    expect(cuis.slice(0, 3).join()).toBe(firstThree);
  });

  it("gives the same documents from its full records", async () => {
    const records = await parseMetaMap(openText(pathOf(file)));
    expect(records.map(metaMapDocument)).toEqual(await documentsOf(openText(pathOf(file))));
  });

  it("keeps MetaMap's offsets, and places every phrase, head and abbreviation", async () => {
    for (const record of await parseMetaMap(openText(pathOf(file)))) {
      const document = metaMapDocument(record);
      const placed = document.mentions.filter(({ start }) => start !== undefined);
      expect(placed.length).toBe(/^human|no-positions/.test(file) ? 0 : document.mentions.length);
      if (record.kind !== "analysis") continue;
      const phrases = record.utterances.flatMap((utterance) => utterance.phrases);
      const stated = phrases.flatMap(({ mappings }) => mappings.flatMap(({ candidates }) => candidates));
      const starts = new Set(stated.flatMap(({ positions = [] }) => positions.map(({ start }) => start)));
      expect(placed.filter(({ start }) => !starts.has(start))).toEqual([]);
      expect(document.phrases.map(({ start, end }) => document.text.slice(start, end))).toEqual(
        phrases.map(({ text }) => text.trim()),
      );
      expect(
        phrases
          .filter(({ syntax }, i) => syntax?.some(({ type }) => type === "head") && !document.phrases[i].head)
          .map(({ text }) => text),
      ).toEqual([]);
      expect(document.abbreviations?.length).toBe(record.abbreviations?.length);
    }
  });
});
