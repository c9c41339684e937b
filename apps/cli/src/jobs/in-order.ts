import { setImmediate } from "node:timers/promises";
import { Crew, type JobOptions, type Work } from "./crew.js";

/** A task, with whatever else the main thread wants back beside its result. */
export interface Order<Task> {
  readonly task: Task;
  /** About the characters of text in it. */
  readonly size: number;
}

/** For each thread, how far reading may run ahead of the oldest result that has not been taken. */
const AHEAD_SIZE = 1 << 21;
const AHEAD_COUNT = 256;

class Pending<Item, Result> {
  isSettled = false;
  readonly settled: Promise<void>;

  constructor(
    readonly order: Item,
    readonly result: Promise<Result>,
  ) {
    const settle = (): void => {
      this.isSettled = true;
    };
    this.settled = result.then(settle, settle);
  }
}

/**
 * Does tasks on several threads, and gives each result in order as soon as it is there, even while the next task
 * is awaited. An error, from a task or from `orders`, comes after the results before it.
 */
export async function* inOrder<Task, Result, Item extends Order<Task>>(
  orders: AsyncIterable<Item> | Iterable<Item>,
  work: Work<Task, Result>,
  options?: JobOptions,
): AsyncGenerator<[Item, Result]> {
  const crew = new Crew(work, options);
  const queue: Pending<Item, Result>[] = [];
  let failure: { error: unknown } | undefined;
  const source = (async function* () {
    try {
      yield* orders;
    } catch (error) {
      failure = { error };
    }
  })();
  let next: Promise<IteratorResult<Item>> | undefined;
  let [hasEnded, held] = [false, 0];
  const isFull = (): boolean =>
    queue.length >= crew.size * AHEAD_COUNT || (queue.length > 2 * crew.size && held >= crew.size * AHEAD_SIZE);
  try {
    while (!hasEnded || queue.length > 0) {
      const [oldest] = queue;
      if (oldest && (oldest.isSettled || !crew.hasWorkers || hasEnded || isFull())) {
        queue.shift();
        held -= oldest.order.size;
        yield [oldest.order, await oldest.result];
        continue;
      }
      next ??= source.next();
      const step = await (oldest ? Promise.race([next, oldest.settled]) : next);
      if (!step) continue;
      next = undefined;
      hasEnded = step.done === true;
      if (step.done) continue;
      if (step.value.size > 0) await crew.grow();
      // Lets the workers' replies in, and Ctrl-C.
      await setImmediate();
      queue.push(new Pending(step.value, crew.run(step.value.task, step.value.size)));
      held += step.value.size;
    }
    if (failure) throw failure.error;
  } finally {
    // A read from a pipe may never end, so it is not waited for.
    void source.return();
    await crew.stop();
  }
}
