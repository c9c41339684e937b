import { Piscina } from "piscina";
import type { Reply } from "../api/errors.js";
import { type Lane, ROUTES } from "../api/routes.js";
import { LONG_BODY_BYTES } from "../limits.js";
import type { Task, WorkerSetup } from "../worker/task.js";

/** The threads that answer requests. Those of a lane start when it is first used. */
export class Workers {
  private readonly pools = new Map<Lane, Piscina<Task, Reply>>();

  constructor(
    private readonly file: URL,
    private readonly setup: WorkerSetup,
    private readonly jobs: number,
  ) {}

  run(task: Task): Promise<Reply> {
    const { lane } = ROUTES[task.route];
    const isLong = lane !== "teach" && task.body.length > LONG_BODY_BYTES;
    return this.pool(isLong ? "long" : lane).run(task, { transferList: [task.body.buffer] });
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.pools.values(), (pool) => pool.destroy()));
  }

  private pool(lane: Lane): Piscina<Task, Reply> {
    let pool = this.pools.get(lane);
    if (pool === undefined) {
      pool = new Piscina<Task, Reply>({
        filename: this.file.href,
        name: "serveTask",
        workerData: this.setup,
        minThreads: 1,
        maxThreads: lane === "short" || lane === "long" ? this.jobs : 1,
        idleTimeout: Number.POSITIVE_INFINITY,
        recordTiming: false,
        // A thread that blocks between tasks never runs the clean-up that frees their buffers.
        atomics: "disabled",
      });
      // A thread that dies fails its task, which is reported, and is replaced.
      pool.on("error", () => {});
      this.pools.set(lane, pool);
    }
    return pool;
  }
}
