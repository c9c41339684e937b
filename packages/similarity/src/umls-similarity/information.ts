/** Information content as UMLS::Interface has it: base 10 from counts, and base 2 for Sánchez's. */
import { CuikitError, type TextInput } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { numberOf } from "../concepts.js";
import {
  type Counts,
  countsByNumber,
  type Information,
  informationOf,
  propagate,
  sanchezInformation,
} from "../information-content.js";
import { Taxonomy } from "../taxonomy.js";
import { addConfigLine, type Config, describe } from "./config.js";
import { eachLine, fieldsOf, numberFrom } from "./lines.js";

export interface InformationSettings {
  /** `CUI<>count` rows under a header. */
  icfrequency?: TextInput;
  /** `CUI<>probability` rows under a header. */
  icpropagation?: TextInput;
  /** `seco` or `sanchez`. */
  intrinsic?: string;
  /** Adds 1 to every count of `icfrequency`. */
  smooth?: boolean;
  /** Makes `res` use the semantic types of the subsumer. */
  st?: boolean;
  /** The counts to use where no other source is named. Without them the default is Seco's. */
  defaultCounts?: () => Counts | undefined;
}

export interface InformationSource {
  readonly description: string;
  /** 0 for a concept that was never seen. */
  readonly of: Information;
  /** The number of occurrences, or 0 where there are no counts. */
  readonly total: number;
}

const fromProbability = (p: number): number => (p > 0 && p < 1 - 1e-12 ? -Math.log10(p) : 0);

/** Reads either file. Its SAB, REL and RELA lines must be those of the configuration. */
async function readValues(input: TextInput, config: Config, kind: "count" | "probability") {
  const header: Config = {};
  const values = new Map<string, number>();
  let total = 0;
  await eachLine(input, (line, refuse) => {
    if (line.includes("<>")) {
      const [id, text] = fieldsOf(line, `CUI<>${kind}`, refuse);
      const value = numberFrom(text, refuse);
      if (kind === "count" ? !/^\d+$/.test(text) : value < 0 || value > 1 + 1e-6)
        throw refuse(`The value is not a ${kind}.`);
      values.set(id, value + (kind === "count" ? (values.get(id) ?? 0) : 0));
    } else if (/^N\s*:/i.test(line)) total = numberFrom(line.slice(line.lastIndexOf(":") + 1), refuse);
    else if (!/^SMOOTH\s*:/i.test(line)) addConfigLine(header, line, refuse);
    else if (kind === "count") throw refuse("This is a propagation file.", "Pass it as --icpropagation.");
  });
  for (const key of ["SAB", "REL", "RELA"] as const) {
    const [theirs, ours] = [header[key], config[key]];
    // A vocabulary without sources of the UMLS is used whole, whatever a header calls it.
    if (!theirs || (key === "SAB" && ours?.names.includes("UMLS_ALL"))) continue;
    if (ours && describe(ours) === describe(theirs)) continue;
    throw new CuikitError("BAD_HEADER", `The file was made for ${key} :: ${describe(theirs)}.`, {
      file: input.name,
      fix: "Pass a --config with the same line.",
    });
  }
  if (values.size === 0) throw new CuikitError("BAD_RECORD", `There is no CUI<>${kind} row.`, { file: input.name });
  return { values, total };
}

/** The Semantic Network's types under their `isa` links. */
function typeTaxonomy(kb: KnowledgeBase): Taxonomy {
  const links = kb.semanticRelations().filter(({ relation }) => relation === "isa");
  if (links.length === 0) {
    const fix = "Import a release with its NET folder.";
    throw new CuikitError("BAD_OPTION", "--st needs the Semantic Network, which the knowledge base lacks.", { fix });
  }
  const ids = kb.semanticTypes().map(({ id }) => id);
  return Taxonomy.fromEdges(
    links.map(({ from, to }) => [from, to]),
    ids,
  );
}

const sum = (values: Iterable<number>): number => {
  let total = 0;
  for (const value of values) total += value;
  return total;
};

function fromCounts(taxonomy: Taxonomy, counts: Float64Array, seen: number, smooth = false) {
  const sums = propagate(taxonomy.hierarchy, counts, Number(smooth));
  const total = seen + (smooth ? taxonomy.hierarchy.linkedCount : 0);
  return { total, of: (concept: number) => fromProbability(sums[concept] / total) };
}

function requireKnown(taxonomy: Taxonomy, values: ReadonlyMap<string, number>, file: string): void {
  for (const id of values.keys()) if (taxonomy.has(id)) return;
  const fix = "Its rows name CUIs, or with --st semantic types such as T047.";
  throw new CuikitError("BAD_RECORD", "The knowledge base has none of the file's ids.", { file, fix });
}

async function sourceFor(
  taxonomy: Taxonomy,
  config: Config,
  settings: InformationSettings,
): Promise<InformationSource> {
  const { icfrequency, icpropagation, intrinsic, smooth } = settings;
  if (icfrequency) {
    const { values } = await readValues(icfrequency, config, "count");
    requireKnown(taxonomy, values, icfrequency.name);
    const source = fromCounts(taxonomy, countsByNumber(taxonomy, values), sum(values.values()), smooth);
    return { description: icfrequency.name, ...source };
  }
  if (icpropagation) {
    const { values, total } = await readValues(icpropagation, config, "probability");
    requireKnown(taxonomy, values, icpropagation.name);
    const probabilities = countsByNumber(taxonomy, values);
    return { description: icpropagation.name, total, of: (concept) => fromProbability(probabilities[concept]) };
  }
  const given = intrinsic === undefined && !settings.st ? settings.defaultCounts?.() : undefined;
  if (given) {
    const counts = countsByNumber(taxonomy, given);
    return { description: "the knowledge base's corpus", ...fromCounts(taxonomy, counts, sum(counts)) };
  }
  const description = `intrinsic (${intrinsic ?? "seco"})`;
  if (intrinsic !== "sanchez") return { description, total: 0, of: informationOf(taxonomy, {}) };
  const natural = sanchezInformation(taxonomy.hierarchy);
  return { description, total: 0, of: (concept) => natural(concept) / Math.LN2 };
}

export async function informationSource(
  kb: KnowledgeBase,
  taxonomy: Taxonomy,
  config: Config,
  settings: InformationSettings,
): Promise<InformationSource> {
  const { icfrequency, icpropagation, intrinsic, smooth, st } = settings;
  if ([icfrequency, icpropagation, intrinsic].filter(Boolean).length > 1) {
    throw new CuikitError("BAD_OPTION", "Give only one of --icfrequency, --icpropagation and --intrinsic.");
  }
  if (smooth && !icfrequency) throw new CuikitError("BAD_OPTION", "--smooth needs --icfrequency.");
  if (intrinsic !== undefined && intrinsic !== "seco" && intrinsic !== "sanchez") {
    throw new CuikitError("BAD_OPTION", "--intrinsic is seco or sanchez.");
  }
  if (!st) return sourceFor(taxonomy, config, settings);
  const types = typeTaxonomy(kb);
  const { description, total, of } = await sourceFor(types, config, settings);
  const typesOf = (concept: number) => (concept < kb.size ? kb.conceptAt(concept).semanticTypes : []);
  const ofType = (id: string): number => (types.has(id) ? of(numberOf(types.concepts, id)) : 0);
  return { description, total, of: (concept) => Math.max(0, ...typesOf(concept).map(ofType)) };
}
