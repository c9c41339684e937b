import type { Mention, SourceDocument } from "@cuikit/text";
import { type Format, plainWriter } from "../format.js";
import { type PointCounter, pointCounter } from "../records/spans.js";
import { qualifiersOf } from "./table-writer.js";

const HEADER = ["span", "text", "concept", "name", "confidence", "notes"];
const MAX_WIDTH = 40;
const MAX_ALTERNATIVES = 2;

/** Text that cannot move the cursor, change colours or reorder a line. */
function printable(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

function clipped(text: string): string {
  const characters = [...printable(text)];
  return characters.length > MAX_WIDTH ? `${characters.slice(0, MAX_WIDTH - 1).join("")}…` : characters.join("");
}

function row(mention: Partial<Mention>, points: PointCounter): string[] {
  const { start, end, alternatives = [] } = mention;
  const others = alternatives.slice(0, MAX_ALTERNATIVES).map(({ name, concept }) => clipped(name ?? concept));
  if (alternatives.length > MAX_ALTERNATIVES) others.push(`${alternatives.length - MAX_ALTERNATIVES} more`);
  const notes = [
    ...(mention.negated ? ["negated"] : []),
    ...qualifiersOf(mention).map((flag) => (flag === "otherPerson" ? "other person" : flag)),
    ...(others.length > 0 ? [`chosen over ${others.join("; ")}`] : []),
  ];
  return [
    start === undefined || end === undefined ? "" : `${points(start)}-${points(end)}`,
    clipped(mention.text ?? ""),
    printable(mention.concepts?.join("|") ?? mention.concept ?? ""),
    clipped(mention.name ?? mention.label ?? ""),
    mention.confidence?.toFixed(2) ?? "",
    notes.join(", "),
  ];
}

function write({ id, text, mentions = [] }: SourceDocument): string {
  if (mentions.length === 0) return `${printable(id)}: no concepts\n`;
  const points = pointCounter(text);
  const rows = [HEADER, ...mentions.map((mention) => row(mention, points))];
  const widths = HEADER.map((_, i) => rows.reduce((width, cells) => Math.max(width, cells[i].length), 0));
  const lines = rows.map((cells) => `  ${cells.map((cell, i) => cell.padEnd(widths[i])).join("  ")}`.trimEnd());
  return `${printable(id)}\n${lines.join("\n")}\n`;
}

/** Aligned columns, for reading on a terminal. */
export const table: Format = {
  name: "table",
  endings: [".txt"],
  documentWriter: () => ({ ...plainWriter(write), separator: "\n" }),
};
