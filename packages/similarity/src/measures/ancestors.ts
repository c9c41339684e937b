/** Measures of J, the share of two concepts' ancestors, themselves included, that they have in common. */
import { overlapScorer } from "../kernels/overlap.js";
import { OPEN_SIMILARITY, type Recipe, UNIT_DISTANCE, UNIT_SIMILARITY } from "./recipe.js";

/** J. */
export const cmatch: Recipe = {
  ...UNIT_SIMILARITY,
  family: "ancestors",
  citation: "Maedche and Staab (2001)",
  scorer: ({ hierarchy }) => overlapScorer(hierarchy, (shared, union) => shared / union),
};

/** -log2(1 - J). Equal sets would score infinity; they get log2(2 × concepts), which no other pair reaches. */
export const batet: Recipe = {
  ...OPEN_SIMILARITY,
  family: "ancestors",
  citation: "Batet, Sánchez and Valls (2011)",
  scorer({ hierarchy }) {
    const greatest = Math.log2(2 * Math.max(1, hierarchy.linkedCount));
    return overlapScorer(hierarchy, (shared, union) =>
      shared === union ? greatest : Math.log2(union / (union - shared)),
    );
  },
};

/** log2(2 - J). */
export const sanchez: Recipe = {
  ...UNIT_DISTANCE,
  family: "ancestors",
  citation: "Sánchez, Batet, Isern and Valls (2012)",
  scorer: ({ hierarchy }) => overlapScorer(hierarchy, (shared, union) => Math.log2(2 - shared / union)),
};
