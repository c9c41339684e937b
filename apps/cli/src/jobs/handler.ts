import { CuikitError } from "@cuikit/text";
import { Piscina, transferableSymbol, valueSymbol } from "piscina";
import { faultOf } from "./fault.js";
import type { Reply } from "./helper.js";

/** A reply whose buffer is moved to the main thread, and not copied. */
function moved<Result>(reply: Reply<Result>, buffer: ArrayBuffer): unknown {
  return Piscina.move({ [transferableSymbol]: buffer, [valueSymbol]: reply });
}

/**
 * An export of `worker.ts`. It is set up from the pool's `workerData` on its first call, and a call without a task
 * does no more than that.
 */
export function handler<Setup, Task, Result>(
  setUp: (setup: Setup) => Promise<(task: Task) => Result>,
  bufferOf?: (result: Result) => ArrayBuffer,
): (task: Task | undefined) => Promise<unknown> {
  let ready: Promise<(task: Task) => Result> | undefined;
  return async (task) => {
    try {
      ready ??= setUp(Piscina.workerData);
      const run = await ready;
      if (task === undefined) return undefined;
      const result = run(task);
      return bufferOf ? moved({ result }, bufferOf(result)) : { result };
    } catch (error) {
      if (error instanceof CuikitError) return { fault: faultOf(error) };
      throw error;
    }
  };
}
