/** The results of `evaluate` for a person to read. */
import type { Evaluation, LinkReport, TermScore } from "@cuikit/annotator";
import { counted } from "./output.js";
import { formatTable, percent } from "./table.js";

export interface MethodReport extends Evaluation {
  readonly method: string;
  /** Another method on the same instances and folds, with a paired, two-tailed t-test. */
  readonly comparison?: Evaluation & { readonly method: string; readonly difference: number; readonly pValue?: number };
}

function confusionOf({ term, confusion }: TermScore): string {
  if (confusion === undefined) return "";
  const { labels, counts } = confusion;
  return `\n${formatTable([[`${term}: label \\ answer`, ...labels], ...counts.map((row, i) => [labels[i], ...row])])}`;
}

export function describeEvaluation(report: MethodReport): string {
  const { method, terms, baselines, interval, comparison, calibrationError, skipped } = report;
  const other = (accuracy?: number): string[] => (comparison ? [percent(accuracy)] : []);
  const rows = terms.map(({ term, instances, random, majority, accuracy }) => [
    ...[term, instances, ...[random, majority, accuracy].map(percent)],
    ...other(comparison?.terms.find((score) => score.term === term)?.accuracy),
  ]);
  const table = formatTable([
    ["term", "instances", "random", "majority", method, ...(comparison ? [comparison.method] : [])],
    ...rows,
    [
      "mean",
      report.instances,
      ...[baselines.random, baselines.majority, report.accuracy].map(percent),
      ...other(comparison?.accuracy),
    ],
  ]);
  const folds = Math.max(...terms.map((term) => term.folds ?? 0));
  const small = terms.filter((term) => (term.folds ?? folds) < folds).length;
  const lines = [
    `Accuracy: ${percent(report.accuracy)}%, the mean over ${counted(terms.length, "term")}${folds ? `, ${folds}-fold` : ""}.`,
    small > 0 && `Too small for that many folds, and given fewer: ${counted(small, "term")}.`,
    interval && `95% interval: ${percent(Math.max(0, interval.low))} to ${percent(Math.min(1, interval.high))}.`,
    calibrationError !== undefined && `Expected calibration error: ${calibrationError.toFixed(3)}.`,
    comparison &&
      `Against ${comparison.method}: ${percent(comparison.difference)} points, p = ${comparison.pValue?.toPrecision(2) ?? "unknown"}.`,
    skipped.length > 0 && `Left out, with one instance each: ${skipped.join(", ")}.`,
  ];
  return `${table}${terms.map(confusionOf).join("")}\n${lines.filter(Boolean).join("\n")}\n`;
}

export function describeLinks(report: LinkReport): string {
  const scores = [{ ...report, label: "all" }, ...report.labels].flatMap((entry) =>
    (["mention", "document"] as const).map((level) => {
      const { precision, recall, f1 } = entry[level];
      return [entry.label, level, ...[precision, recall, f1].map(percent)];
    }),
  );
  const errors = (title: string, items: LinkReport["misses"]): string =>
    formatTable([
      [title, "concept", "name", "documents"],
      ...items.map(({ text, concept, name, count }) => [text, concept, name, count]),
    ]);
  const leftOut = `${counted(report.unknownIds, "id")} that the knowledge base lacks, and ${counted(report.outOfScope, "link")} of kinds that are not labelled`;
  return [
    formatTable([["label", "by", "precision", "recall", "F1"], ...scores]),
    errors("commonest misses", report.misses),
    errors("commonest false links", report.falseLinks),
    `${counted(report.documents, "document")}. Left out: ${leftOut}.\n`,
  ].join("\n");
}
