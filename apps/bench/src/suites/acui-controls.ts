/** What might set our A-CUI apart from the thesis's, each as a controlled experiment. */
import { withSmallCorpus } from "../data/knowledge-bases.js";
import type { Control } from "../experiments/gaps.js";
import type { CONTROL_METHODS } from "../lab/controls.js";

const control = (method: keyof typeof CONTROL_METHODS, suspect: string, change: string): Control => ({
  method,
  suspect,
  change,
});

const TIES = control("acui-ties-last", "ties", "ties going to the last sense");
const TARGET = control("acui-target-kept", "leaving out the target", "the target in its context");
/** A name is a poor definition. */
const DEFINED: Control = {
  ...control(
    "acui-defined-as-in-thesis",
    "which senses have a definition",
    "text for just those that the thesis had defined",
  ),
  isRough: true,
};
const NAMES = control("acui-given-names", "MeSH's names", "the data set's own names");
const LITERAL = control(
  "acui-literal-terms",
  "our stems or code",
  "a separate program on whole words and the data set's names",
);
const NO_NAMES = control("acui-no-names", "finding senses by name", "no text for the senses that MeSH lacks");

export const CORPUS: Control = {
  suspect: "corpus size",
  change: "a quarter of the corpus",
  material: async (bench) => ({ kb: await withSmallCorpus(bench) }),
};

export const WINDOW: Control = { suspect: "the window", change: "the sentence alone", options: { window: "sentence" } };

/** A first-order vector is mostly empty, so ties and the target matter. A second-order one rests on the corpus. */
export function controlsFor(source: "definitions" | "PT" | "AT" | "mapped text", order: 1 | 2): Control[] {
  if (source === "mapped text") return [NO_NAMES, CORPUS];
  const own = { definitions: [DEFINED], PT: [order === 1 ? LITERAL : NAMES], AT: [NAMES] }[source];
  return [...own, ...(order === 1 ? [TIES, TARGET] : [CORPUS])];
}
