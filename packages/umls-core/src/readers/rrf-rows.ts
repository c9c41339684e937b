import { CuikitError, readLines, type TextInput } from "@cuikit/text";
import type { VocabularyRecord } from "../records.js";

const MOST_FIELDS = 32;

/** One row of a pipe-separated file. Fields are cut out on demand, since most are never read. */
export class Row {
  private line = "";
  private readonly starts = new Int32Array(MOST_FIELDS + 1);

  /** Points at a line, and says whether it has `count` fields that end in a pipe. */
  read(line: string, count: number): boolean {
    this.line = line;
    for (let field = 0, at = 0; field < count; field++) {
      at = line.indexOf("|", at) + 1;
      if (at === 0) return false;
      this.starts[field + 1] = at;
    }
    this.starts[count + 1] = line.length + 1;
    return true;
  }

  at(field: number): string {
    return this.line.slice(this.starts[field], this.starts[field + 1] - 1);
  }
}

/** Turns each row of an RRF file into records. A row needs `fields` fields, so a file that was cut is noticed. */
export async function* readRows(
  input: TextInput,
  fields: number,
  convert: (row: Row, records: VocabularyRecord[]) => void,
): AsyncGenerator<VocabularyRecord[]> {
  const row = new Row();
  for await (const { lines, firstLine } of readLines(input)) {
    const records: VocabularyRecord[] = [];
    for (let i = 0; i < lines.length; i++) {
      if (row.read(lines[i], fields)) convert(row, records);
      else if (lines[i].trim() !== "") {
        throw new CuikitError("BAD_RECORD", `The row has fewer than ${fields} fields that end in "|".`, {
          file: input.name,
          line: firstLine + i,
          fix: "Check that the file is complete and in Rich Release Format.",
        });
      }
    }
    yield records;
  }
}
