import { CuikitError, type TextInput } from "@cuikit/text";
import { readTable } from "@cuikit/text/parse";
import type { SourceDescription } from "../knowledge-base.js";
import type { VocabularyRecord } from "../records.js";
import { semanticTypeId } from "../semantic-types.js";
import { type ConceptInput, conceptRecords } from "./objects.js";

const COLUMNS = {
  required: { id: ["id", "cui", "concept_id"], term: ["term", "name"] },
  optional: {
    synonyms: ["synonyms", "synonym", "aliases"],
    codes: ["codes", "code"],
    parents: ["parents", "parent", "parent_ids", "parent_id"],
    semanticTypes: ["semantic_types", "semantic_type", "tuis", "tui"],
    definition: ["definition", "definitions"],
  },
};
type Column = keyof typeof COLUMNS.required | keyof typeof COLUMNS.optional;

const split = (cell: string, separator: string | RegExp): string[] =>
  cell.split(separator).flatMap((item) => item.trim() || []);

/** Some names of types hold commas, so a comma separates only where the whole is not a name. */
const splitTypes = (cell: string): string[] =>
  split(cell, /[|;]/).flatMap((item) => (semanticTypeId(item) ? item : split(item, ",")));

function conceptOf(cell: (column: Column) => string): ConceptInput {
  const concept = {
    id: cell("id"),
    terms: [...(cell("term") ? [cell("term")] : []), ...split(cell("synonyms"), "|")].map((term) =>
      term.replace(/\s+/g, " "),
    ),
    definition: cell("definition"),
    parents: split(cell("parents"), /[|;,\n]/),
    semanticTypes: splitTypes(cell("semanticTypes")),
    codes: split(cell("codes"), /[|;,\n]/),
  };
  const { id, ...content } = concept;
  if (id === "")
    throw new CuikitError("BAD_RECORD", "The row has no id.", { fix: "Repeat the id on each row of a concept." });
  if (/[\r\n]/.test(id)) throw new CuikitError("BAD_RECORD", "The id holds a line break.", { fix: "Remove it." });
  if ([id, ...concept.parents].some((each) => /^\d[.,]\d+E\+\d+$/.test(each))) {
    const problem = "A spreadsheet has rounded a long id, as in 1.23457E+14, so that concepts would be confused.";
    throw new CuikitError("BAD_RECORD", problem, { fix: "Format the column as text, and enter the ids again." });
  }
  if (Object.values(content).every(({ length }) => length === 0)) {
    throw new CuikitError("BAD_RECORD", "The row has no term.", { fix: "Add one, or remove the row." });
  }
  return concept;
}

/**
 * A CSV or TSV vocabulary with the columns `id` and `term`, and optionally `synonyms`, `codes`, `parents`,
 * `semantic_types` and `definition`. A concept may take many rows, and its first term names it.
 */
export async function* readVocabularyTable(
  input: TextInput,
  source: SourceDescription,
): AsyncGenerator<VocabularyRecord[]> {
  yield [{ kind: "source", role: "additions", ...source }];
  for await (const { columns, rows } of readTable(input, COLUMNS)) {
    const records: VocabularyRecord[] = [];
    for (const { cells, line } of rows) {
      try {
        const concept = conceptOf((column) => cells[columns[column]]?.replaceAll("\0", "").trim() ?? "");
        for (const record of conceptRecords(concept, source.name)) records.push(record);
      } catch (error) {
        if (!(error instanceof CuikitError)) throw error;
        throw new CuikitError("BAD_RECORD", error.problem, { file: input.name, line, fix: error.fix });
      }
    }
    yield records;
  }
}
