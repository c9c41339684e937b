import type { Piscina } from "piscina";
import { errorOf, type Fault } from "./fault.js";
import { workerFile } from "./worker-file.js";

/** What a worker's handler gives back. A thrown `CuikitError` would lose its class on the way. */
export type Reply<Result> = { readonly result: Result } | { readonly fault: Fault };

/** A worker has this much text waiting, so that it never idles while the main thread does a task of its own. */
const QUEUED_SIZE = 1 << 20;
const MAX_QUEUED = 64;

/** One worker thread. */
export class Helper<Task, Result> {
  private readonly pool: Piscina;
  private queued = 0;
  private queuedSize = 0;
  private isReady: boolean;

  /** @param atOnce - Whether it takes tasks while it is still starting. */
  constructor(Pool: typeof Piscina, name: string, setup: unknown, atOnce: boolean) {
    this.pool = new Pool({
      filename: workerFile(),
      name,
      workerData: setup,
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: MAX_QUEUED + 1,
      // With atomics, a worker holds its results back until it has done every task that was waiting.
      atomics: "disabled",
      recordTiming: false,
    });
    this.isReady = atOnce;
    const markReady = (): void => {
      this.isReady = true;
    };
    // A worker that cannot start fails its first task too, and is reported then.
    this.pool.on("error", markReady).run(undefined).then(markReady, markReady);
  }

  get hasRoom(): boolean {
    return this.isReady && this.queued < MAX_QUEUED && (this.queued < 2 || this.queuedSize < QUEUED_SIZE);
  }

  get load(): number {
    return this.queuedSize + this.queued;
  }

  async run(task: Task, size: number): Promise<Result> {
    this.queued++;
    this.queuedSize += size;
    const reply: Reply<Result> = await this.pool.run(task);
    this.queued--;
    this.queuedSize -= size;
    if ("fault" in reply) throw errorOf(reply.fault);
    return reply.result;
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
