import { availableParallelism } from "node:os";
import { Helper } from "./helper.js";

export interface Work<Task, Result> {
  /** The export of `worker.ts` that does a task in a worker thread. */
  readonly name: keyof typeof import("../worker.js");
  /** What that export is set up from. It is called once, and only if a worker starts. */
  readonly setup: () => unknown;
  /** Does a task on the main thread. */
  readonly run: (task: Task) => Result;
}

export interface JobOptions {
  /** How many threads work, the main one included. By default, as many cores as the input is worth. */
  readonly jobs?: number;
  /** The size of the input, where it is known. */
  readonly bytes?: number;
}

/** The first worker starts at once for this much input, or else when the main thread has worked this long. */
const LARGE_BYTES = 4e6;
const FIRST_WORKER_MS = 400;

/** The threads of one piece of work. The main thread does each task that no worker has room for. */
export class Crew<Task, Result> {
  readonly size: number;
  private readonly helpers: Helper<Task, Result>[] = [];
  private setup?: { value: unknown };
  private taskCount = 0;
  private busyMs = 0;

  constructor(
    private readonly work: Work<Task, Result>,
    private readonly options: JobOptions = {},
  ) {
    this.size = options.jobs ?? availableParallelism();
  }

  /** Starts the workers that are due. None is before the second task, by when the indexes are loaded. */
  async grow(): Promise<void> {
    const { jobs, bytes = 0 } = this.options;
    // The main thread works only while the workers are full, so no more start than the reader can feed.
    const worthwhile = Math.max(Number(bytes >= LARGE_BYTES), Math.floor(this.busyMs / FIRST_WORKER_MS) ** 2);
    const wanted = this.taskCount === 0 ? 0 : Math.min(this.size - 1, jobs ?? worthwhile);
    while (this.helpers.length < wanted) {
      const { Piscina } = await import("piscina");
      this.setup ??= { value: this.work.setup() };
      this.helpers.push(new Helper(Piscina, this.work.name, this.setup.value, jobs !== undefined));
    }
  }

  /** @param size - About the characters of text in the task. One without any is not worth sending. */
  async run(task: Task, size: number): Promise<Result> {
    if (size === 0) return this.work.run(task);
    const isFirst = this.taskCount++ === 0;
    const [helper] = this.helpers.filter(({ hasRoom }) => hasRoom).sort((a, b) => a.load - b.load);
    if (helper) return helper.run(task, size);
    const started = performance.now();
    const result = this.work.run(task);
    // The first task pays for loading and compiling, which says nothing of the input's size.
    if (!isFirst) this.busyMs += performance.now() - started;
    return result;
  }

  get hasWorkers(): boolean {
    return this.helpers.length > 0;
  }

  async stop(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.stop()));
  }
}
