/** Why some terms are harder than others: the studies of Leroy and Rindflesch (2005, section 5) and McInnes (2009). */
import { mean, pairedTTest, pearson, studentTails } from "@cuikit/classifiers";
import {
  type Agreement,
  type DataSetMeasures,
  dataSetMeasures,
  type FeatureOverlap,
  type FeatureSource,
  featureOverlap,
  kcuiFeatures,
  labelledBy,
  mergeSenses,
  raterAgreement,
  ratersOf,
  type SenseMerge,
} from "@cuikit/kcui";
import { CuikitError, type Disambiguator, groupByTerm, type Instance, NONE, termKey } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { decideTerm, type EvaluationOptions, summarise, type TermScore, termsToEvaluate } from "./instances.js";

export interface StudyOptions extends EvaluationOptions {
  /** Senses to collapse. The terms that they change are scored again. */
  readonly merges?: readonly SenseMerge[];
  /** By term, the instances that the raters left unresolved, for a set that gives counts in place of votes. */
  readonly unresolved?: ReadonlyMap<string, number>;
  /** The features whose overlap is measured. The default is K-CUI's. */
  readonly overlapOf?: FeatureSource;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface TermStudy extends DataSetMeasures {
  readonly term: string;
  readonly instances: number;
  /** The share of the commonest label. */
  readonly baseline: number;
  readonly accuracy: number;
  /** `accuracy` less `baseline`. */
  readonly improvement: number;
  readonly overlap: FeatureOverlap;
  readonly agreement?: Agreement;
  /** The accuracy with each rater's votes as the labels. */
  readonly raters: readonly { readonly rater: string; readonly accuracy: number }[];
  readonly merged?: { readonly baseline: number; readonly accuracy: number };
}

/** Pearson's correlation over terms, with its two-tailed p-value. */
export interface Correlation {
  readonly measure: string;
  readonly against: "accuracy" | "improvement";
  readonly terms: number;
  readonly r: number;
  readonly pValue: number;
}

/** Means over the terms that the rater labelled, with a paired, two-tailed t-test of their difference. */
export interface RaterScore {
  readonly rater: string;
  readonly terms: number;
  readonly accuracy: number;
  readonly combined: number;
  readonly pValue?: number;
}

export interface GoldStandardStudy {
  readonly accuracy: number;
  readonly baseline: number;
  readonly terms: readonly TermStudy[];
  /** Those that exist: a measure must vary over at least three terms. */
  readonly correlations: readonly Correlation[];
  readonly raters: readonly RaterScore[];
  /** Terms with a single instance, which cannot be cross-validated. */
  readonly skipped: readonly string[];
}

const AGAINST_ACCURACY = ["choices", "smallestCategory", "phraseTypes", "sentenceTypes", "types"] as const;
const AGAINST_IMPROVEMENT = ["baseline", "exampleAmbiguity"] as const;

function correlations(terms: readonly TermStudy[]): Correlation[] {
  function correlate(measure: string, against: Correlation["against"], of: (term: TermStudy) => number | undefined) {
    const known = terms.filter((term) => of(term) !== undefined);
    const [x, y] = [known.map((term) => of(term) ?? 0), known.map((term) => term[against])];
    const r = known.length < 3 ? undefined : pearson(x, y);
    if (r === undefined) return [];
    const degrees = known.length - 2;
    const pValue = studentTails(r * Math.sqrt(degrees / (1 - r * r)), degrees);
    return [{ measure, against, terms: known.length, r, pValue }];
  }
  return [
    ...AGAINST_ACCURACY.flatMap((measure) => correlate(measure, "accuracy", (term) => term[measure])),
    ...correlate("overlap", "accuracy", ({ overlap }) => overlap.share),
    ...correlate("agreement", "accuracy", ({ agreement }) => agreement?.observed),
    ...AGAINST_IMPROVEMENT.flatMap((measure) => correlate(measure, "improvement", (term) => term[measure])),
  ];
}

function raterScore(terms: readonly TermStudy[], rater: string): RaterScore {
  const own = terms.flatMap(({ raters }) => raters.flatMap((score) => (score.rater === rater ? score.accuracy : [])));
  const combined = terms.flatMap(({ raters, accuracy }) => (raters.some((one) => one.rater === rater) ? accuracy : []));
  const pValue = pairedTTest(own, combined)?.twoTailed;
  return { rater, terms: own.length, accuracy: mean(own), combined: mean(combined), pValue };
}

function unresolvedByKey(terms: readonly Instance[][], { unresolved = new Map() }: StudyOptions): Map<string, number> {
  const keys = new Set(terms.map(([{ term }]) => termKey(term)));
  const unknown = [...unresolved.keys()].find((term) => !keys.has(termKey(term)));
  if (unknown !== undefined) throw new CuikitError("BAD_OPTION", `The data set has no term "${unknown}".`);
  return new Map(Array.from(unresolved, ([term, count]) => [termKey(term), count]));
}

/** One term's score on whatever labels its instances have, or `undefined` where too few have one. */
function score(method: Disambiguator, uses: readonly Instance[], options: StudyOptions): TermScore | undefined {
  const kept = uses.filter(({ sense }) => !(options.withoutNone && sense === NONE));
  if (kept.length < 2) return undefined;
  return summarise([decideTerm(method, termsToEvaluate(kept, options)[0], options)]).terms[0];
}

function raterAccuracies(method: Disambiguator, uses: readonly Instance[], options: StudyOptions): TermStudy["raters"] {
  return ratersOf(uses).flatMap((rater) => {
    const own = score(method, labelledBy(uses, rater), options);
    return own ? { rater, accuracy: own.accuracy } : [];
  });
}

/** Scores a method on each term, and sets the result beside what can be measured of the term's gold standard. */
export async function studyGoldStandard(
  kb: KnowledgeBase,
  method: Disambiguator,
  instances: readonly Instance[],
  options: StudyOptions = {},
): Promise<GoldStandardStudy> {
  const all = termsToEvaluate(instances, options);
  const unresolved = unresolvedByKey(all, options);
  const merged = groupByTerm(mergeSenses(all.flat(), options.merges ?? []));
  const features = options.overlapOf ?? (await kcuiFeatures(kb));
  const evaluation = summarise(all.map((uses) => decideTerm(method, uses, options)));
  const byTerm = groupByTerm(all.flat());
  const terms: TermStudy[] = [];
  for (const { term, instances, accuracy, majority: baseline } of evaluation.terms) {
    options.onProgress?.(terms.length, evaluation.terms.length);
    const key = termKey(term);
    const [uses = [], fewer = []] = [byTerm.get(key), merged.get(key)];
    const again = fewer[0] === uses[0] ? undefined : score(method, fewer, options);
    terms.push({
      ...{ term, instances, baseline, accuracy, improvement: accuracy - baseline },
      ...(await dataSetMeasures(kb, uses, unresolved.get(key))),
      overlap: featureOverlap(features, uses),
      agreement: raterAgreement(uses),
      raters: raterAccuracies(method, uses, options),
      merged: again && { baseline: again.majority, accuracy: again.accuracy },
    });
  }
  const raters = new Set(terms.flatMap(({ raters }) => raters.map(({ rater }) => rater)));
  return {
    accuracy: evaluation.accuracy,
    baseline: evaluation.baselines.majority,
    terms,
    correlations: correlations(terms),
    raters: Array.from(raters, (rater) => raterScore(terms, rater)),
    skipped: evaluation.skipped,
  };
}
