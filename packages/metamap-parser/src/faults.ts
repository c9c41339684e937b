import { CuikitError, MAX_RECORD_LENGTH } from "@cuikit/text";
import { type BadRecordHandler, collect, reject } from "@cuikit/text/parse";

/** What is wrong with a record, said by code that does not know the file. */
export class Fault extends Error {
  constructor(
    problem: string,
    readonly line?: number,
  ) {
    super(problem);
  }
}

const FIX = "Check that the file is MetaMap's whole, unedited output, or run MetaMap again.";

export function badRecord(problem: string, file: string, line?: number): CuikitError {
  return new CuikitError("BAD_RECORD", problem, { file, line, fix: FIX });
}

/** A {@link Fault} as an error with its place. Anything else is thrown on. */
export function placed(error: unknown, file: string, line?: number): CuikitError {
  if (error instanceof Fault) return badRecord(error.message, file, error.line ?? line);
  throw error;
}

/** The batch of what `convert` makes of `items`. One that it finds a fault in goes to `onBad`, or ends the batch. */
export function convertEach<T extends { line: number }, R>(
  items: readonly T[],
  convert: (item: T) => R | undefined,
  file: string,
  onBad?: BadRecordHandler,
): Generator<R[]> {
  return collect<R>((batch) => {
    for (const item of items) {
      try {
        const converted = convert(item);
        if (converted) batch.push(converted);
      } catch (error) {
        reject(error instanceof Fault ? placed(error, file, item.line) : error, onBad);
      }
    }
  });
}

const CUI = /^[A-Za-z]{1,3}\d+$/;

export function checkedCui(cui: string, line?: number): string {
  if (!CUI.test(cui)) throw new Fault("A concept's id is not a CUI.", line);
  return cui;
}

/** The whole number that `text` spells from `start` to `end`. `what` names it in the fault. */
export function wholeNumber(text: string, what: string, start = 0, end = text.length): number {
  let value = end > start && end - start < 16 ? 0 : Number.NaN;
  for (let at = start; at < end; at++) {
    const digit = text.charCodeAt(at) - 48;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
  }
  if (Number.isNaN(value)) throw new Fault(`${what} is not a whole number.`);
  return value;
}

export function tooLarge(file: string, line?: number): CuikitError {
  const problem = `The output for one document is longer than ${MAX_RECORD_LENGTH} characters.`;
  return new CuikitError("TOO_LARGE", problem, { file, line, fix: "Give MetaMap shorter documents, each with an id." });
}
