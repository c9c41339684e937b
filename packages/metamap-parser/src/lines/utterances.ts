import { Fault, wholeNumber } from "../faults.js";
import type { AnalysisRecord, Utterance } from "../records.js";

/** An utterance without phrases. Its `label` is `id.section.number`, and the id may itself hold dots. */
export function newUtterance(label: string, text: string): Utterance {
  const second = label.lastIndexOf(".");
  const first = label.lastIndexOf(".", second - 1);
  if (first < 0 || first === second) throw new Fault("The utterance's label is not id.section.number.");
  return {
    documentId: label.slice(0, first),
    section: label.slice(first + 1, second),
    number: wholeNumber(label, "The utterance's number", second + 1),
    text,
    position: undefined,
    lineBreaks: undefined,
    phrases: [],
  };
}

/** Whether `next` is of the same document as `last`. Documents without ids show only by their numbering. */
export function continues(last: Utterance, next: Utterance): boolean {
  if (last.documentId !== next.documentId) return false;
  return last.section === next.section ? next.number > last.number : next.section !== "ti";
}

export function addUtterance(record: AnalysisRecord, utterance: Utterance): void {
  if (record.utterances.push(utterance) === 1) record.id = utterance.documentId;
}
