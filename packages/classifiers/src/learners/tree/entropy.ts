import { SMALL } from "./node.js";

/** The table is local, so that the engine can treat it as a constant. */
function tabulatedXLog(): (x: number) => number {
  const wholes = Float64Array.from({ length: 1024 }, (_, x) => x && x * Math.log2(x));
  const least = SMALL;
  return (x) => (x === (x & 1023) ? wholes[x & 1023] : x < least ? 0 : x * Math.log(x) * Math.LOG2E);
}

/** x log₂ x. Most weights are small whole numbers, which are looked up. */
export const xLog = /* @__PURE__ */ tabulatedXLog();
