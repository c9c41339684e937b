import { openText } from "@cuikit/text/io";
import { readTable } from "@cuikit/text/parse";

/** The rows of a small table, each by column name. */
export async function readRows(path: string, required: readonly string[]): Promise<Map<string, string>[]> {
  const found: Map<string, string>[] = [];
  const options = { required: Object.fromEntries(required.map((name) => [name, [name]])) };
  for await (const { header, rows } of readTable(openText(path), options)) {
    for (const { cells } of rows) found.push(new Map(header.map((name, i) => [name.toLowerCase(), cells[i].trim()])));
  }
  return found;
}
