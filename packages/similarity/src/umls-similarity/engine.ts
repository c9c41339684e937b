/** Checks the settings, reads their files, and makes the one measure that they name. */
import { CuikitError, suggestChoice, type TextInput } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { numberOf } from "../concepts.js";
import type { Scorer } from "../contract.js";
import { type Config, chosenSources, describe, readConfig } from "./config.js";
import { type DefinitionSettings, definitionMeasure, USE_DEFINITIONS } from "./definitions.js";
import { FORMULAS, HAVE_ORIGINAL, USE_INFORMATION } from "./formulas.js";
import { graphOf, withGraphDefaults, withStraysAttached } from "./graph.js";
import { type InformationSettings, informationSource } from "./information.js";
import type { Sense } from "./senses.js";

/** The flags of umls-similarity.pl that make a measure, with each file as a `TextInput`. */
export interface MeasureSettings extends InformationSettings, DefinitionSettings {
  /** The default is `path`. */
  measure?: string;
  config?: TextInput;
  /** Gives cdist, nam, zhong and jcn as distances. */
  original?: boolean;
  /** Lets `path` turn, as `upath` does. */
  undirected?: boolean;
  /** Makes `upath` count turns. */
  weighted?: boolean;
}

export interface Engine {
  /** What is in force, a line for each setting. */
  readonly settings: readonly string[];
  readonly sources?: readonly string[];
  /** `NaN` where there is none. */
  score(a: Sense, b: Sense): number;
  readonly dictionaryOnly?: boolean;
  defines?(term: string): boolean;
  trace?(): string[];
}

const NAMES = [...Object.keys(FORMULAS), ...USE_DEFINITIONS];

const APPLIES_TO: readonly [measures: readonly string[], flags: readonly (keyof MeasureSettings)[]][] = [
  [HAVE_ORIGINAL, ["original"]],
  [["path", "upath"], ["undirected"]],
  [["upath"], ["weighted"]],
  [["res"], ["st"]],
  [USE_INFORMATION, ["icfrequency", "icpropagation", "intrinsic", "smooth"]],
  [USE_DEFINITIONS, ["dictfile", "stoplist", "compoundfile", "doubledef", "defraw", "stem"]],
  [["vector"], ["vectormatrix", "vectorindex"]],
];

const listed = (config: Config): string[] => Object.entries(config).map(([key, set]) => `${key} :: ${describe(set)}`);

async function hierarchyEngine(
  name: string,
  kb: KnowledgeBase,
  given: Config,
  settings: MeasureSettings,
): Promise<Engine> {
  const config = withGraphDefaults(kb, given);
  const graph = graphOf(kb, config);
  const { concepts, hierarchy } = graph.taxonomy;
  const usesInformation = USE_INFORMATION.includes(name);
  const information = await informationSource(kb, graph.taxonomy, config, usesInformation ? settings : {});
  const context = { ...settings, hierarchy, information, hasVirtualRoot: graph.hasVirtualRoot };
  const create = FORMULAS[name];
  const scorer = create(context);
  let withStrays: Scorer | undefined;
  return {
    settings: [...listed(config), ...(usesInformation ? [`Information content: ${information.description}`] : [])],
    sources: graph.sources,
    score(first, second) {
      const [a, b] = [numberOf(concepts, first.id ?? ""), numberOf(concepts, second.id ?? "")];
      if (hierarchy.isLinked(a) && hierarchy.isLinked(b)) return scorer.pair(a, b);
      withStrays ??= create({ ...context, hierarchy: withStraysAttached(graph) });
      return withStrays.pair(a, b);
    },
  };
}

export async function engineFor(
  kb: KnowledgeBase,
  settings: MeasureSettings,
  onNote?: (note: string) => void,
): Promise<Engine> {
  const { measure = "path" } = settings;
  const name = measure === "path" && settings.undirected ? "upath" : measure;
  if (!NAMES.includes(name)) {
    throw new CuikitError("BAD_OPTION", `There is no measure called "${name}".`, {
      fix: suggestChoice(name, NAMES),
    });
  }
  for (const [measures, flags] of APPLIES_TO) {
    for (const flag of measures.includes(name) ? [] : flags) {
      if (settings[flag]) onNote?.(`--${flag} has no effect on ${name}. It is for ${measures.join(", ")}.`);
    }
  }
  const config = settings.config && (await readConfig(settings.config));
  const heading = `Measure: ${name}`;
  if (!USE_DEFINITIONS.includes(name)) {
    const engine = await hierarchyEngine(name, kb, config ?? {}, { ...settings, st: settings.st && name === "res" });
    return { ...engine, settings: [heading, ...engine.settings] };
  }
  const definitions = await definitionMeasure(name, kb, config, settings);
  const lines = [heading, ...listed(config ?? {}), `Definitions: ${definitions.description}`];
  return { ...definitions, settings: lines, sources: chosenSources(kb, config?.SABDEF) };
}
