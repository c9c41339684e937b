// Settings of V8 that suit a command, and that a library must not force on its host.
import { setFlagsFromString } from "node:v8";

/** Has V8 inline less. In a run of a few seconds through much code, deep inlining costs more time than it saves. */
export function compileLightly(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--max-inlined-bytecode-size=120");
  setFlagsFromString("--max-optimized-bytecode-size=5000");
}

/**
 * For documents in batches. V8 inlines less and leaves the largest functions alone, which saves more time in compiling
 * than it costs. And it does not take the objects of a batch for lasting ones, which it would put where they are slow
 * to free.
 */
export function tuneForBatches(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=400");
  setFlagsFromString("--max-optimized-bytecode-size=5000");
  setFlagsFromString("--no-turbo-loop-peeling");
  setFlagsFromString("--no-turbo-inline-array-builtins");
  setFlagsFromString("--no-allocation-site-pretenuring");
}
