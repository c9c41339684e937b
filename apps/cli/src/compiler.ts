import { setFlagsFromString } from "node:v8";

/** Has V8 inline less. In a run of a few seconds through much code, deep inlining costs more time than it saves. */
export function compileLightly(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
  setFlagsFromString("--max-inlined-bytecode-size=120");
  setFlagsFromString("--max-optimized-bytecode-size=5000");
}
