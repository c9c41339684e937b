import { stat } from "node:fs/promises";
import type { InputFile } from "@cuikit/annotator";
import type { ProgressBar } from "../progress.js";

/** The sizes of this many files are asked for. Those of the rest are taken to be like them. */
const SAMPLED_FILES = 2000;

/** About the bytes of the files, or `undefined` where one is a pipe. */
export async function totalBytes(files: readonly InputFile[]): Promise<number | undefined> {
  if (!files.every(({ regular }) => regular)) return undefined;
  const step = Math.ceil(files.length / SAMPLED_FILES);
  const sample = files.filter((_, i) => i % step === 0);
  const sizes = await Promise.all(
    sample.map(({ path }) =>
      stat(path).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  return (sizes.reduce((sum, size) => sum + size, 0) * files.length) / Math.max(1, sample.length);
}

/** Counts records for the rate, and the input's bytes for the time left. */
export class ReadingProgress {
  private done = 0;
  private bytesRead = 0;

  constructor(
    private readonly bar: ProgressBar | undefined,
    private readonly label: string,
    private readonly unit: string,
    readonly bytes: number | undefined,
  ) {}

  readonly onBytes = (count: number): void => {
    this.bytesRead += count;
  };

  /** @param bytesRead - How far reading had got at these records, since it runs ahead of the work. */
  add(records: number, bytesRead?: number): void {
    this.show(this.done + records, bytesRead);
  }

  show(done: number, bytesRead = this.bytesRead): void {
    const { label, unit, bytes } = this;
    this.done = done;
    this.bar?.update({ label, unit, done, share: bytes ? bytesRead / bytes : undefined });
  }
}
