import type { Bench } from "../bench.js";
import type { Cell, Table } from "../results.js";

/** A row of a table, by column name. A column that is empty in every row is left out. */
export type Row = Readonly<Record<string, Cell | undefined>>;

export interface Findings extends Pick<Table, "note" | "chart"> {
  readonly rows: readonly Row[];
  /** Decimal places by column name. The default is 1, or 0 where every number is whole. */
  readonly digits?: Readonly<Record<string, number>>;
  readonly figures?: Readonly<Record<string, number | undefined>>;
}

/** One table, and how to measure it. */
export interface Experiment extends Pick<Table, "id" | "title" | "note" | "detail"> {
  run(bench: Bench): Promise<Findings>;
}

export interface Suite {
  readonly name: string;
  readonly title: string;
  readonly note?: string;
  /** Accuracy experiments run side by side. Speed experiments get the machine to themselves. */
  readonly kind: "accuracy" | "speed";
  /** Whether it is so long that it runs only when it is named. */
  readonly onRequest?: boolean;
  readonly experiments: readonly Experiment[];
}

/** Thrown where a data set or a peer is missing. The table says so, and the run goes on. */
export class NotRun extends Error {}

const cellOf = (cell: Cell | undefined): Cell =>
  typeof cell === "number" && !Number.isFinite(cell) ? null : (cell ?? null);

export function tabulate({ rows, digits = {} }: Findings): Pick<Table, "columns" | "rows"> {
  const names = [...new Set(rows.flatMap(Object.keys))].filter((name) =>
    rows.some((row) => cellOf(row[name]) !== null),
  );
  const columns = names.map((name) => {
    const numbers = rows.map((row) => row[name]).filter((cell) => typeof cell === "number");
    if (numbers.length === 0) return { name };
    return { name, digits: Object.hasOwn(digits, name) ? digits[name] : numbers.every(Number.isInteger) ? 0 : 1 };
  });
  return { columns, rows: rows.map((row) => names.map((name) => cellOf(row[name]))) };
}

export const places = (count: number, ...columns: string[]): Record<string, number> =>
  Object.fromEntries(columns.map((name) => [name, count]));

export async function runExperiment({ run, ...about }: Experiment, bench: Bench): Promise<Table> {
  try {
    const findings = await run(bench);
    const figures = Object.entries(findings.figures ?? {}).filter((it): it is [string, number] =>
      Number.isFinite(it[1]),
    );
    const note = [about.note, findings.note].filter(Boolean).join(" ") || undefined;
    return { ...about, note, ...tabulate(findings), chart: findings.chart, figures: Object.fromEntries(figures) };
  } catch (error) {
    const notRun = error instanceof Error ? error.message : String(error);
    return { ...about, notRun, failed: error instanceof NotRun ? undefined : true, columns: [], rows: [] };
  }
}
