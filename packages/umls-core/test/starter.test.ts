import { describe, expect, it } from "vitest";
import { concepts, tables } from "./starter-rows.js";

const byId = new Map(concepts.map((concept) => [concept.id, concept]));

const sensesByName = new Map();
for (const concept of concepts) {
  for (const name of new Set(concept.names.map((name) => name.toLowerCase()))) {
    sensesByName.set(name, [...(sensesByName.get(name) ?? []), concept]);
  }
}
const ambiguous = [...sensesByName.values()].filter((senses) => senses.length > 1);

function ancestors(id) {
  const found = new Set(byId.get(id).parents);
  for (const ancestor of found) for (const parent of byId.get(ancestor).parents) found.add(parent);
  return found;
}

describe("the starter tables", () => {
  it("have the same seven columns and no quotes", () => {
    for (const rows of tables) {
      expect(rows[0]).toEqual(["id", "term", "synonyms", "codes", "parents", "semantic_types", "definition"]);
      expect(rows.filter((cells) => cells.length !== 7)).toEqual([]);
      expect(rows.flat().filter((cell) => cell.includes('"') || cell !== cell.trim())).toEqual([]);
    }
  });

  it("give each concept its own CUI and code, a type and a definition", () => {
    expect(concepts.length).toBeGreaterThanOrEqual(400);
    expect(byId.size).toBe(concepts.length);
    const codes = concepts.flatMap((concept) => concept.codes);
    expect(new Set(codes).size).toBe(codes.length);
    expect(codes.filter((code) => !/^MSH:D\d{6}$/.test(code))).toEqual([]);
    for (const { id, term, types, definition } of concepts) {
      expect(id, term).toMatch(/^C\d{7}$/);
      expect(types.join("|"), term).toMatch(/^T\d{3}(\|T\d{3})*$/);
      expect(definition, term).toMatch(/\.$/);
    }
  });

  it("form one hierarchy with no cycle", () => {
    expect(concepts.flatMap(({ parents }) => parents).filter((id) => !byId.has(id))).toEqual([]);
    expect(concepts.filter(({ id }) => ancestors(id).has(id))).toEqual([]);
    expect(concepts.filter(({ parents }) => parents.length === 0)).toHaveLength(1);
  });

  it("hold at least 50 ambiguous strings, with a full definition of each sense", () => {
    expect(ambiguous.length).toBeGreaterThanOrEqual(50);
    expect(ambiguous.flat().filter(({ definition }) => definition.split(" ").length < 20)).toEqual([]);
  });

  it("know the three senses of cold", () => {
    const ids = sensesByName.get("cold").map(({ id }) => id);
    expect(ids.sort()).toEqual(["C0009264", "C0009443", "C0024117"]);
  });
});
