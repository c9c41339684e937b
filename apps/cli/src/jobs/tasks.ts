import type { Order } from "./in-order.js";

interface Texted {
  readonly text?: string;
}

/** A task ends once it holds this much text. */
const TASK_SIZE = 1 << 18;
/** What a record costs apart from its text, in characters. */
const RECORD_SIZE = 200;

const sizeOf = ({ text = "" }: Texted): number => text.length + RECORD_SIZE;

/** All the records as one task. */
export const oneTask = <T extends Texted>(records: readonly T[]): Order<readonly T[]> => ({
  task: records,
  size: records.reduce((size, record) => size + sizeOf(record), 0),
});

class TaskCutter<T extends Texted> {
  private held: T[] = [];
  private size = 0;

  /** The tasks that these records fill. */
  *add(records: readonly T[]): Generator<Order<readonly T[]>> {
    for (const record of records) {
      this.held.push(record);
      this.size += sizeOf(record);
      if (this.size >= TASK_SIZE) yield* this.rest();
    }
  }

  *rest(): Generator<Order<readonly T[]>> {
    const { held, size } = this;
    [this.held, this.size] = [[], 0];
    if (held.length > 0) yield { task: held, size };
  }
}

/** Cuts a batch of records into tasks. */
export function* tasksOf<T extends Texted>(records: readonly T[]): Generator<Order<readonly T[]>> {
  const cutter = new TaskCutter<T>();
  yield* cutter.add(records);
  yield* cutter.rest();
}

/** `streamTasks` for a source that never keeps its reader waiting, so that a task can wait until it is full. */
export async function* fullTasks<T extends Texted>(
  batches: AsyncIterable<readonly T[]>,
): AsyncGenerator<Order<readonly T[]>> {
  const cutter = new TaskCutter<T>();
  try {
    for await (const batch of batches) yield* cutter.add(batch);
  } catch (error) {
    // The records before a fault are good.
    yield* cutter.rest();
    throw error;
  }
  yield* cutter.rest();
}

export async function* streamTasks<T extends Texted>(
  batches: AsyncIterable<readonly T[]>,
): AsyncGenerator<Order<readonly T[]>> {
  for await (const batch of batches) yield* tasksOf(batch);
}
