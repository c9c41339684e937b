import { CuikitError, suggestChoice } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { createMeasure, type Measure } from "./contract.js";
import { batet, cmatch, sanchez } from "./measures/ancestors.js";
import { lesk, o1vector, overlap, vector } from "./measures/definitions.js";
import { density } from "./measures/density.js";
import { hso } from "./measures/hirst-st-onge.js";
import { faith, jcn, lin, res } from "./measures/information.js";
import { altintas, cdist, lch, nam, path, pks, sussna, upath, wup, zhong } from "./measures/path.js";
import type { MeasureDescription, MeasureOptions, Recipe } from "./measures/recipe.js";
import { relatedness } from "./measures/relatedness.js";
import { Taxonomy } from "./taxonomy.js";

const RECIPES: ReadonlyMap<string, Recipe> = new Map(
  Object.entries({
    ...{ path, upath, cdist, lch, wup, nam, zhong, pks, sussna, altintas, density, hso },
    ...{ cmatch, batet, sanchez },
    ...{ res, lin, jcn, faith },
    ...{ overlap, lesk, vector, o1vector, relatedness },
  }),
);

/** Every measure by name, with its kind, range and citation. */
export const MEASURES: ReadonlyMap<string, MeasureDescription> = RECIPES;

/** The measure called `name`, on a taxonomy or on a knowledge base's parent and child links. */
export function measure(name: string, source: Taxonomy | KnowledgeBase, options: MeasureOptions = {}): Measure {
  const recipe = RECIPES.get(name);
  if (recipe === undefined) {
    const fix = suggestChoice(name, RECIPES.keys());
    throw new CuikitError("BAD_OPTION", `There is no measure called "${name}".`, { fix });
  }
  const taxonomy = "hierarchy" in source ? source : Taxonomy.fromKnowledgeBase(source);
  return createMeasure(name, recipe, taxonomy.concepts, recipe.scorer(taxonomy, options));
}
