import { CuikitError } from "../model/errors.js";

const AS_TEXT = "Save a sheet as CSV UTF-8, and a document as plain text.";

/** How the binary files that people mistake for input begin. No encoding makes text of them. */
const SIGNATURES: readonly [start: string, kind: string, fix: string][] = [
  ["PK\x03\x04", "a zip archive, or an Excel or Word file", `Unpack an archive. ${AS_TEXT}`],
  ["\xd0\xcf\x11\xe0", "an Excel or Word file", AS_TEXT],
  ["%PDF-1.", "a PDF", "Extract its text first."],
  ["PAR1\x15", "a Parquet table", "Write it as JSON Lines or CSV."],
  ["\x1f\x8b\x08", "gzip data", "Give the file a name that ends in .gz, or pipe it through gunzip."],
];

/** Throws if a file's first bytes are those of a well-known binary format. */
export function refuseBinary(bytes: Uint8Array, file: string): void {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const found = SIGNATURES.find(([start]) => head.startsWith(start));
  if (found) throw new CuikitError("BAD_FORMAT", `This is ${found[1]}, not text.`, { file, fix: found[2] });
}
