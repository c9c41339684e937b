/** A table as CSV, Markdown and LaTeX. */
import type { Cell, Table } from "../results.js";

/** A cell with more characters than this is set as a paragraph. */
export const PROSE = 90;

export function shown(cell: Cell, digits = 0): string {
  if (typeof cell !== "number") return cell ?? "";
  const text = cell.toFixed(digits);
  return Number(text) === 0 ? text.replace("-", "") : text;
}

/** The header and rows as they are displayed. */
export const displayed = ({ columns, rows }: Table): string[][] => [
  columns.map(({ name }) => name),
  ...rows.map((row) => row.map((cell, i) => shown(cell, columns[i].digits))),
];

/** Numbers are not rounded. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function toCsv({ columns, rows }: Table): string {
  function field(cell: Cell): string {
    if (typeof cell !== "string") return String(cell ?? "");
    const text = /^[=+\-@\t\r]/.test(cell) && !/^-[\d.]+$/.test(cell) ? `'${cell}` : cell;
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  return [columns.map(({ name }) => name), ...rows].map((row) => `${row.map(field).join(",")}\n`).join("");
}

export const markdownText = (text: string): string =>
  text.replace(/[\\|*_`[\]]|<(?! )/g, "\\$&").replace(/[\r\n]+/g, " ");

export function toMarkdown(table: Table): string {
  const [header, ...rows] = displayed(table).map((row) => row.map(markdownText));
  const rule = table.columns.map(({ digits }) => (digits === undefined ? "---" : "--:"));
  return [header, rule, ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

const LATEX = new Map(
  Object.entries({
    "\\": "\\textbackslash{}",
    "~": "\\textasciitilde{}",
    "^": "\\textasciicircum{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    "≥": "$\\geq$",
    "≤": "$\\leq$",
    "±": "$\\pm$",
    "×": "$\\times$",
    "−": "$-$",
    "[": "{[}",
  }),
);

const latexText = (text: string): string =>
  text.replace(/[\\~^<>|≥≤±×−[&%$#_{}]/g, (mark) => LATEX.get(mark) ?? `\\${mark}`);

/** It needs no package. */
export function toLatex(table: Table): string {
  const [header, ...rows] = displayed(table).map((row) => `${row.map(latexText).join(" & ")} \\\\`);
  const ofText = (column: number): string =>
    table.rows.some((row) => shown(row[column]).length > PROSE) ? "p{0.35\\linewidth}" : "l";
  const alignment = table.columns.map(({ digits }, column) => (digits === undefined ? ofText(column) : "r")).join("");
  const opening = [
    "\\begin{table}",
    "\\centering",
    `\\caption{${latexText(table.title)}}`,
    `\\begin{tabular}{${alignment}}`,
  ];
  return [...opening, "\\hline", header, "\\hline", ...rows, "\\hline", "\\end{tabular}", "\\end{table}", ""].join(
    "\n",
  );
}

export const EXPORTS = [
  { name: "CSV", ending: "csv", write: toCsv },
  { name: "Markdown", ending: "md", write: toMarkdown },
  { name: "LaTeX", ending: "tex", write: toLatex },
];
