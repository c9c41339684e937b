/** Measures of information content: that of the two concepts, and that of their most informative common ancestor. */
import { informationOf } from "../information-content.js";
import { type SubsumerFormula, subsumerScorer } from "../kernels/subsumer.js";
import { OPEN_DISTANCE, OPEN_SIMILARITY, type Recipe, UNIT_SIMILARITY } from "./recipe.js";

function onInformation(formula: SubsumerFormula, identity?: number): Pick<Recipe, "family" | "scorer"> {
  return {
    family: "information",
    scorer: (taxonomy, options) =>
      subsumerScorer(taxonomy.hierarchy, { weigh: informationOf(taxonomy, options), formula, identity }),
  };
}

export const res: Recipe = {
  ...OPEN_SIMILARITY,
  citation: "Resnik (1995)",
  ...onInformation((shared, a, b) => (Number.isNaN(a + b) ? Number.NaN : shared)),
};

export const lin: Recipe = {
  ...UNIT_SIMILARITY,
  citation: "Lin (1998)",
  ...onInformation((shared, a, b) => (a + b === 0 ? shared : (2 * shared) / (a + b)), 1),
};

export const jcn: Recipe = {
  ...OPEN_DISTANCE,
  citation: "Jiang and Conrath (1997)",
  ...onInformation((shared, a, b) => a + b - 2 * shared),
};

export const faith: Recipe = {
  ...UNIT_SIMILARITY,
  citation: "Pirró and Euzenat (2010)",
  ...onInformation((shared, a, b) => (a + b === 0 ? shared : shared / (a + b - shared)), 1),
};
