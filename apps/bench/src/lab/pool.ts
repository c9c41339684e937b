import { Piscina } from "piscina";
import { Memo } from "../memo.js";
import type { JobName, Jobs } from "./jobs.js";

/** Runs jobs on other threads. A job that several experiments ask for runs once. */
export class Pool {
  private readonly memo = new Memo();
  private threads?: Piscina;

  constructor(private readonly size: number) {}

  run<Name extends JobName>(job: Name, ...args: Parameters<Jobs[Name]>): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.memo.get([job, args], () => {
      const filename = new URL("worker.mjs", import.meta.url).href;
      this.threads ??= new Piscina({ filename, minThreads: this.size, maxThreads: this.size });
      return this.threads.run({ job, args });
    });
  }

  /** Ends the threads and frees their memory. A later job starts new ones. */
  async rest(): Promise<void> {
    await this.threads?.destroy();
    this.threads = undefined;
  }
}
