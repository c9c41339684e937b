import { CuikitError } from "@cuikit/text";

/** A `CuikitError` as plain data, which can cross threads and be stored. */
export interface Fault extends Pick<CuikitError, "code" | "problem" | "file" | "line" | "fix"> {
  /** Where a document was read and then refused: its number among those read from its file, from 1. */
  readonly document?: number;
}

export const faultOf = ({ file, line, code, problem, fix }: CuikitError): Fault => ({ file, line, code, problem, fix });

export function errorOf({ code, problem, file, line, fix, document }: Fault): CuikitError {
  return new CuikitError(code, document === undefined ? problem : `Document ${document}: ${problem}`, {
    file,
    line,
    fix,
  });
}
