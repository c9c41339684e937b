/** Checks on what callers hand to the annotator, who may not have types to hold them to it. */
import { CuikitError, isRange, type Span } from "@cuikit/text";

/** The most characters in a document. */
export const MAX_DOCUMENT_LENGTH = 20_000_000;

export function textOf(document: { readonly text?: string }): string {
  const text = document?.text;
  if (typeof text !== "string") {
    throw new CuikitError("BAD_RECORD", "A document has no text.", { fix: "Give each document a `text`." });
  }
  if (text.length > MAX_DOCUMENT_LENGTH) {
    const problem = `A document has ${text.length} characters, and the limit is ${MAX_DOCUMENT_LENGTH}.`;
    throw new CuikitError("TOO_LARGE", problem, { fix: "Split it, or read a line as a document with --from lines." });
  }
  return text;
}

export function checkList(documents: unknown): void {
  if (Array.isArray(documents)) return;
  throw new CuikitError("BAD_RECORD", "The documents are not a list.", { fix: "Give an array, or call `annotate`." });
}

export function checkSpan({ start, end }: Span, text: string): void {
  if (isRange(start, end, text.length)) return;
  throw new CuikitError("BAD_RECORD", "The start and end are not a range of the text.", {
    fix: "Give string indexes, with the end exclusive.",
  });
}

export function checkOptions(options: { readonly minConfidence?: number }): void {
  if (typeof options !== "object" || options === null) {
    throw new CuikitError("BAD_OPTION", "The options are not an object.", { fix: 'Write them as { kb: "mesh.db" }.' });
  }
  const { minConfidence = 0 } = options;
  if (!(minConfidence >= 0 && minConfidence <= 1)) {
    throw new CuikitError("BAD_OPTION", "The least confidence must be a number from 0 to 1.");
  }
}
