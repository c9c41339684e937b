import { unsupervised } from "@cuikit/acui";
import { supervised } from "@cuikit/kcui";
import { Space } from "@cuikit/profiles";
import { CuikitError, type Disambiguator, suggestChoice } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { Method, MethodOptions } from "./method.js";
import { METHODS_WITH_LABELS } from "./with-labels.js";
import { METHODS_WITHOUT_LABELS } from "./without-labels.js";

export const METHODS: ReadonlyMap<string, Method> = new Map(
  Object.entries<Method>({
    unsupervised: {
      description: "our default without labels: concept profiles, which `adapt` refines",
      create: (kb) => unsupervised(Space.of(kb)),
    },
    supervised: {
      description: "our default with labels: ridge regression that starts from `unsupervised`",
      create: (kb) => supervised(Space.of(kb), unsupervised(Space.of(kb))),
    },
    ...METHODS_WITH_LABELS,
    ...METHODS_WITHOUT_LABELS,
  }),
);

export interface MethodChoice {
  /** A name in `METHODS`. */
  readonly method: string;
  readonly methodOptions?: MethodOptions;
}

/** Whether a method takes an instance's `priors` into account, as our defaults do. */
export const weighsPriors = (method = "unsupervised"): boolean => method === "unsupervised" || method === "supervised";

/** A method of the table by name, before it has learned anything. */
export async function createMethod(kb: KnowledgeBase, choice: MethodChoice): Promise<Disambiguator> {
  const { method: name, methodOptions: options = {} } = choice;
  const method = METHODS.get(name);
  if (method === undefined) {
    throw new CuikitError("BAD_OPTION", `There is no method "${name}".`, { fix: suggestChoice(name, METHODS.keys()) });
  }
  const known = method.options ?? [];
  const unknown = Object.keys(options).find((option) => options[option] !== undefined && !known.includes(option));
  if (unknown !== undefined) {
    const fix = known.length > 0 ? `It takes: ${known.join(", ")}.` : "Leave it out, or choose another method.";
    throw new CuikitError("BAD_OPTION", `The method ${name} has no setting "${unknown}".`, { fix });
  }
  return method.create(kb, options);
}
