import { CuikitError, groupByTerm, type Instance, listedSenses, type Sense, senseId, termKey } from "@cuikit/text";

/** Senses to be taken as one, which keeps the id and description of the first. */
export interface SenseMerge {
  readonly senses: readonly string[];
  /** The default is every term that has all of `senses`. */
  readonly term?: string;
}

function merged(use: Instance, from: ReadonlySet<string>, into: Sense): Instance {
  const renamed = (id: string): string => (from.has(id) ? senseId(into) : id);
  const senses = new Map(use.senses.map((sense) => [renamed(senseId(sense)), from.has(senseId(sense)) ? into : sense]));
  const { sense, votes } = use;
  return {
    ...use,
    senses: [...senses.values()],
    ...(sense !== undefined && { sense: renamed(sense) }),
    ...(votes && { votes: Object.fromEntries(Object.entries(votes).map(([rater, vote]) => [rater, renamed(vote)])) }),
  };
}

function applyMerge(instances: readonly Instance[], { senses, term }: SenseMerge): Instance[] {
  const from = new Set(senses);
  if (from.size < 2) throw new CuikitError("BAD_OPTION", "A merge needs at least two different senses.");
  const targets = new Map<string, Sense>();
  for (const [key, uses] of groupByTerm(instances)) {
    const known = [...listedSenses(uses), ...uses.flatMap(({ sense }) => sense ?? [])];
    const found = senses.flatMap((id) => known.find((sense) => senseId(sense) === id) ?? []);
    if (found.length === senses.length && key === termKey(term ?? key)) targets.set(key, found[0]);
  }
  if (targets.size === 0) {
    const problem = `No term${term === undefined ? "" : ` "${term}"`} has all of the senses ${senses.join(", ")}.`;
    throw new CuikitError("BAD_OPTION", problem, { fix: "Name senses by their ids, as `evaluate --confusion` shows." });
  }
  return instances.map((use) => {
    const into = targets.get(termKey(use.term));
    return into === undefined ? use : merged(use, from, into);
  });
}

/**
 * Collapses senses that differ only on paper, in the lists, labels and votes (Leroy and Rindflesch, 2005, section 6).
 * Merges apply in order.
 */
export function mergeSenses(instances: readonly Instance[], merges: readonly SenseMerge[]): Instance[] {
  return merges.reduce(applyMerge, [...instances]);
}
