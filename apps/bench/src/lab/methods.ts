/** The methods that an experiment can name: cuikit's own, the variants that only experiments need, and a user's. */
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { unsupervised } from "@cuikit/acui";
import { createMethod, type Method, type MethodOptions } from "@cuikit/annotator";
import { classifyingWithTestFoldFeatures, type Learner, SUPERVISED_BLOCKS, supervised } from "@cuikit/kcui";
import { Space } from "@cuikit/profiles";
import { CuikitError, type Disambiguator, decide } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { starterKnowledgeBase } from "@cuikit/umls-core/starter";
import { CONTROL_METHODS } from "./controls.js";
import { featureSource } from "./features.js";

export interface MethodSpec {
  /** A name from `cuikit methods` or `VARIANTS`, or the URL of a user's module. */
  readonly method: string;
  readonly options?: MethodOptions;
}

export interface UserMethod {
  readonly label: string;
  readonly method: string;
  readonly learnsFromLabels: boolean;
}

const NO_PRIOR: Disambiguator = {
  disambiguate: ({ senses }) => decide(senses, new Float64Array(senses.length).fill(1 / senses.length)),
};

const VARIANTS = new Map<string, Method["create"]>([
  ...Object.entries(CONTROL_METHODS),
  ["unsupervised-without", (kb, { signal }) => unsupervised(Space.of(kb), { [String(signal)]: 0 })],
  [
    "supervised-without",
    (kb, { signal }) => {
      const blocks = Object.fromEntries(Object.entries(SUPERVISED_BLOCKS).filter(([block]) => block !== signal));
      return supervised(Space.of(kb), signal === "prior" ? NO_PRIOR : unsupervised(Space.of(kb)), blocks);
    },
  ],
  [
    "kcui-test-fold-features",
    async (kb, options) =>
      classifyingWithTestFoldFeatures(await featureSource(kb, options), options.learner as Learner),
  ],
]);

async function userMethod(kb: KnowledgeBase, url: string): Promise<Disambiguator> {
  const file = new URL(url).pathname;
  const loaded = await import(url).catch((cause: Error) => {
    throw new CuikitError("BAD_OPTION", `The method cannot be loaded: ${cause.message}`, { file, cause });
  });
  const made = typeof loaded.default === "function" ? await loaded.default(kb) : loaded.default;
  if (typeof made?.disambiguate === "function") return made;
  const fix = "Export a Disambiguator as the default, or a function from a knowledge base to one.";
  throw new CuikitError("BAD_OPTION", "The module gives nothing with a `disambiguate` function.", { file, fix });
}

export async function methodOf(kb: KnowledgeBase, { method, options = {} }: MethodSpec): Promise<Disambiguator> {
  if (method.startsWith("file:")) return userMethod(kb, method);
  return VARIANTS.get(method)?.(kb, options) ?? createMethod(kb, { method, methodOptions: options });
}

/** Loads a user's module once, so that a fault in it shows before any work is done. */
export async function describeUserMethod(path: string): Promise<UserMethod> {
  const method = pathToFileURL(path).href;
  const { train } = await userMethod(await starterKnowledgeBase(), method);
  return { label: parse(path).base, method, learnsFromLabels: train !== undefined };
}
