/** The published methods without labels. Their code is loaded when one is chosen, and it checks the settings. */
import type { AcuiOptions, HumphreyOptions, LeskOptions, LeskVariant, SenseRelateOptions } from "@cuikit/acui/classic";
import { Space } from "@cuikit/profiles";
import { MEASURES, type Measure } from "@cuikit/similarity";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { measureFor } from "../similarity/measure-for.js";
import type { Method, MethodOptions } from "./method.js";

const load = () => import("@cuikit/acui/classic");

/** Paths run through a root above all trees, as in UMLS::Similarity. */
function measureIn(kb: KnowledgeBase, { measure = "path" }: MethodOptions): Measure {
  const name = String(measure);
  return measureFor(kb, name, { virtualRoot: MEASURES.get(name)?.family === "path" });
}

const leskMethod = (variant: LeskVariant, description: string): Method => ({
  description,
  options: ["window", "representation"],
  create: async (kb, options) => (await load()).lesk(Space.of(kb), { ...(options as LeskOptions), variant }),
});

export const METHODS_WITHOUT_LABELS: Readonly<Record<string, Method>> = {
  acui: {
    description: "A-CUI (McInnes 2009): definitions, first-order vectors, cosine",
    options: [
      ...["representation", "order", "metric", "window", "frequencyCutoff", "stopWords", "fallback"],
      ...["features", "measure", "similarityCutoff", "weighted"],
    ],
    async create(kb, options) {
      const measured = options.features === "concepts" || options.measure !== undefined;
      const measure = measured ? measureIn(kb, options) : undefined;
      return (await load()).acui(Space.of(kb), { ...(options as Omit<AcuiOptions, "measure">), measure });
    },
  },
  senserelate: {
    description: "SenseRelate: the sense closest to the concepts around it, by any measure",
    options: ["measure", "window", "restrict", "distanceWeighted", "aggregator"],
    create: async (kb, options) =>
      (await load()).senseRelate(Space.of(kb), measureIn(kb, options), options as SenseRelateOptions),
  },
  lesk: leskMethod("original", "Lesk (1986): overlaps with the definitions of nearby terms"),
  "lesk-simplified": leskMethod("simplified", "overlaps of the definition with the text itself"),
  "lesk-extended": leskMethod("extended", "Banerjee & Pedersen (2003): phrase overlaps of extended definitions"),
  "lesk-annealing": leskMethod(
    "annealing",
    "Cowie et al. (1992): a sentence's senses together, by simulated annealing",
  ),
  humphrey: {
    description: "after Humphrey et al. (2006): the sense whose semantic type fits the context best",
    options: ["window"],
    create: async (kb, options) => (await load()).humphrey(Space.of(kb), options as HumphreyOptions),
  },
  random: {
    description: "the baseline that draws a sense at random",
    create: async () => (await load()).randomSense(),
  },
};
