import type BetterSqlite3 from "better-sqlite3";
import { CODE_CLAIMS } from "../codes.js";
import type { Term } from "../knowledge-base.js";
import { LookupBuilder } from "../store/lookup.js";
import type { MemoryStore } from "../store/memory-store.js";
import { SummaryBuilder } from "../store/summary.js";
import type { Database } from "./connection.js";
import { INDEXES, SCHEMA, SEPARATOR, TREE_NUMBER } from "./schema.js";
import type { WritableShelf } from "./shelf.js";

type Value = string | number | null;

const ROWS_AT_ONCE = 128;
/** Rows between two chances for the caller to pause. */
const STRIDE = 1024;

/** Inserts many rows with each statement, since the cost of a call outweighs that of a row. */
class Inserter {
  private readonly values: Value[] = [];
  private readonly full: BetterSqlite3.Statement;
  private count = 0;

  constructor(
    private readonly database: Database,
    private readonly table: string,
    private readonly columns: number,
  ) {
    this.full = this.prepare(ROWS_AT_ONCE);
  }

  add(...row: Value[]): void {
    for (let i = 0; i < row.length; i++) this.values[this.count++] = row[i];
    if (this.count < ROWS_AT_ONCE * this.columns) return;
    // As arguments, values are bound about twice as fast as from an array.
    this.full.run(...this.values);
    this.count = 0;
  }

  flush(): void {
    if (this.count > 0) this.prepare(this.count / this.columns).run(this.values.slice(0, this.count));
    this.count = 0;
  }

  private prepare(rows: number): BetterSqlite3.Statement {
    const row = `(${Array(this.columns).fill("?")})`;
    return this.database.prepare(`INSERT OR FAIL INTO ${this.table} VALUES ${Array(rows).fill(row)}`);
  }
}

/** Each step yields the share of its work that is done. */
type Step = Generator<number, void>;

function* insertAll<T>(database: Database, table: string, items: Iterable<T>, rowOf: (item: T) => Value[]): Step {
  let inserter: Inserter | undefined;
  let count = 0;
  for (const item of items) {
    const row = rowOf(item);
    inserter ??= new Inserter(database, table, row.length);
    inserter.add(...row);
    if (++count % STRIDE === 0) yield 1;
  }
  inserter?.flush();
}

function* writeConcepts(database: Database, store: MemoryStore, summary: SummaryBuilder): Step {
  const concepts = new Inserter(database, "concept", 6);
  const [terms, definitions, codes] = ["term", "definition", "code"].map((table) => new Inserter(database, table, 4));
  const lookup = new LookupBuilder();
  const addTexts = (table: Inserter, number: number, texts: readonly Term[]): void => {
    for (let i = 0; i < texts.length; i++) table.add(number, i, store.labelOf(texts[i]), texts[i].text);
  };
  for (let number = 0; number < store.size; number++) {
    const claimed = store.codes(number);
    const entry = store.entry(number, claimed);
    const { id, name, semanticTypes, semanticGroups } = entry;
    concepts.add(
      number,
      id,
      name,
      entry.codes.join(SEPARATOR),
      semanticTypes.join(SEPARATOR),
      semanticGroups.join(SEPARATOR),
    );
    addTexts(terms, number, entry.terms);
    addTexts(definitions, number, entry.definitions);
    for (let i = 0; i < claimed.length; i++)
      codes.add(number, i, CODE_CLAIMS.indexOf(claimed[i].claim), claimed[i].code);
    for (const [i, place] of store.treeNumbers(number).entries())
      codes.add(number, claimed.length + i, TREE_NUMBER, place);
    lookup.add(number, entry.terms, entry.codes);
    summary.addEntry(entry);
    if (number % STRIDE === 0) yield number / store.size;
  }
  for (const table of [concepts, terms, definitions, codes]) table.flush();
  yield* insertAll(database, "lookup", lookup.build(), (entry) => [entry]);
  database.exec(INDEXES);
}

function* writeRelations(database: Database, store: MemoryStore, shelf: WritableShelf): Step {
  const relations = new Inserter(database, "relation", 4);
  const lists = [...store.linksByType.values()];
  for (let number = 0; number < store.size; number++) {
    let position = 0;
    for (const { offsets, targets, labels } of lists) {
      for (let at = offsets[number]; at < offsets[number + 1]; at++)
        relations.add(number, position++, labels[at], targets[at]);
    }
    if (number % STRIDE === 0) yield number / store.size;
  }
  relations.flush();
  for (const [type, arrays] of store.linksByType) {
    shelf.write("links", type, { version: 1, arrays });
    yield 1;
  }
}

function* writeSmallTables(database: Database, store: MemoryStore, summary: SummaryBuilder): Step {
  yield* insertAll(database, "label", store.labels().entries(), ([number, { source, type, attribute }]) => [
    number,
    source,
    type ?? null,
    attribute ?? null,
  ]);
  yield* insertAll(database, "retired", store.retirements, ([id, successors]) => [id, successors.join(SEPARATOR)]);
  yield* insertAll(database, "semantic_type", store.semanticTypes(), (type) => [
    type.id,
    type.abbreviation,
    type.name,
    type.group ?? null,
    type.definition ?? null,
  ]);
  yield* insertAll(database, "semantic_relation", store.semanticRelations(), ({ from, relation, to }) => [
    from,
    relation,
    to,
  ]);
  yield* insertAll(database, "summary", [store.completeSummary(summary)], (value) => [JSON.stringify(value)]);
}

/** Creates and fills the tables. It yields the share that is done, where the caller may pause. */
export function* writeTables(database: Database, store: MemoryStore, shelf: WritableShelf): Step {
  database.exec(SCHEMA);
  const summary = new SummaryBuilder();
  for (const done of writeConcepts(database, store, summary)) yield 0.6 * done;
  for (const done of writeRelations(database, store, shelf)) yield 0.6 + 0.4 * done;
  yield* writeSmallTables(database, store, summary);
}
