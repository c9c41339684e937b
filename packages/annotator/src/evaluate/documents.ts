import { type LinkReport, type ScoreOptions, scoreLinks } from "@cuikit/mapper";
import { CuikitError, type SourceDocument } from "@cuikit/text";
import type { Annotator } from "../annotate/annotator.js";

/** Precision, recall and F1 of an annotator against documents with linked mentions. */
export function evaluateDocuments(
  annotator: Annotator,
  documents: readonly SourceDocument[],
  { linkOnly, ...options }: ScoreOptions & { readonly linkOnly?: boolean } = {},
): LinkReport {
  if (!documents.some(({ mentions }) => mentions?.some(({ concept }) => concept !== undefined))) {
    throw new CuikitError("NO_LABELS", "The documents have no linked mentions to score against.", {
      fix: "Give labelled instances, or documents with mentions (PubTator, BioC, brat or JSONL).",
    });
  }
  const pairs = documents.map((gold) => ({
    gold,
    predicted: linkOnly ? annotator.link(gold) : annotator.annotate({ id: gold.id, text: gold.text }),
  }));
  return scoreLinks(annotator.kb, pairs, options);
}
