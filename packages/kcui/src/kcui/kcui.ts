/** K-CUI (McInnes, 2009, chapter 3): the concepts around the target as binary features, for any learner. */
import { mmiScores } from "@cuikit/mapper";
import type { Measure } from "@cuikit/similarity";
import { CuikitError, type Disambiguator, type Sense, type Span, STOP_WORDS, senseId } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { hashOf } from "@cuikit/vectors";
import { type Context, contextReader } from "../context/context.js";
import { classifying, type Learner } from "../learning/classifying.js";
import type { FeatureSource } from "../learning/feature-source.js";
import { checkCutoff, oneOf } from "../options.js";

export const KCUI_WINDOWS = ["phrase", "sentence", "abstract"] as const;
export const KCUI_FEATURES = ["concepts", "words", "both"] as const;

export interface KcuiFeatureOptions {
  /** The default is `abstract`. */
  readonly window?: (typeof KCUI_WINDOWS)[number];
  /** The default is `concepts`. `words` are the thesis's unigrams. */
  readonly features?: (typeof KCUI_FEATURES)[number];
  /** Keeps the features that occur at least this often in the training instances. */
  readonly frequencyCutoff?: number;
  /** Keeps the concepts that have at least this MMI score in some training instance's abstract. */
  readonly mmiCutoff?: number;
  /** Keeps the concepts whose `measure` with some sense is above this, or below it where that is a distance. */
  readonly similarityCutoff?: number;
  readonly measure?: Measure;
}

export interface KcuiOptions extends KcuiFeatureOptions {
  /** The default is `naive-bayes`. The thesis also uses `svm`. */
  readonly learner?: Learner;
}

const WORD = "word:";
const LETTER = /\p{L}/u;
const isWord = (feature: string): boolean => feature.startsWith(WORD);

function conceptsIn(context: Context, window: Span): string[] {
  const ids: string[] = [];
  for (const { concepts } of context.mappingsIn(window)) for (const { id } of concepts) ids.push(id);
  return ids;
}

/** The content words around the target, in lower case and not stemmed. */
function wordsIn({ text }: Context, window: Span, target: Span): string[] {
  const { start, end } = text.tokens;
  const { from, to } = text.rangeOf(window);
  const words: string[] = [];
  for (let i = from; i < to; i++) {
    if (start[i] < target.end && end[i] > target.start) continue;
    const word = text.text.slice(start[i], end[i]).toLowerCase();
    if (LETTER.test(word) && !STOP_WORDS.has(word)) words.push(WORD + word);
  }
  return words;
}

function belowMmi(kb: KnowledgeBase, context: Context, cutoff: number): Set<string> {
  const mentions = context
    .mappingsIn(context.abstract)
    .flatMap(({ concepts }) => concepts.map(({ id, score }) => ({ concept: id, score })));
  return new Set(mmiScores(kb, { mentions }).flatMap(({ concept, score }) => (score < cutoff ? concept : [])));
}

function closeToSenses(measure: Measure, cutoff: number): FeatureSource["admits"] {
  const passes = (score: number): boolean => (measure.kind === "distance" ? score < cutoff : score > cutoff);
  return (features: readonly string[], senses: readonly Sense[]) => {
    const known = senses.map(senseId).filter((id) => measure.has(id));
    const concepts = features.filter((feature) => !isWord(feature) && measure.has(feature));
    const scores = measure.matrix(known, concepts);
    const close = new Set(concepts.filter((_, i) => known.some((_, row) => passes(scores[row * concepts.length + i]))));
    return features.map((feature) => isWord(feature) || close.has(feature));
  };
}

function checkCutoffs(options: KcuiFeatureOptions, hasConcepts: boolean): void {
  const { frequencyCutoff, mmiCutoff, similarityCutoff, measure } = options;
  checkCutoff(frequencyCutoff, "frequency");
  checkCutoff(mmiCutoff, "MMI");
  checkCutoff(similarityCutoff, "similarity");
  if ((similarityCutoff === undefined) !== (measure === undefined)) {
    const fix = "Give both or neither.";
    throw new CuikitError("BAD_OPTION", "A measure and a similarity cutoff go together.", { fix });
  }
  if (!hasConcepts && (mmiCutoff ?? similarityCutoff) !== undefined) {
    const fix = "Leave the cutoff out, or use the features concepts or both.";
    throw new CuikitError("BAD_OPTION", "MMI and similarity cutoffs apply to concepts, not to words.", { fix });
  }
}

export async function kcuiFeatures(kb: KnowledgeBase, options: KcuiFeatureOptions = {}): Promise<FeatureSource> {
  const { frequencyCutoff, mmiCutoff, similarityCutoff = 0, measure } = options;
  const window = oneOf(options.window ?? "abstract", "window", KCUI_WINDOWS);
  const kind = oneOf(options.features ?? "concepts", "kind of features", KCUI_FEATURES);
  checkCutoffs(options, kind !== "words");
  const contextOf = await contextReader(kb, window === "phrase");
  return {
    binary: true,
    frequencyCutoff,
    admits: measure && closeToSenses(measure, similarityCutoff),
    observe(instance) {
      const context = contextOf(instance);
      const span = context[window];
      const values = new Map<string, number>();
      const count = (feature: string): unknown => values.set(feature, (values.get(feature) ?? 0) + 1);
      if (kind !== "words") conceptsIn(context, span).forEach(count);
      if (kind !== "concepts") wordsIn(context, span, instance).forEach(count);
      return { values, minor: mmiCutoff ? belowMmi(kb, context, mmiCutoff) : undefined };
    },
    storedName: (feature) => (isWord(feature) ? WORD + (hashOf(feature) >>> 0).toString(36) : feature),
    describe: (feature) =>
      isWord(feature)
        ? { kind: "word", text: feature.slice(WORD.length) }
        : { kind: "concept", concept: feature, text: kb.concept(feature)?.name ?? feature },
  };
}

export async function kcui(kb: KnowledgeBase, options: KcuiOptions = {}): Promise<Disambiguator> {
  return classifying(await kcuiFeatures(kb, options), options.learner);
}
