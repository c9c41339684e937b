import { CuikitError } from "@cuikit/text";
import type { ConceptId } from "@cuikit/umls-core";
import { type Concepts, numberOf } from "./concepts.js";

export interface MeasureInfo {
  /** A similarity is higher for closer concepts, and a distance is lower. */
  readonly kind: "similarity" | "distance";
  /** The least and the greatest score. */
  readonly range: readonly [number, number];
  readonly citation: string;
}

/** What a score rests on. Each measure fills in what it used. */
export interface Evidence<Concept> {
  /** The common ancestor that decided the score. */
  readonly subsumer?: Concept;
  /** The concepts from the first of the pair to the second. */
  readonly path?: readonly Concept[];
  /** The words or phrases that both concepts' texts hold, weightiest first. */
  readonly shared?: readonly string[];
}

export interface Explanation extends Evidence<ConceptId> {
  readonly score: number;
}

export interface Neighbour {
  readonly id: ConceptId;
  readonly score: number;
}

/** How close two concepts are. Scores are symmetric, and every method throws on an unknown id. */
export interface Measure extends MeasureInfo {
  readonly name: string;
  has(id: ConceptId): boolean;
  /** `undefined` where there is no score, as for concepts with no common ancestor or no definition. */
  score(a: ConceptId, b: ConceptId): number | undefined;
  /** Scores row by row, `NaN` where there is none. `columns` defaults to `rows`. */
  matrix(rows: readonly ConceptId[], columns?: readonly ConceptId[]): Float64Array;
  /** The `k` other concepts that are closest to `id`, closest first, from `among` or else from all. */
  nearest(id: ConceptId, k?: number, among?: readonly ConceptId[]): Neighbour[];
  explain(a: ConceptId, b: ConceptId): Explanation | undefined;
}

/** Writes the scores of one concept against fixed columns. */
export type RowScorer = (a: number, scores: Float64Array) => void;

/** The arithmetic of a measure, on concept numbers, with `NaN` for no score. */
export interface Scorer {
  pair(a: number, b: number): number;
  /** Prepares for `rows`, which then come in order, where that is quicker than scoring each pair. */
  against?(columns: Int32Array, rows: Int32Array): RowScorer | undefined;
  /** Whether `against` is worth asking even for a single row. */
  readonly searchesRows?: boolean;
  /** Whether each concept costs so much to prepare that a search of millions would take hours. */
  readonly readsText?: boolean;
  /** Called only for a pair that has a score. */
  evidence?(a: number, b: number): Evidence<number>;
}

/** The most cells in one matrix, which then takes 4 GB. */
const MAX_CELLS = 2 ** 29;
const MAX_SEARCHED = 500_000;
/** With fewer rows than this, indexing the columns costs more than it saves. */
const FEW_ROWS = 8;

function scoreGrid(scorer: Scorer, rows: Int32Array, columns: Int32Array): Float64Array {
  const width = columns.length;
  if (rows.length * width > MAX_CELLS) {
    const fix = "Ask for the rows in several parts.";
    throw new CuikitError("TOO_LARGE", `A matrix holds at most ${MAX_CELLS} scores.`, { fix });
  }
  const scores = new Float64Array(rows.length * width);
  const byPairs: RowScorer = (a, row) => {
    for (let column = 0; column < width; column++) row[column] = scorer.pair(a, columns[column]);
  };
  const scoreRow = ((rows.length >= FEW_ROWS || scorer.searchesRows) && scorer.against?.(columns, rows)) || byPairs;
  for (let row = 0; row < rows.length; row++) scoreRow(rows[row], scores.subarray(row * width, (row + 1) * width));
  return scores;
}

/** The positions of the `k` best scores, best first. Ties keep their order. */
function bestPositions(scores: Float64Array, k: number, kind: MeasureInfo["kind"]): number[] {
  const costs = kind === "distance" ? scores : scores.map((score) => -score);
  const ordered = costs.filter((cost) => !Number.isNaN(cost)).sort();
  const worst = ordered[Math.min(k, ordered.length) - 1];
  const positions: number[] = [];
  for (let i = 0; i < costs.length; i++) if (costs[i] <= worst) positions.push(i);
  return positions.sort((i, j) => costs[i] - costs[j]).slice(0, k);
}

/** Gives a {@link Scorer} the interface that all measures share. */
export function createMeasure(name: string, info: MeasureInfo, concepts: Concepts, scorer: Scorer): Measure {
  const { kind, range, citation } = info;
  const numbers = (ids: readonly ConceptId[]) => Int32Array.from(ids, (id) => numberOf(concepts, id));
  const score = (a: ConceptId, b: ConceptId): number | undefined => {
    const value = scorer.pair(numberOf(concepts, a), numberOf(concepts, b));
    return Number.isNaN(value) ? undefined : value;
  };
  return {
    name,
    kind,
    range,
    citation,
    score,
    has: (id) => concepts.find(id) >= 0,
    matrix: (rows, columns = rows) => scoreGrid(scorer, numbers(rows), numbers(columns)),
    nearest(id, k = 10, among) {
      if (!(k >= 0) || Math.floor(k) !== k) {
        throw new CuikitError("BAD_OPTION", "The number of neighbours must be a whole number, 0 or more.");
      }
      if (!among && scorer.readsText && concepts.size > MAX_SEARCHED) {
        const fix = "Name the concepts to search among, or use a hierarchy measure.";
        throw new CuikitError("TOO_LARGE", `${name} searches a whole vocabulary of at most ${MAX_SEARCHED} concepts.`, {
          fix,
        });
      }
      const a = numberOf(concepts, id);
      const all = among ? numbers([...new Set(among)]) : new Int32Array(concepts.size).map((_, concept) => concept);
      const others = all.filter((concept) => concept !== a);
      const scores = scoreGrid(scorer, Int32Array.of(a), others);
      return bestPositions(scores, k, kind).map((at) => ({ id: concepts.idAt(others[at]), score: scores[at] }));
    },
    explain(a, b) {
      const value = score(a, b);
      if (value === undefined) return undefined;
      const { subsumer, path, shared } = scorer.evidence?.(numberOf(concepts, a), numberOf(concepts, b)) ?? {};
      return {
        score: value,
        ...(subsumer !== undefined && { subsumer: concepts.idAt(subsumer) }),
        ...(path && { path: path.map((concept) => concepts.idAt(concept)) }),
        ...(shared && { shared }),
      };
    },
  };
}
