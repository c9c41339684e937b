import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../starter/", import.meta.url);
const list = (cell) => (cell ? cell.split("|") : []);

/** The lines of each starter table, split into cells, without the importer under test elsewhere. */
export const tables = readdirSync(folder)
  .filter((name) => name.endsWith(".tsv"))
  .map((name) => readFileSync(new URL(name, folder), "utf8").trimEnd().split(/\r?\n/))
  .map((lines) => lines.map((line) => line.split("\t")));

export const concepts = tables
  .flatMap((rows) => rows.slice(1))
  .map(([id, term, synonyms, codes, parents, types, definition]) => ({
    id,
    term,
    names: [term, ...list(synonyms)],
    codes: list(codes),
    parents: list(parents),
    types: list(types),
    definition,
  }));
