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

/** Cuts a batch of records into tasks. */
export function* tasksOf<T extends Texted>(records: readonly T[]): Generator<Order<readonly T[]>> {
  let [from, size] = [0, 0];
  for (let to = 1; to <= records.length; to++) {
    size += sizeOf(records[to - 1]);
    if (size < TASK_SIZE && to < records.length) continue;
    yield { task: records.slice(from, to), size };
    [from, size] = [to, 0];
  }
}

/** `streamTasks` for a source that never keeps its reader waiting, so that a task can wait until it is full. */
export async function* fullTasks<T extends Texted>(
  batches: AsyncIterable<readonly T[]>,
): AsyncGenerator<Order<readonly T[]>> {
  let [held, size]: [T[], number] = [[], 0];
  try {
    for await (const batch of batches) {
      for (const record of batch) {
        held.push(record);
        size += sizeOf(record);
        if (size < TASK_SIZE) continue;
        yield { task: held, size };
        [held, size] = [[], 0];
      }
    }
  } catch (error) {
    // The records before a fault are good.
    if (held.length > 0) yield { task: held, size };
    throw error;
  }
  if (held.length > 0) yield { task: held, size };
}

export async function* streamTasks<T extends Texted>(
  batches: AsyncIterable<readonly T[]>,
): AsyncGenerator<Order<readonly T[]>> {
  for await (const batch of batches) yield* tasksOf(batch);
}
