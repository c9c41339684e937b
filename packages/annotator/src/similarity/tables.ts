/** The tables that similarity jobs read. Each may be CSV or TSV, with or without a header. */
import { CuikitError, readLines, type TextInput } from "@cuikit/text";
import { type Row, readTable } from "@cuikit/text/parse";
import { findConcept, type KnowledgeBase } from "@cuikit/umls-core";

const NOUNS = ["term", "concept", "cui", "id", "code", "word", "set"];
const headers = (number: string, letter: string, ...more: string[]): string[] => [
  ...NOUNS.flatMap((noun) => [noun + number, noun + letter]),
  ...more,
];
const PAIR_COLUMNS = { a: headers("1", "a", "first", "left"), b: headers("2", "b", "second", "right") };

/** A number too short for a source code, or a mark for a missing one. */
const RATING = /^\s*(?:[-+]?\d{0,4}(?:[.,]\d+)?(?:e-\d+)?%?|n\/?a|nan)\s*$/i;

/** Whether the cells after the first two leave no doubt that those are the pair. "Trisomy, 21" is no rating. */
const endsInRatings = (kb: KnowledgeBase, cells: readonly string[]): boolean =>
  cells.slice(2).every((cell) => RATING.test(cell)) && kb.findByTerm(cells.slice(1).join()).length === 0;

function unclearPair(file: string, { cells, line }: Row): CuikitError {
  const problem = `The row has ${cells.length} cells, and no header says which two are the pair.`;
  const fix = "Put a term that holds the separator in double quotes, or add a header that names term1 and term2.";
  return new CuikitError("BAD_RECORD", problem, { file, line, fix });
}

/** Batches of the pairs in a table. Without a header they are its first two columns, and only ratings may follow. */
export async function* readTermPairs(input: TextInput, kb: KnowledgeBase): AsyncGenerator<[string, string][]> {
  let isFirst = true;
  let width = 2;
  for await (const { header, columns, rows } of readTable(input, { required: PAIR_COLUMNS, headerless: true })) {
    const pairs: [string, string][] = [];
    for (const row of rows) {
      const { cells } = row;
      const pair: [string, string] = [cells[columns.a].trim(), cells[columns.b].trim()];
      // "a" and "b" name the columns, unless they are concepts. Other words that are no concepts may do so too.
      const unknown = isFirst ? pair.filter((cell) => !liveId(kb, cell)).length : 0;
      isFirst = false;
      if (unknown > 0 && pair.join().toLowerCase() === "a,b") width = cells.length;
      else if (header.length > 0 || cells.length <= width || unknown === 2 || endsInRatings(kb, cells))
        pairs.push(pair);
      else throw unclearPair(input.name, row);
    }
    yield pairs;
  }
}

/** A list with one id, code or term on each line. A spreadsheet's quotes and header are dropped. */
export async function readTermList(input: TextInput, kb: KnowledgeBase): Promise<string[]> {
  const terms: string[] = [];
  for await (const { lines } of readLines(input)) {
    for (const line of lines) {
      const cell = line.trim();
      const term = /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
      if (term) terms.push(term);
    }
  }
  const hasHeader = NOUNS.includes(terms[0]?.toLowerCase().replace(/s$/, "")) && !findConcept(kb, terms[0]);
  return hasHeader ? terms.slice(1) : terms;
}

/** Counts by concept id, from rows of an id or source code and a count. Concepts that are unknown are left out. */
export async function readCounts(input: TextInput, kb: KnowledgeBase, onNote?: (note: string) => void) {
  const required = { id: ["id", "cui", "concept", "code"], count: ["count", "frequency", "freq", "n"] };
  const counts = new Map<string, number>();
  let unknown = 0;
  for await (const { header, columns, rows } of readTable(input, { required, headerless: true })) {
    for (const { cells, line } of rows) {
      const text = cells[columns.count].trim();
      // 1.200 is twelve hundred in much of Europe, and a bare 1,200 falls into two cells.
      const isSplit = header.length === 0 && /^\d+(\.\d+)?$/.test(cells[2]?.trimEnd() ?? "");
      if (isSplit || !/^\d+(\.\d+)?(e\+?\d+)?$/i.test(text) || /^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
        const details = {
          file: input.name,
          line,
          fix: "Write it without separators, as 1234. Name any further columns in a header.",
        };
        throw new CuikitError(
          "BAD_RECORD",
          "The count is not a plain number, 0 or more, or a point or comma may separate its thousands.",
          details,
        );
      }

      const id = liveId(kb, cells[columns.id].trim());
      if (id === undefined) unknown++;
      else counts.set(id, (counts.get(id) ?? 0) + Number(text));
    }
  }
  if (unknown > 0) onNote?.(`${input.name}: left out ${unknown} row(s) whose concept the knowledge base lacks.`);
  return counts;
}

function liveId(kb: KnowledgeBase, written: string): string | undefined {
  try {
    return findConcept(kb, written)?.concept.id;
  } catch (error) {
    if (error instanceof CuikitError && error.code === "RETIRED_CONCEPT") return undefined;
    throw error;
  }
}
