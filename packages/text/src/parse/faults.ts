import { CuikitError } from "../model/errors.js";

/** Receives the error of a bad record, which is then skipped. Without a handler, readers throw the error. */
export type BadRecordHandler = (error: CuikitError) => void;

/** Hands a record's error to `onBad`, or throws it. A bug is always thrown. */
export function reject(error: unknown, onBad: BadRecordHandler | undefined): void {
  if (!onBad || !(error instanceof CuikitError)) throw error;
  onBad(error);
}

/** Yields the batch that `fill` makes, unless it is empty. If `fill` throws, what it made so far comes first. */
export function* collect<T>(fill: (batch: T[]) => void): Generator<T[]> {
  const batch: T[] = [];
  try {
    fill(batch);
  } catch (error) {
    if (batch.length > 0) yield batch;
    throw error;
  }
  if (batch.length > 0) yield batch;
}
