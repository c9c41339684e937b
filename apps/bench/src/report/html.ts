/** The report: one page that needs no network and no script. */
import type { Results, Table } from "../results.js";
import { draw } from "./charts.js";
import { displayed, EXPORTS, PROSE } from "./exports.js";
import { DEMONSTRATION, provenanceTables } from "./runs.js";
import { STYLE } from "./style.js";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const paragraph = (text?: string, kind = "note"): string => (text ? `<p class="${kind}">${escaped(text)}</p>` : "");

const VERDICTS = ["met", "short", "not run"];
const LONG_CELL = 20;
const CHART_WIDTHS = Object.entries({ wide: 640, narrow: 400 });

const lengthOf = ({ length }: string): string => (length > PROSE ? "prose" : length > LONG_CELL ? "long" : "");

function grid(table: Table): string {
  function cell(tag: string, text: string, column: number): string {
    const plain = VERDICTS.includes(text) ? text.replace(" ", "-") : lengthOf(text);
    const kind = table.columns[column].digits === undefined ? plain : "number";
    return `<${tag}${kind && ` class="${kind}"`}>${escaped(text)}</${tag}>`;
  }
  const [header, ...rows] = displayed(table).map(
    (row, i) => `<tr>${row.map((text, k) => cell(i ? "td" : "th", text, k)).join("")}</tr>`,
  );
  return `<div class="scrolls" tabindex="0"><table><thead>${header}</thead><tbody>${rows.join("\n")}</tbody></table></div>`;
}

function figure(table: Table): string {
  const drawings = CHART_WIDTHS.flatMap(([, width]) => draw(table, width) ?? []);
  if (drawings.length === 0) return "";
  const keys = drawings[0].legend.map(
    ({ name, colour, symbol }) => `<span><span style="color: ${colour}">${symbol}</span> ${escaped(name)}</span>`,
  );
  const images = drawings.map(
    ({ svg }, i) =>
      `<div class="${CHART_WIDTHS[i][0]}" role="img" aria-label="A chart of the table below">${svg}</div>`,
  );
  return `<figure>${images.join("")}<figcaption>${keys.join("")}</figcaption></figure>`;
}

function downloads(table: Table): string {
  const links = EXPORTS.map(({ name, ending, write }) => {
    const address = `data:text/plain;charset=utf-8;base64,${Buffer.from(write(table)).toString("base64")}`;
    return `<a download="${escaped(table.id)}.${ending}" href="${address}">${name}</a>`;
  });
  return `<div class="exports">${links.join("")}</div>`;
}

function section(table: Table, heading = "h3"): string {
  const { id, title, note, notRun, failed, detail } = table;
  const body = notRun
    ? paragraph(`${failed ? "Failed" : "Not run"}: ${notRun}`, "notice")
    : paragraph(note) + figure(table) + grid(table) + downloads(table);
  const [outer, inner] = detail ? ["details", "summary"] : ["section", heading];
  return `<${outer} id="${escaped(id)}"><${inner}>${escaped(title)}</${inner}>${body}</${outer}>\n`;
}

export function reportPage(results: Results): string {
  const { demonstration, targets, suites } = results;
  const links = suites.map(({ name }) => `<a href="#suite-${escaped(name)}">${escaped(name)}</a>`);
  const body = suites.map(({ name, title, note, tables }) => {
    const heading = `<h2 id="suite-${escaped(name)}">${escaped(title)}</h2>`;
    return heading + paragraph(note) + tables.map((table) => section(table)).join("");
  });
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>cuikit benchmarks</title><style>${STYLE}</style></head>
<body><h1>cuikit benchmarks</h1>${demonstration ? paragraph(DEMONSTRATION, "notice") : ""}
<nav><a href="#targets">targets</a>${links.join("")}<a href="#runs">runs</a></nav>
<main>${section(targets, "h2")}${body.join("")}${provenanceTables(results)
    .map((table) => section(table, "h2"))
    .join("")}</main>
</body></html>
`;
}
