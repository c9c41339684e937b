import { CuikitError, type LineBatch, readLines, type TextInput } from "@cuikit/text";
import { HeaderParser } from "./header.js";
import type { ArffHeader, ArffRow, ArffValue } from "./model.js";
import { type ReadRow, RowParser } from "./rows.js";
import { Scanner } from "./scanner.js";

export interface ArffOptions {
  /** Called for each malformed row, which is then skipped. Without it such a row is an error. */
  onBad?: (error: CuikitError) => void;
}

export interface ArffFile extends ArffHeader {
  /** The rows, read once, in batches since an `await` for each is slow. Rows before an error are given first. */
  readonly batches: AsyncIterable<ReadRow[]>;
  /** A value for every attribute, with those that a sparse row omits filled in. */
  valuesOf(row: ArffRow): ArffValue[];
}

/** Reads the header of an ARFF file, and streams its rows. Faults have the code `BAD_ARFF`. */
export async function readArff(input: TextInput, options: ArffOptions = {}): Promise<ArffFile> {
  const scanner = new Scanner(input.name);
  const source = readLines(input);
  const { header, rest } = await readHeader(source, scanner).catch(async (error) => {
    await source.return(undefined);
    throw error;
  });
  const parser = new RowParser(scanner, header.attributes);

  function* parse({ lines, firstLine }: LineBatch): Generator<ReadRow[]> {
    const rows: ReadRow[] = [];
    let failure: unknown;
    for (let i = 0; i < lines.length && failure === undefined; i++) {
      scanner.start(lines[i], firstLine + i);
      try {
        const row = parser.read();
        if (row) rows.push(row);
      } catch (error) {
        if (options.onBad && error instanceof CuikitError) options.onBad(error);
        else failure = error;
      }
    }
    if (rows.length > 0) yield rows;
    if (failure !== undefined) throw failure;
  }

  async function* batches(): AsyncGenerator<ReadRow[]> {
    try {
      yield* parse(rest);
      for await (const batch of source) yield* parse(batch);
    } finally {
      await source.return(undefined);
    }
  }

  function valuesOf({ indices, values }: ArffRow): ArffValue[] {
    if (!indices) return Array.from(values);
    const all = [...parser.omitted];
    for (let i = 0; i < indices.length; i++) all[indices[i]] = values[i];
    return all;
  }

  return { ...header, batches: batches(), valuesOf };
}

async function readHeader(
  source: AsyncIterator<LineBatch>,
  scanner: Scanner,
): Promise<{ header: ArffHeader; rest: LineBatch }> {
  const parser = new HeaderParser(scanner);
  for (let next = await source.next(); !next.done; next = await source.next()) {
    const { lines, firstLine } = next.value;
    for (let i = 0; i < lines.length; i++) {
      scanner.start(lines[i], firstLine + i);
      const header = parser.read();
      if (header) return { header, rest: { lines: lines.slice(i + 1), firstLine: firstLine + i + 1 } };
    }
  }
  scanner.line = Math.max(1, scanner.line);
  throw scanner.fault("The file ends before @data.", "Check that it is a whole ARFF file.");
}
