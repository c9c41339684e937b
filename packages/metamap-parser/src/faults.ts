import { CuikitError, MAX_RECORD_LENGTH } from "@cuikit/text";
import { type BadRecordHandler, collect, digitsValue, reject } from "@cuikit/text/parse";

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

/** `convert`, with an item that it finds a fault in handed to `onBad`, or thrown as an error with its place. */
export function guarded<T extends { line: number }, R>(
  convert: (item: T) => R | undefined,
  file: string,
  onBad?: BadRecordHandler,
): (item: T) => R | undefined {
  return (item) => {
    try {
      return convert(item);
    } catch (error) {
      reject(error instanceof Fault ? placed(error, file, item.line) : error, onBad);
      return undefined;
    }
  };
}

/** The batch of what `convert` makes of `items`. One that it finds a fault in goes to `onBad`, or ends the batch. */
export function convertEach<T extends { line: number }, R>(
  items: readonly T[],
  convert: (item: T) => R | undefined,
  file: string,
  onBad?: BadRecordHandler,
): Generator<R[]> {
  const recordOf = guarded(convert, file, onBad);
  return collect<R>((batch) => {
    for (const item of items) {
      const record = recordOf(item);
      if (record) batch.push(record);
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
  const value = digitsValue(text, start, end);
  if (value < 0) throw new Fault(`${what} is not a whole number.`);
  return value;
}

export function tooLarge(file: string, line?: number): CuikitError {
  const problem = `The output for one document is longer than ${MAX_RECORD_LENGTH} characters.`;
  return new CuikitError("TOO_LARGE", problem, { file, line, fix: "Give MetaMap shorter documents, each with an id." });
}
