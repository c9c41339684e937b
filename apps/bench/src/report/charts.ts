/** Charts as inline SVG. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Cell, Chart, Table } from "../results.js";

type Datum = Record<string, Cell>;

const COLOURS = ["#2f6fd0", "#d9730d", "#2a9d6f", "#a356c2", "#c9445a", "#7a7f87"];
const LEAST_PLOT = 150;
const ROW_HEIGHT = 21;
const CHARACTER_WIDTH = 6.4;

export interface Drawing {
  readonly svg: string;
  readonly legend: readonly { readonly name: string; readonly colour: string; readonly symbol: string }[];
}

const coloured = (names: readonly string[]) =>
  names.map((name, i) => ({ name, colour: COLOURS[i % COLOURS.length], symbol: name === "Published" ? "◇" : "●" }));

function byRow(
  data: Datum[],
  { kind, label, value }: Chart & { kind: "compare" | "bars" },
  width: number,
): [Plot.PlotOptions, string[]] {
  const labels = data.map((row) => String(row[label]));
  const published = data.filter((row) => typeof row.Published === "number");
  const marks =
    kind === "bars"
      ? [Plot.barX(data, { x: value, y: label, fill: COLOURS[0] }), Plot.ruleX([0])]
      : [
          Plot.ruleY(data, {
            x1: "95% from",
            x2: "95% to",
            y: label,
            stroke: COLOURS[0],
            strokeOpacity: 0.5,
            strokeWidth: 2,
          }),
          Plot.dot(data, { x: value, y: label, fill: COLOURS[0], r: 4 }),
          Plot.dot(published, { x: "Published", y: label, stroke: COLOURS[1], symbol: "diamond", r: 4 }),
        ];
  const marginLeft = Math.min(
    width - LEAST_PLOT,
    16 + CHARACTER_WIDTH * Math.max(...labels.map(({ length }) => length)),
  );
  const axis = Plot.axisY({
    label: null,
    tickSize: 0,
    lineWidth: (marginLeft - 10) / 12,
    textOverflow: "ellipsis-middle",
  });
  const options = {
    height: 50 + ROW_HEIGHT * data.length,
    marginLeft,
    marginBottom: 38,
    x: { grid: true, nice: true, label: value === "Ours" ? "Accuracy" : value },
    y: { domain: labels },
    marks: [...marks, axis],
  };
  return [options, published.length > 0 ? ["Ours, with its 95% interval", "Published"] : []];
}

function bySeries(
  data: Datum[],
  { kind, x, y: names, axis }: Chart & { kind: "lines" | "scatter" },
): [Plot.PlotOptions, string[]] {
  const marks = coloured(names).flatMap(({ name, colour }) => {
    const points = data.filter((row) => typeof row[name] === "number");
    const dots = Plot.dot(points, { x, y: name, fill: colour, r: 3 });
    return kind === "lines" ? [Plot.line(points, { x, y: name, stroke: colour }), dots] : [dots];
  });
  const options = {
    height: 300,
    marginBottom: 38,
    marginTop: 28,
    x: { nice: true, label: x },
    y: { grid: true, nice: true, label: axis },
    marks,
  };
  return [options, [...names]];
}

export function draw({ chart, columns, rows }: Table, width: number): Drawing | undefined {
  if (chart === undefined || rows.length === 0) return undefined;
  const data = rows.map((row) => Object.fromEntries(columns.map(({ name }, i) => [name, row[i]])));
  const [options, names] = "label" in chart ? byRow(data, chart, width) : bySeries(data, chart);
  const { document } = parseHTML("<html></html>");
  return {
    svg: Plot.plot({ ...options, document, width }).outerHTML,
    legend: coloured(names),
  };
}
