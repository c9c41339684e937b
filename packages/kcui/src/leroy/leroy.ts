/** Leroy and Rindflesch (2005): a sentence as the Semantic Network sees it, with none of its words. */
import { CuikitError, type Disambiguator, type PartOfSpeech, type Sense, senseId } from "@cuikit/text";
import { findSemanticType, type KnowledgeBase } from "@cuikit/umls-core";
import { type Context, contextReader } from "../context/context.js";
import { typeIds } from "../context/mappings.js";
import { classifying, type Learner } from "../learning/classifying.js";
import type { FeatureSource } from "../learning/feature-source.js";
import { oneOf } from "../options.js";
import {
  CONDITION_NAMES,
  CONDITIONS,
  type Condition,
  type ConditionName,
  LEROY_FEATURES,
  type LeroyFeature,
  NORMALISATIONS,
  type Normalisation,
  normalise,
} from "./conditions.js";
import { HeadTypes } from "./head-types.js";
import { type LinkCount, Links } from "./network.js";
import { type TypesAround, typesAround } from "./types-around.js";

export interface LeroyFeatureOptions {
  /** The default is `1`. */
  readonly condition?: ConditionName;
  /** A combination of one's own, in place of a condition. */
  readonly features?: readonly LeroyFeature[];
  /** Of the relation and activation counts. The default is `logarithm` in the b conditions, else `none`. */
  readonly normalisation?: Normalisation;
  /** Whether a word that our mapper finds no concept for takes the type of the terms that it heads, the default. */
  readonly unmapped?: "infer" | "skip";
}

export interface LeroyOptions extends LeroyFeatureOptions {
  /** The default is `naive-bayes`. */
  readonly learner?: Learner;
}

/** Stored models hold places in this list, so its order is fixed. */
const PARTS_OF_SPEECH = "other noun verb adj adv aux modal det prep pron conj compl".split(" ") as PartOfSpeech[];
const NOMINAL = new Map<LeroyFeature, readonly string[]>([
  ["mw", ["no", "yes"]],
  ["pos", PARTS_OF_SPEECH],
]);
const NETWORK_FEATURES: readonly LeroyFeature[] = ["ncore", "core", "ncsa", "csa"];

const TITLES = new Map(
  Object.entries({
    mw: "main word",
    pos: "part of speech",
    ptypes: "in the phrase",
    stypes: "in the sentence",
    ncore: "non-core relations",
    core: "core relations",
    ncsa: "non-core activation",
    csa: "core activation",
  }),
);

function typesOfSense(kb: KnowledgeBase, sense: Sense): readonly string[] {
  const described = typeof sense === "string" ? undefined : sense.semanticTypes;
  return described?.length ? typeIds(described) : (kb.concept(senseId(sense))?.semanticTypes ?? []);
}

const abbreviated = (type: string): string => findSemanticType(type)?.abbreviation ?? type;

function conditionOf(kb: KnowledgeBase, options: LeroyFeatureOptions): Condition {
  if (options.features && (options.condition !== undefined || options.features.length === 0)) {
    throw new CuikitError("BAD_OPTION", "Give either a condition or a list of at least one feature.");
  }
  const preset = CONDITIONS[oneOf(options.condition ?? "1", "condition", CONDITION_NAMES)];
  const features = options.features?.map((feature) => oneOf(feature, "feature", LEROY_FEATURES)) ?? preset.features;
  const normalisation = oneOf(options.normalisation ?? preset.normalisation, "normalisation", NORMALISATIONS);
  const usesNetwork = features.some((feature) => NETWORK_FEATURES.includes(feature));
  if (!usesNetwork && normalisation !== "none") {
    const fix = "Leave it out, or choose one of the conditions 2a to 5b.";
    throw new CuikitError("BAD_OPTION", "Only relations and sense activation can be normalised.", { fix });
  }
  if (usesNetwork && kb.semanticRelations().length === 0) {
    const fix = "Import the UMLS's NET folder with the vocabulary, or use condition 1.";
    throw new CuikitError("BAD_OPTION", "The knowledge base has no Semantic Network relations.", { fix });
  }
  return { features: [...new Set(features)], normalisation };
}

type Entry = readonly [feature: string, value: number];

/** Gives the features of one group. */
function groupReader(kb: KnowledgeBase, group: LeroyFeature, normalisation: Normalisation) {
  const links = new Links(NETWORK_FEATURES.includes(group) ? kb.semanticRelations() : [], /^c/.test(group));
  const linked = (name: string, { found, possible }: LinkCount): Entry[] =>
    found > 0 ? [[`${group}:${name}`, normalise(normalisation, found, possible)]] : [];
  return (context: Context, around: TypesAround, senses: readonly Sense[]): Entry[] => {
    if (group === "mw") return [[group, Number(context.isMainWord)]];
    if (group === "pos") return [[group, PARTS_OF_SPEECH.indexOf(context.partOfSpeech)]];
    if (group === "ptypes" || group === "stypes")
      return around[group].map((type) => [`${group}:${abbreviated(type)}`, 1]);
    const types = [...new Set([...around.ptypes, ...around.stypes])];
    if (group === "ncsa" || group === "csa") {
      return senses.flatMap((sense) => linked(senseId(sense), links.count(typesOfSense(kb, sense), types)));
    }
    return types.flatMap((type) => {
      const others = types.filter((other) => other !== type);
      return linked(abbreviated(type), links.count([type], others));
    });
  };
}

export async function leroyFeatures(kb: KnowledgeBase, options: LeroyFeatureOptions = {}): Promise<FeatureSource> {
  const { features, normalisation } = conditionOf(kb, options);
  const readers = features.map((group) => groupReader(kb, group, normalisation));
  const unmapped = oneOf(options.unmapped ?? "infer", "treatment of unmapped words", ["infer", "skip"]);
  const inferring = unmapped === "infer" && features.some((group) => !NOMINAL.has(group));
  const headTypes = (): HeadTypes => HeadTypes.of(kb);
  const contextOf = await contextReader(kb, true);
  return {
    nominal: new Map([...NOMINAL].filter(([group]) => features.includes(group))),
    observe(instance, senses) {
      const context = contextOf(instance);
      const around = typesAround(context, inferring ? headTypes : undefined);
      const values = new Map<string, number>();
      for (const [feature, value] of readers.flatMap((read) => read(context, around, senses))) {
        if (value !== 0) values.set(feature, (values.get(feature) ?? 0) + value);
      }
      return { values };
    },
    describe(feature) {
      const [group] = feature.split(":");
      const name = feature.slice(group.length + 1);
      const subject = kb.concept(name)?.name ?? findSemanticType(name)?.name ?? name;
      return { kind: "pattern", text: `${TITLES.get(group)}${name && `: ${subject}`}` };
    },
  };
}

export async function leroy(kb: KnowledgeBase, options: LeroyOptions = {}): Promise<Disambiguator> {
  return classifying(await leroyFeatures(kb, options), options.learner);
}
