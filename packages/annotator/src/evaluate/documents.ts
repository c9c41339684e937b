import { type LinkReport, type ScoreOptions, scoreLinks } from "@cuikit/mapper";
import { CuikitError, type SourceDocument } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { Annotator } from "../annotate/annotator.js";

type Mentions = SourceDocument["mentions"];

/** The mentions that an annotator finds in a labelled document or, with `linkOnly`, its links for the labelled spans. */
export function predictLinks(annotator: Annotator, gold: SourceDocument, linkOnly?: boolean): Mentions {
  return (linkOnly ? annotator.link(gold) : annotator.annotate({ id: gold.id, text: gold.text })).mentions;
}

/** Precision, recall and F1 of what `predictLinks` gave for each of the documents. */
export function scorePredictions(
  kb: KnowledgeBase,
  documents: readonly SourceDocument[],
  predicted: readonly Mentions[],
  options?: ScoreOptions,
): LinkReport {
  if (!documents.some(({ mentions }) => mentions?.some(({ concept }) => concept !== undefined))) {
    throw new CuikitError("NO_LABELS", "The documents have no linked mentions to score against.", {
      fix: "Give labelled instances, or documents with mentions (PubTator, BioC, brat or JSONL).",
    });
  }
  const pairs = documents.map((gold, i) => ({ gold, predicted: { ...gold, mentions: predicted[i] } }));
  return scoreLinks(kb, pairs, options);
}

/** Precision, recall and F1 of an annotator against documents with linked mentions. */
export function evaluateDocuments(
  annotator: Annotator,
  documents: readonly SourceDocument[],
  { linkOnly, ...options }: ScoreOptions & { readonly linkOnly?: boolean } = {},
): LinkReport {
  const predicted = documents.map((gold) => predictLinks(annotator, gold, linkOnly));
  return scorePredictions(annotator.kb, documents, predicted, options);
}
