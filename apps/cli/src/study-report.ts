/** The results of `analyse` for a person to read. */
import type { GoldStandardStudy, TermStudy } from "@cuikit/annotator";
import { formatTable, percent } from "./table.js";

type Row = readonly (string | number)[];

const fixed = (value: number | undefined, digits: number): string => value?.toFixed(digits) ?? "";

/** A table under its title, or nothing where it has no rows. */
const section = (title: string, header: Row, rows: readonly Row[]): string[] =>
  rows.length > 0 ? [`${title}\n${formatTable([header, ...rows])}`] : [];

function measuresRow(study: TermStudy): Row {
  const { term, instances, choices, smallestCategory, phraseTypes, sentenceTypes, baseline, accuracy } = study;
  const types = [phraseTypes, sentenceTypes].map((mean) => fixed(mean, 2));
  return [term, instances, choices, smallestCategory, ...types, percent(baseline), percent(accuracy)];
}

function ratersRow({ term, agreement, unresolved, exampleAmbiguity = 0, improvement }: TermStudy): Row[] {
  if (unresolved === undefined) return [];
  const agreed = [percent(agreement?.observed), fixed(agreement?.kappa, 2)];
  return [[term, ...agreed, unresolved, exampleAmbiguity, percent(improvement)]];
}

export function describeStudy(method: string, study: GoldStandardStudy): string {
  const { terms, correlations, raters, skipped } = study;
  const byOverlap = [...terms].sort((a, b) => (a.overlap.share ?? 0) - (b.overlap.share ?? 0));
  return [
    ...section(
      "The data set",
      ["term", "instances", "senses", "rarest", "phrase types", "sentence types", "baseline", method],
      [...terms.map(measuresRow), ["mean", "", "", "", "", "", percent(study.baseline), percent(study.accuracy)]],
    ),
    ...section(
      "K-CUI's features that occur with several senses",
      ["term", "features", "shared", "share", "shared pairs", method],
      byOverlap.map(({ term, overlap: { features, shared, share, sharedPairs }, accuracy }) => {
        return [term, features, shared, percent(share), sharedPairs, percent(accuracy)];
      }),
    ),
    ...section(
      "Agreement between raters",
      ["term", "agreement", "kappa", "unresolved", "example ambiguity", "improvement"],
      terms.flatMap(ratersRow),
    ),
    ...section(
      "Each rater as the gold standard",
      ["rater", "terms", "own", "combined", "p"],
      raters.map((one) => [one.rater, one.terms, percent(one.accuracy), percent(one.combined), fixed(one.pValue, 3)]),
    ),
    ...section(
      "With senses merged",
      ["term", "baseline", method, "merged baseline", `merged ${method}`],
      terms.flatMap(({ term, baseline, accuracy, merged }) =>
        merged ? [[term, ...[baseline, accuracy, merged.baseline, merged.accuracy].map(percent)]] : [],
      ),
    ),
    ...section(
      "Correlations over terms",
      ["measure", "against", "terms", "r", "p"],
      correlations.map(({ measure, against, terms, r, pValue }) => [
        measure,
        against,
        terms,
        fixed(r, 2),
        fixed(pValue, 3),
      ]),
    ),
    ...(skipped.length > 0 ? [`Left out, with one instance each: ${skipped.join(", ")}.\n`] : []),
  ].join("\n");
}
