import type { TextInput } from "@cuikit/text";
import { type SparseVector, sparse } from "@cuikit/vectors";
import { eachLine, numberFrom } from "./lines.js";

/** Room for any vocabulary, while a vector that is summed by column stays small. */
const MAX_COLUMN = 2 ** 24;

/** Each word's row, from `word id offset length` lines and `id: column weight column weight …` lines. */
export async function readWordMatrix(index: TextInput, matrix: TextInput): Promise<Map<string, SparseVector>> {
  const wordOf = new Map<number, string>();
  await eachLine(index, (line, refuse) => {
    const [word, id] = line.split(/\s+/);
    wordOf.set(numberFrom(id, refuse), word);
  });
  const rows = new Map<string, SparseVector>();
  await eachLine(matrix, (line, refuse) => {
    const [id, ...cells] = line.split(/[\s:]+/).filter(Boolean);
    const entries: [number, number][] = [];
    for (let i = 0; i < cells.length; i += 2) {
      const column = numberFrom(cells[i], refuse);
      if (column >>> 0 !== column || column > MAX_COLUMN)
        throw refuse(`A column is not a whole number up to ${MAX_COLUMN}.`);
      entries.push([column, numberFrom(cells[i + 1], refuse)]);
    }
    const word = wordOf.get(numberFrom(id, refuse));
    if (word !== undefined) rows.set(word, sparse(entries));
  });
  return rows;
}
