/** Configuration lines, `KEY :: include A, B`, which also head the frequency and propagation files. */
import { CuikitError, type TextInput } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { eachLine, type Refuse } from "./lines.js";

const KEYS = ["SAB", "REL", "RELA", "SABDEF", "RELDEF", "RELADEF"] as const;
export type ConfigKey = (typeof KEYS)[number];

export interface Choice {
  readonly exclude: boolean;
  readonly names: readonly string[];
}

export type Config = Partial<Record<ConfigKey, Choice>>;

const ALL = "UMLS_ALL";

export function addConfigLine(config: Config, line: string, refuse: Refuse): void {
  const [, written = "", verb = "", list = ""] = /^(\w+)\s*::\s*(include|exclude)\s(.*)$/i.exec(line) ?? [];
  const key = KEYS.find((known) => known === written.toUpperCase());
  const names = list.split(/[\s,]+/).filter(Boolean);
  if (key === undefined || names.length === 0) {
    throw refuse("The line is not of the form KEY :: include A, B.", `The keys are ${KEYS.join(", ")}.`);
  }
  if (config[key]) throw refuse(`${key} is set twice.`, "Keep one line.");
  const inCase = (name: string): string => (key.startsWith("RELA") ? name.toLowerCase() : name.toUpperCase());
  config[key] = { exclude: verb.toLowerCase() === "exclude", names: [...new Set(names.map(inCase))] };
}

export async function readConfig(input: TextInput): Promise<Config> {
  const config: Config = {};
  await eachLine(input, (line, refuse) => line.startsWith("#") || addConfigLine(config, line, refuse));
  return config;
}

/** The choice as it is written, with its names in order, so that equal choices read the same. */
export function describe({ exclude, names }: Choice): string {
  return `${exclude ? "exclude" : "include"} ${[...names].sort().join(", ")}`;
}

/** The names that a choice leaves of `all`. */
export function chosen({ exclude, names }: Choice, all: readonly string[]): readonly string[] {
  if (exclude) return all.filter((name) => !names.includes(name.toUpperCase()));
  return names.includes(ALL) ? all : names;
}

/** The sources that a choice selects, or `undefined` for all. */
export function chosenSources(kb: KnowledgeBase, choice: Choice | undefined): readonly string[] | undefined {
  const all = kb.info().sources.map(({ name }) => name);
  const sources = (choice ? chosen(choice, all) : all).map((wanted) => {
    const source = all.find((name) => name.toUpperCase() === wanted.toUpperCase());
    if (source !== undefined) return source;
    const fix = `Its sources are ${all.join(", ")}.`;
    throw new CuikitError("BAD_OPTION", `The knowledge base lacks the source ${wanted}.`, { fix });
  });
  if (sources.length === 0) throw new CuikitError("BAD_OPTION", "The configuration excludes every source.");
  return sources.length === all.length ? undefined : sources;
}
