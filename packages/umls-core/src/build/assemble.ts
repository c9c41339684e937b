import { CuikitError } from "@cuikit/text";
import type { VocabularySource } from "../records.js";
import { MAX_CONCEPTS } from "../store/lookup.js";
import { MemoryStore } from "../store/memory-store.js";
import { type FactList, Facts, NONE } from "./facts.js";
import { compileLinks } from "./links.js";
import { numberConcepts } from "./merge.js";

/** Reads every source. `afterBatch` is awaited after each batch of records. */
export async function collect(sources: readonly VocabularySource[], afterBatch?: () => unknown): Promise<Facts> {
  const facts = new Facts();
  for (const source of sources) {
    facts.inputs.push(source.name);
    const termsBefore = facts.terms.length;
    for await (const batch of source.records()) {
      facts.add(batch);
      await afterBatch?.();
    }
    if (facts.terms.length === termsBefore) {
      const fix = "Check the file, and any filter by source, language or semantic type.";
      throw new CuikitError("EMPTY_VOCABULARY", "No concept was found.", { file: source.name, fix });
    }
  }
  return facts;
}

/** A note on the ids that a table uses but nothing defines. In a cut of a large vocabulary they are to be expected. */
function undefinedIds(facts: Facts, conceptOf: Int32Array): string[] {
  const isTable = facts.labels.list.map((_, label) => facts.roleOf(label) === "additions");
  if (!isTable.includes(true)) return [];
  const missing = new Set<number>();
  const check = (list: FactList, ends: "nodes" | "values", labels: "values" | "tags"): void => {
    for (let i = 0; i < list.length; i++) {
      const node = list[ends].data[i];
      if (isTable[list[labels].data[i]] && conceptOf[node] === NONE) missing.add(node);
    }
  };
  check(facts.relationsOf("PAR"), "values", "tags");
  check(facts.relationsOf("PAR"), "nodes", "tags");
  check(facts.semanticTypes, "nodes", "tags");
  check(facts.definitions, "nodes", "values");
  if (missing.size === 0) return [];
  const examples = [...missing].slice(0, 5).map((node) => facts.ids.at(node));
  const list = `${examples.join(", ")}${missing.size > 5 ? ` and ${missing.size - 5} more` : ""}`;
  return [`No source has a term for these ids, so they and the links to them are left out: ${list}.`];
}

/** Merges the facts into concepts. It yields between its steps, where a caller may pause. */
export function* assemble(facts: Facts): Generator<void, MemoryStore> {
  const numbering = yield* numberConcepts(facts);
  if (numbering.leaders.length > MAX_CONCEPTS) {
    throw new CuikitError("TOO_LARGE", `There are more than ${MAX_CONCEPTS} concepts.`, {
      fix: "Import fewer sources.",
    });
  }
  yield;
  const notes = undefinedIds(facts, numbering.conceptOf);
  const links = yield* compileLinks(facts, numbering.conceptOf, numbering.leaders.length);
  return new MemoryStore(facts, numbering, links, notes);
}
