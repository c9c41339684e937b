import type { Document, Span } from "./document.js";

/** The sense "none of these". It is an answer only where an instance lists it. */
export const NONE = "None";

/** A sense described in place, for one that the knowledge base may lack. */
export interface SenseDescription {
  id: string;
  name?: string;
  /** Semantic type ids (`T047`), abbreviations (`dsyn`) or names. */
  semanticTypes?: readonly string[];
  definition?: string;
}

/** A concept id, a plain label, or a description. */
export type Sense = string | SenseDescription;

export function senseId(sense: Sense): string {
  return typeof sense === "string" ? sense : sense.id;
}

/** One use of an ambiguous term: `text.slice(start, end)`. */
export interface Instance extends Span {
  id: string;
  term: string;
  text: string;
  /** The senses to choose from. Empty where the source lists none. */
  senses: readonly Sense[];
  /** How likely each sense id is from the wording alone, where a mapper has said so. Our defaults weigh it in. */
  priors?: ReadonlyMap<string, number>;
  /** Present where the text seems to use the term in several senses. Our defaults then read its sentence alone. */
  mixed?: boolean;
  /** The id of the right sense, where it is known. */
  sense?: string;
  /** Another tool's analysis of `text`, such as MetaMap's. Methods that use concepts prefer it to the mapper's. */
  analysis?: Pick<Document, "mentions" | "sentences" | "phrases" | "tokens" | "abbreviations">;
  /** Each rater's label, where the set has the votes. */
  votes?: Readonly<Record<string, string>>;
}

/** The key under which instances count as uses of one term: letter case and spacing do not matter. */
export function termKey(term: string): string {
  return term
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");
}

/** The instances of each term by {@link termKey}, in order of first appearance. */
export function groupByTerm<T extends { readonly term: string }>(instances: Iterable<T>): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const instance of instances) {
    const key = termKey(instance.term);
    const group = groups.get(key);
    if (group) group.push(instance);
    else groups.set(key, [instance]);
  }
  return groups;
}

/** Every sense that the instances list, each once, in order of first appearance. */
export function listedSenses(instances: Iterable<Instance>): Sense[] {
  const senses = new Map<string, Sense>();
  for (const instance of instances) {
    for (const sense of instance.senses)
      if (typeof senses.get(senseId(sense)) !== "object") senses.set(senseId(sense), sense);
  }
  return [...senses.values()];
}
