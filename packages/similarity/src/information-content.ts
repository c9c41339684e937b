/** How specific each concept is. No concept has less information content than its ancestors, and a root has none. */
import { CuikitError } from "@cuikit/text";
import type { ConceptId } from "@cuikit/umls-core";
import { numberOf } from "./concepts.js";
import { condense, sumOverDescendants } from "./graph/condensation.js";
import type { Hierarchy } from "./graph/hierarchy.js";
import { memoised } from "./graph/memo.js";
import { subsumerCounts } from "./graph/subsumers.js";
import type { Taxonomy } from "./taxonomy.js";

/** How often each concept occurs: by id, or as a typed array by concept number. */
export type Counts = Iterable<readonly [ConceptId, number]> | Readonly<Record<ConceptId, number>> | ArrayLike<number>;

export interface InformationOptions {
  /** Which intrinsic information content to use where there are no counts. The default is `seco`. */
  ic?: "seco" | "sanchez";
  /** Ids that the taxonomy lacks are left out. */
  counts?: Counts;
  /** Added to every concept's count. The default is 1; with 0, a concept that was never seen has no score. */
  smoothing?: number;
}

/** The information content of a concept by its number, or `NaN`. */
export type Information = (concept: number) => number;

/** Seco, Veale and Hayes (2004): 1 - ln(descendants + 1) / ln(concepts). */
function seco({ subsumed, linkedCount }: Hierarchy): Information {
  const scale = Math.log(Math.max(2, linkedCount));
  return (concept) => 1 - Math.log(subsumed[concept]) / scale;
}

/** Sánchez, Batet and Isern (2011): -ln((leaves / subsumers + 1) / (all leaves + 1)). */
export function sanchezInformation(hierarchy: Hierarchy): Information {
  const { size, leaves, leafCount } = hierarchy;
  const subsumers = subsumerCounts(hierarchy);
  return memoised(size, (concept) => Math.log((leafCount + 1) / (leaves[concept] / subsumers(concept) + 1)));
}

function checked(count: number, what: string): number {
  if (Number.isFinite(count) && count >= 0) return count;
  throw new CuikitError("BAD_OPTION", `${what} must be a number, 0 or more.`);
}

export function countsByNumber({ concepts }: Taxonomy, counts: Counts): Float64Array {
  const byNumber = new Float64Array(concepts.size);
  if (ArrayBuffer.isView(counts)) {
    const values = counts as ArrayLike<number>;
    return byNumber.map((_, concept) => checked(values[concept] ?? 0, "A count"));
  }
  const entries = Symbol.iterator in counts ? counts : Object.entries(counts);
  for (const [id, count] of entries) {
    const concept = concepts.find(id);
    if (concept >= 0) byNumber[concept] += checked(count, `The count of "${id}"`);
  }
  return byNumber;
}

/** Each concept's count plus those of its descendants, with `smoothing` added to every one first. */
export function propagate({ parents, subsumed }: Hierarchy, counts: Float64Array, smoothing: number): Float64Array {
  const sums = sumOverDescendants(condense(parents), (concept) => counts[concept]);
  return sums.map((sum, concept) => sum + smoothing * subsumed[concept]);
}

/** Resnik (1995): -ln p, where p is the share of all occurrences that fall at or below the concept. */
function fromCounts(taxonomy: Taxonomy, given: Counts, smoothing: number): Information {
  const { hierarchy } = taxonomy;
  const counts = countsByNumber(taxonomy, given);
  const seen = counts.reduce((sum, count, concept) => (hierarchy.isLinked(concept) ? sum + count : sum), 0);
  if (seen === 0) {
    const fix = "Check that the counts use the taxonomy's ids.";
    throw new CuikitError("BAD_OPTION", "No concept of the hierarchy has a count.", { fix });
  }
  const total = seen + smoothing * hierarchy.linkedCount;
  const sums = propagate(hierarchy, counts, smoothing);
  return (concept) => (sums[concept] === 0 ? Number.NaN : Math.max(0, Math.log(total / sums[concept])));
}

function chosen(taxonomy: Taxonomy, { ic, counts, smoothing }: InformationOptions): Information {
  if (counts !== undefined) {
    if (ic === undefined) return fromCounts(taxonomy, counts, checked(smoothing ?? 1, "Smoothing"));
    throw new CuikitError("BAD_OPTION", "Information content comes from counts or is intrinsic, not both.");
  }
  if (smoothing !== undefined) throw new CuikitError("BAD_OPTION", "Smoothing applies only to counts.");
  if (ic === undefined || ic === "seco") return seco(taxonomy.hierarchy);
  if (ic === "sanchez") return sanchezInformation(taxonomy.hierarchy);
  throw new CuikitError("BAD_OPTION", `The information content "${ic}" is unknown.`, { fix: "Use seco or sanchez." });
}

export function informationOf(taxonomy: Taxonomy, options: InformationOptions): Information {
  const information = chosen(taxonomy, options);
  return (concept) => (taxonomy.hierarchy.isRoot(concept) ? 0 : information(concept));
}

/** The information content that the measures use, by id. It is `undefined` for a concept with a count of 0. */
export function informationContent(
  taxonomy: Taxonomy,
  options: InformationOptions = {},
): (id: ConceptId) => number | undefined {
  const information = informationOf(taxonomy, options);
  return (id) => {
    const value = information(numberOf(taxonomy.concepts, id));
    return Number.isNaN(value) ? undefined : value;
  };
}
