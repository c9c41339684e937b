import type { TextInput } from "@cuikit/text";
import type { VocabularyRecord } from "../records.js";
import { semanticTypeId } from "../semantic-types.js";
import { readRows } from "./rrf-rows.js";

export const NETWORK_FILES = ["SRDEF", "SRSTRE1", "SRSTRE2", "SRSTR", "SemGroups"] as const;
type Open = (file: (typeof NETWORK_FILES)[number]) => TextInput | undefined;
type Triple = readonly [from: string, relation: string, to: string];

/** The closure of SRSTR: `D` links pass down both ends' `isa` trees, `B` blocks them, and `DNI` links do not pass. */
function inherit(stated: readonly (readonly [...Triple, link: string])[]): Triple[] {
  const isa = stated.filter(([, relation, to]) => relation === "isa" && to !== "");
  function below(type: string): string[] {
    const all = new Set([type]);
    for (const each of all) for (const [child, , parent] of isa) if (parent === each) all.add(child);
    return [...all];
  }
  const spread = (kind: string): Triple[] =>
    stated
      .filter(([, relation, , link]) => link === kind && relation !== "isa")
      .flatMap(([from, relation, to]) => below(from).flatMap((a) => below(to).map((b): Triple => [a, relation, b])));
  const blocked = new Set(spread("B").map(String));
  return [
    ...isa.flatMap(([child, , parent]) => below(child).map((type): Triple => [type, "isa", parent])),
    ...spread("D").filter((triple) => !blocked.has(String(triple))),
    ...stated.filter(([, , , link]) => link === "DNI").map(([from, relation, to]): Triple => [from, relation, to]),
  ];
}

async function readTriples(open: Open, hasDefinitions: boolean): Promise<Triple[]> {
  const inherited = open("SRSTRE2") ?? (hasDefinitions ? open("SRSTRE1") : undefined);
  const input = inherited ?? open("SRSTR");
  if (!input) return [];
  const rows: [...Triple, string][] = [];
  const batches = readRows(input, inherited ? 3 : 4, (row) => rows.push([row.at(0), row.at(1), row.at(2), row.at(3)]));
  for await (const _ of batches);
  return inherited ? rows.map(([from, relation, to]) => [from, relation, to]) : inherit(rows);
}

/** The types, groups and links of the Semantic Network, from whichever of its files exist. */
export async function* readSemanticNetwork(open: Open): AsyncGenerator<VocabularyRecord[]> {
  const typeIds = new Map<string, string>();
  const relationNames = new Map<string, string>();
  const definitions = open("SRDEF");
  if (definitions) {
    yield* readRows(definitions, 10, (row, records) => {
      const [id, name] = [row.at(1), row.at(2)];
      if (row.at(0) === "RL") relationNames.set(id, name);
      if (row.at(0) !== "STY") return;
      typeIds.set(name, id).set(id, id);
      records.push({ kind: "networkType", id, name, definition: row.at(4), abbreviation: row.at(8) });
    });
  }
  const groups = open("SemGroups");
  if (groups)
    yield* readRows(groups, 3, (row, records) =>
      records.push({ kind: "networkType", id: row.at(2), group: row.at(0) }),
    );

  // The files also arrange the relations themselves in a tree, which is left out.
  const typeOf = (name: string): string | undefined =>
    relationNames.has(name) ? undefined : (typeIds.get(name) ?? (definitions ? undefined : semanticTypeId(name)));
  yield (await readTriples(open, definitions !== undefined)).flatMap(([a, name, b]): VocabularyRecord[] => {
    const [from, to] = [typeOf(a), typeOf(b)];
    return from && to ? [{ kind: "networkRelation", from, relation: relationNames.get(name) ?? name, to }] : [];
  });
}
