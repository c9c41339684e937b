/** Measures of information content: that of the two concepts, and that of their most informative common ancestor. */
import { informationOf } from "../information-content.js";
import { type SubsumerRule, subsumerScorer } from "../kernels/subsumer.js";
import { OPEN_DISTANCE, OPEN_SIMILARITY, type Recipe, UNIT_SIMILARITY } from "./recipe.js";

function onInformation(rule: Omit<SubsumerRule, "weigh">): Pick<Recipe, "family" | "scorer"> {
  return {
    family: "information",
    scorer: (taxonomy, options) =>
      subsumerScorer(taxonomy.hierarchy, { weigh: informationOf(taxonomy, options), ...rule }),
  };
}

export const res: Recipe = {
  ...OPEN_SIMILARITY,
  citation: "Resnik (1995)",
  ...onInformation({ formula: (shared, a, b) => (Number.isNaN(a + b) ? Number.NaN : shared) }),
};

function linOf(shared: number, a: number, b: number): number {
  return a + b === 0 ? shared : (2 * shared) / (a + b);
}

export const lin: Recipe = {
  ...UNIT_SIMILARITY,
  citation: "Lin (1998)",
  ...onInformation({
    formula: linOf,
    identity: 1,
    paint(scores, listed, shared, a, others) {
      for (let i = 0; i < listed.length; i++) scores[listed[i]] = linOf(shared, a, others[listed[i]]);
    },
  }),
};

export const jcn: Recipe = {
  ...OPEN_DISTANCE,
  citation: "Jiang and Conrath (1997)",
  ...onInformation({ formula: (shared, a, b) => a + b - 2 * shared }),
};

export const faith: Recipe = {
  ...UNIT_SIMILARITY,
  citation: "Pirró and Euzenat (2010)",
  ...onInformation({ formula: (shared, a, b) => (a + b === 0 ? shared : shared / (a + b - shared)), identity: 1 }),
};
