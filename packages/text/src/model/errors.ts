/** Where in the input a fault lies. Lines count from 1. */
export interface Place {
  file?: string;
  line?: number;
}

export interface ErrorDetails extends Place {
  /** What the user can do about it, as a sentence. */
  fix?: string;
  cause?: unknown;
}

/**
 * A fault in what the user gave, as opposed to a bug. The message reads `file:line: problem fix`.
 * It never quotes a document's text, which may be patient data.
 */
export class CuikitError extends Error {
  override readonly name = "CuikitError";
  readonly file?: string;
  readonly line?: number;
  readonly fix?: string;

  /**
   * @param code - Stable, for programs and tests: `BAD_RECORD`, `UNKNOWN_CONCEPT`.
   * @param problem - The cause, as a sentence.
   */
  constructor(
    readonly code: string,
    readonly problem: string,
    { file, line, fix, cause }: ErrorDetails = {},
  ) {
    const place = [file, line === undefined || file !== undefined ? line : `line ${line}`]
      .filter((part) => part !== undefined)
      .join(":");
    super(`${place && `${place}: `}${problem}${fix ? ` ${fix}` : ""}`, cause === undefined ? undefined : { cause });
    this.file = file;
    this.line = line;
    this.fix = fix;
  }
}

/** What `work` gives for a whole batch, or `undefined` if it refuses a record. The caller then takes them one by one. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof CuikitError) return undefined;
    throw error;
  }
}
