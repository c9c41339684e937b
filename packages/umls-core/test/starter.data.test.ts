import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { concepts } from "./starter-rows.js";

function readRows(path, separator) {
  const text = readFileSync(join(process.env.CUIKIT_DATA, "mesh-rrf", path), "utf8");
  return text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(separator));
}

function runsOfEight(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(7).map((_, start) => words.slice(start, start + 8).join(" "));
}

describe("the starter vocabulary beside MeSH", () => {
  it("pairs each code with the CUI that the UMLS gives it", () => {
    const sourced = readRows("descriptor-cuis.tsv", "\t").filter(([, , origin]) => origin.startsWith("umls"));
    const cuis = new Map(sourced.map(([descriptor, cui]) => [`MSH:${descriptor}`, cui]));
    const coded = concepts.filter(({ codes }) => codes.length > 0);
    expect(coded.length).toBeGreaterThanOrEqual(400);
    expect(coded.filter(({ id, codes }) => codes.some((code) => cuis.get(code) !== id))).toEqual([]);
  });

  it("has the semantic types of MeSH", () => {
    const types = new Map();
    for (const [cui, type] of readRows("META/MRSTY.RRF", "|")) types.set(cui, [...(types.get(cui) ?? []), type]);
    for (const concept of concepts.filter(({ id }) => types.has(id))) {
      expect(concept.types.toSorted(), concept.term).toEqual(types.get(concept.id).toSorted());
    }
  });

  it("shares no run of eight words with a scope note", () => {
    const ours = new Set(concepts.flatMap(({ definition }) => runsOfEight(definition)));
    const notes = readRows("META/MRDEF.RRF", "|").map((fields) => fields[5]);
    expect(notes.length).toBeGreaterThan(20_000);
    expect(notes.flatMap((note) => runsOfEight(note).filter((run) => ours.has(run)))).toEqual([]);
  });
});
