import { arrayOf } from "@cuikit/vectors";
import type { Label } from "../build/labels.js";
import type { Links } from "../build/links.js";
import { type ClaimedCode, CODE_CLAIMS } from "../codes.js";
import type {
  Concept,
  ConceptEntry,
  ConceptId,
  Relation,
  SemanticRelation,
  SemanticType,
  Term,
} from "../knowledge-base.js";
import { firstEntry, MAX_CONCEPTS } from "../store/lookup.js";
import { relationOf, type Shelf, type Store, type Summary, termOf } from "../store/store.js";
import type { Queries } from "./queries.js";
import { SEPARATOR, TREE_NUMBER } from "./schema.js";

/** Concepts read at a time. No statement stays open between pages, so other queries can run meanwhile. */
const PAGE = 512;

type ConceptRow = [number: number, id: string, name: string, codes: string, types: string, groups: string];

/** A range of rows as one JSON array, which crosses from SQLite into JavaScript faster than its cells would. */
const rangeQuery = (table: string, columns: string, key: string, order: string): string =>
  `SELECT json_group_array(json_array(${columns}))
   FROM (SELECT * FROM ${table} WHERE ${key} >= ? AND ${key} < ? ORDER BY ${order})`;

const RANGES = {
  concept: rangeQuery("concept", "number, id, name, codes, semantic_types, semantic_groups", "number", "number"),
  term: rangeQuery("term", "concept, label, text", "concept", "concept, position"),
  definition: rangeQuery("definition", "concept, label, text", "concept", "concept, position"),
};

const split = (list: string): string[] => (list === "" ? [] : list.split(SEPARATOR));

function conceptOf([index, id, name, codes, types, groups]: ConceptRow): Concept {
  return { id, index, name, codes: split(codes), semanticTypes: split(types), semanticGroups: split(groups) };
}

/** The tables of a knowledge base file. Opening reads one row. */
export class FileStore implements Store {
  readonly size: number;
  private readonly stored: Summary;
  private knownLabels: Label[] | undefined;

  constructor(
    private readonly queries: Queries,
    private readonly shelf: Shelf,
  ) {
    this.stored = queries.parse(queries.one<[string]>("SELECT json FROM summary")[0]);
    this.size = this.stored?.counts?.concepts ?? queries.fail();
  }

  summary(): Summary {
    return this.stored;
  }

  numberOf(id: ConceptId): number {
    return this.queries.first<[number]>("SELECT number FROM concept WHERE id = ?", id)?.[0] ?? -1;
  }

  concept(number: number): Concept {
    return conceptOf(this.queries.one("SELECT * FROM concept WHERE number = ?", number));
  }

  *entries(): Generator<ConceptEntry> {
    for (let start = 0; start < this.size; start += PAGE) {
      const end = Math.min(start + PAGE, this.size);
      const rows = this.range<ConceptRow>("concept", start, end);
      if (rows.length !== end - start) this.queries.fail();
      const [terms, definitions] = [this.texts("term", start, end), this.texts("definition", start, end)];
      for (let i = 0; i < rows.length; i++)
        yield Object.assign(conceptOf(rows[i]), { terms: terms[i], definitions: definitions[i] });
    }
  }

  terms(number: number): Term[] {
    return this.texts("term", number, number + 1)[0];
  }

  definitions(number: number): Term[] {
    return this.texts("definition", number, number + 1)[0];
  }

  codes(number: number): ClaimedCode[] {
    return this.codeRows(number).flatMap(([code, claim]) =>
      claim === TREE_NUMBER ? [] : { code, claim: CODE_CLAIMS[claim] },
    );
  }

  treeNumbers(number: number): string[] {
    return this.codeRows(number).flatMap(([code, claim]) => (claim === TREE_NUMBER ? code : []));
  }

  relations(number: number, accepts: (label: Label) => boolean): Relation[] {
    const sql =
      "SELECT c.id, r.label FROM relation r JOIN concept c ON c.number = r.target WHERE r.concept = ? ORDER BY r.position";
    return this.queries
      .all<[string, number]>(sql, number)
      .flatMap(([id, label]) => (accepts(this.label(label)) ? relationOf(id, this.label(label)) : []));
  }

  labels(): readonly Label[] {
    this.knownLabels ??= this.queries
      .all<[string, string | null, string | null]>("SELECT source, type, attribute FROM label ORDER BY number")
      .map(([source, type, attribute]) => ({ source, type: type ?? undefined, attribute: attribute ?? undefined }));
    return this.knownLabels;
  }

  links(type: string): Links | undefined {
    const arrays = this.shelf.read("links", type)?.arrays;
    if (!arrays) return undefined;
    const [offsets, targets, labels] = ["offsets", "targets", "labels"].map((name) =>
      arrayOf(arrays, name, Int32Array),
    );
    return { offsets, targets, labels };
  }

  candidates(key: string): number[] {
    const first = firstEntry(key);
    return this.queries
      .all<[number]>("SELECT entry FROM lookup WHERE entry >= ? AND entry < ?", first, first + MAX_CONCEPTS)
      .map(([entry]) => entry - first);
  }

  successors(id: ConceptId): ConceptId[] | undefined {
    const row = this.queries.first<[string]>("SELECT successors FROM retired WHERE id = ?", id);
    return row && split(row[0]);
  }

  /** Every retired id, a page at a time. */
  *retirements(): Generator<[id: ConceptId, successors: ConceptId[]][]> {
    for (let last = ""; ; ) {
      const rows = this.queries.all<[string, string]>(
        "SELECT * FROM retired WHERE id > ? ORDER BY id LIMIT ?",
        last,
        PAGE,
      );
      if (rows.length === 0) return;
      yield rows.map(([id, successors]) => [id, split(successors)]);
      last = rows[rows.length - 1][0];
    }
  }

  semanticTypes(): SemanticType[] {
    return this.queries
      .all<[string, string, string, string | null, string | null]>("SELECT * FROM semantic_type ORDER BY rowid")
      .map(([id, abbreviation, name, group, definition]) => ({
        id,
        abbreviation,
        name,
        ...(group && { group }),
        ...(definition && { definition }),
      }));
  }

  semanticRelations(): SemanticRelation[] {
    return this.queries
      .all<[string, string, string]>("SELECT * FROM semantic_relation ORDER BY rowid")
      .map(([from, relation, to]) => ({ from, relation, to }));
  }

  private range<Row>(table: keyof typeof RANGES, start: number, end: number): Row[] {
    return this.queries.parse(this.queries.one<[string]>(RANGES[table], start, end)[0]);
  }

  private codeRows(number: number): [code: string, claim: number][] {
    return this.queries.all("SELECT code, claim FROM code WHERE concept = ? ORDER BY position", number);
  }

  private label(number: number): Label {
    return this.labels()[number] ?? this.queries.fail();
  }

  /** The terms or definitions of each concept from `start` up to `end`. */
  private texts(table: "term" | "definition", start: number, end: number): Term[][] {
    const lists: Term[][] = [];
    for (let number = start; number < end; number++) lists.push([]);
    for (const [concept, label, text] of this.range<[number, number, string]>(table, start, end)) {
      (lists[concept - start] ?? this.queries.fail()).push(termOf(text, this.label(label)));
    }
    return lists;
  }
}
