/** A-CUI's settings in chapter 6 of the thesis, each with its published figure. */
import type { Entry } from "../experiments/scores.js";
import { controlsFor } from "./acui-controls.js";

/** Table 6.2: Euclidean, cosine and Dice, each with first- and second-order vectors. */
const PUBLISHED = {
  CUI: [50, 40, 53, 50, 52, 54],
  PAR: [47, 42, 51, 50, 51, 55],
  CHD: [45, 46, 49, 45, 48, 51],
  SIB: [46, 48, 50, 45, 51, 54],
  SY: [48, 40, 53, 50, 49, 53],
  PT: [43, 40, 53, 44, 40, 50],
  AT: [46, 39, 49, 51, 46, 53],
  CUI50: [52, 42, 52, 49, 51, 46],
  CUI100: [43, 43, 51, 44, 47, 43],
  TERM50: [50, 44, 49, 47, 48, 50],
  TERM100: [49, 41, 49, 43, 49, 47],
};

export type Representation = keyof typeof PUBLISHED;
export const METRICS = ["euclidean", "cosine", "dice"] as const;
export type Metric = (typeof METRICS)[number];
export const ORDERS = [1, 2] as const;

export const DEFINITIONS: Representation[] = ["CUI", "PAR", "CHD", "SIB", "SY"];
export const TERMS: Representation[] = ["PT", "AT"];
export const MAPPED_TEXT: Representation[] = ["CUI50", "CUI100", "TERM50", "TERM100"];

export const WITHOUT_NONE = { withoutNone: true };
export const RANDOM: Entry = { label: "Random", method: "expected-guess", published: 46, ...WITHOUT_NONE };
export const MAJORITY: Entry = { label: "Majority sense", method: "commonest-label", published: 84, ...WITHOUT_NONE };

/** In second order any text shares something with any context, so by cosine or Dice it beats an empty vector. */
const WITHOUT_TEXT: Entry = {
  label: "senses that our knowledge base lacks have no definition and cannot win",
  method: "best-without-text",
  ...WITHOUT_NONE,
};

/** As in the thesis, a sense that has no text has an empty vector. */
export function acuiEntry(name: Representation, metric: Metric, order: 1 | 2): Entry {
  const representation = DEFINITIONS.indexOf(name) > 0 ? ["CUI", name] : [name];
  const source = name === "PT" || name === "AT" ? name : DEFINITIONS.includes(name) ? "definitions" : "mapped text";
  return {
    label: `${name}, ${metric}, order ${order}`,
    method: "acui",
    options: { representation, metric, order, fallback: "none" },
    published: PUBLISHED[name][2 * METRICS.indexOf(metric) + order - 1],
    controls: controlsFor(source, order),
    ceiling: source === "definitions" && order === 2 && metric !== "euclidean" ? WITHOUT_TEXT : undefined,
    mayRepeat: name === "PT" ? acuiEntry("CUI", metric, order) : undefined,
    ...WITHOUT_NONE,
  };
}

export const grid = (names: readonly Representation[], metrics: readonly Metric[] = METRICS): Entry[] =>
  names.flatMap((name) => metrics.flatMap((metric) => ORDERS.map((order) => acuiEntry(name, metric, order))));
