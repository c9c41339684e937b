import { memoised } from "../graph/memo.js";
import { subsumerScorer } from "../kernels/subsumer.js";
import { type Recipe, UNIT_SIMILARITY } from "./recipe.js";

/** The children per concept of an even tree with `size` concepts and `height` levels below its top, by bisection. */
function meanBranching(size: number, height: number): number {
  if (height === 0) return 0;
  let [low, high] = [1, size];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    const evenSize = middle === 1 ? height + 1 : Math.expm1((height + 1) * Math.log(middle)) / (middle - 1);
    if (evenSize > size) high = middle;
    else low = middle;
  }
  return low;
}

/**
 * Conceptual density with two marks: (1 + mean branching) / concepts, for the densest subhierarchy that holds both.
 * That is the area which two marks are expected to take, over the area that they do take.
 */
export const density: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "Agirre and Rigau (1996)",
  scorer({ hierarchy }) {
    const { size, subsumed, height } = hierarchy;
    const weigh = memoised(size, (top) => Math.min(1, (1 + meanBranching(subsumed[top], height[top])) / subsumed[top]));
    return subsumerScorer(hierarchy, { weigh, formula: (shared) => shared });
  },
};
