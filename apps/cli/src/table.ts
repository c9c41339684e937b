const NUMBER = /^[-+]?[\d.,]+%?$/;

/** Rows as aligned columns. A column of numbers under a heading is set to the right. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\p{Cc}/gu, " ")));
  const columns = (cells[0] ?? []).map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    right: cells.slice(1).some((row) => NUMBER.test(row[column] ?? "")),
  }));
  const pad = (cell: string, i: number): string => cell[columns[i].right ? "padStart" : "padEnd"](columns[i].width);
  return cells.map((row) => `${row.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** A share from 0 to 1 as a percentage, without its sign. */
export const percent = (share: number | undefined): string => (share === undefined ? "" : (100 * share).toFixed(1));
