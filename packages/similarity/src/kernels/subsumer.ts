/** Measures of the common ancestor with the greatest value, such as its information content. */
import type { Scorer } from "../contract.js";
import { Ancestry, isWithin } from "../graph/ancestry.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { Landmarks } from "../graph/landmarks.js";

/** A score from the values of the best common ancestor and of the two concepts. `NaN` in gives `NaN` out. */
export type SubsumerFormula = (shared: number, a: number, b: number) => number;

export interface SubsumerRule {
  /** `NaN` for a concept that has no value. */
  readonly weigh: (concept: number) => number;
  readonly formula: SubsumerFormula;
  /** The score of a concept with itself, where the formula could divide by zero. */
  readonly identity?: number;
  /** A loop that serves one formula alone can inline it. */
  readonly paint?: Painter;
}

/** Writes the formula's score, for one shared value, in the listed columns of a row. */
type Painter = (scores: Float64Array, listed: Int32Array, shared: number, a: number, others: Float64Array) => void;

function painterOf(formula: SubsumerFormula): Painter {
  return (scores, listed, shared, a, others) => {
    for (let i = 0; i < listed.length; i++) scores[listed[i]] = formula(shared, a, others[listed[i]]);
  };
}

const NO_COLUMNS = new Int32Array(0);
/** The most scores kept as backgrounds. */
const MAX_BACKGROUND = 1 << 20;

/** Scores rows against fixed columns. Each ancestor of a row, worst first, paints the columns below it. */
class RowPainter {
  private readonly rowOf: ReadonlyMap<number, number>;
  /** For each row of the index, its columns. */
  private readonly below: Int32Array[];
  private readonly all: Int32Array;
  private readonly others: Float64Array;
  /** By a concept's own value, its scores where `base` is all that is shared. Many concepts have the same value. */
  private readonly backgrounds = new Map<number, Float64Array>();
  private base = Number.NaN;

  constructor(
    private readonly ancestry: Ancestry,
    private readonly values: Float64Array,
    private readonly columns: Int32Array,
    private readonly paint: Painter,
  ) {
    const { rowOf, entries } = ancestry.indexColumns(columns);
    this.rowOf = rowOf;
    this.below = Array.from({ length: entries.rowCount }, (_, row) => entries.row(row));
    this.all = columns.map((_, column) => column);
    this.others = Float64Array.from(columns, (concept) => values[concept]);
  }

  score(concept: number, scores: Float64Array): void {
    const { ancestry, values } = this;
    ancestry.makeRoom();
    const start = ancestry.listOf(concept);
    const { items } = ancestry;
    // Nothing worse than an ancestor of all the columns can show.
    let at = start;
    while (at < items[start - 1] && this.columnsBelow(items[at]).length < scores.length) at++;
    this.paintBackground(scores, at < items[start - 1] ? values[items[at]] : Number.NaN, values[concept]);
    while (at-- > start)
      this.paint(scores, this.columnsBelow(items[at]), values[items[at]], values[concept], this.others);
  }

  /** Writes `score` in the columns that are the concept itself, unless they have none. */
  markOwn(scores: Float64Array, concept: number, score: number): void {
    const listed = this.columnsBelow(concept);
    for (let i = 0; i < listed.length; i++) {
      if (this.columns[listed[i]] === concept && !Number.isNaN(scores[listed[i]])) scores[listed[i]] = score;
    }
  }

  private columnsBelow(ancestor: number): Int32Array {
    const row = this.rowOf.get(ancestor);
    return row === undefined ? NO_COLUMNS : this.below[row];
  }

  private paintBackground(scores: Float64Array, base: number, own: number): void {
    if (Number.isNaN(base)) return void scores.fill(base);
    const { backgrounds } = this;
    if (base !== this.base) backgrounds.clear();
    this.base = base;
    const known = backgrounds.get(own);
    if (known) return void scores.set(known);
    this.paint(scores, this.all, base, own, this.others);
    if (backgrounds.size * scores.length < MAX_BACKGROUND) backgrounds.set(own, scores.slice());
  }
}

export function subsumerScorer(hierarchy: Hierarchy, rule: SubsumerRule): Scorer {
  const { weigh, formula, identity, paint = painterOf(formula) } = rule;
  const values = new Float64Array(hierarchy.size);
  // A concept is in its own list, so its value is stored by the time that its list is fetched.
  const costOf = (ancestor: number): number => {
    values[ancestor] = weigh(ancestor);
    return Number.isNaN(values[ancestor]) ? Number.MAX_VALUE : -values[ancestor];
  };
  const ancestry = new Ancestry(hierarchy, costOf);
  const landmarks = new Landmarks(hierarchy, ancestry, costOf);

  /** Lists start with their best, so the first match wins. */
  function bestSubsumer(a: number, b: number): number {
    ancestry.makeRoom();
    const startA = ancestry.listOf(a);
    const startB = ancestry.listOf(b);
    const positions = ancestry.mark(startA);
    const { items } = ancestry;
    const endA = items[startA - 1];
    for (let atB = startB, endB = items[startB - 1]; atB < endB; atB++) {
      if (isWithin(positions[items[atB]], startA, endA)) return items[atB];
    }
    return -1;
  }

  function pair(a: number, b: number): number {
    let top = landmarks.bestShared(a, b);
    if (top < 0) top = bestSubsumer(a, b);
    if (top < 0) return Number.NaN;
    const score = formula(values[top], values[a], values[b]);
    return a === b && identity !== undefined && !Number.isNaN(score) ? identity : score;
  }

  const against: Scorer["against"] = (columns) => {
    const painter = new RowPainter(ancestry, values, columns, paint);
    return (a, scores) => {
      painter.score(a, scores);
      if (identity !== undefined) painter.markOwn(scores, a, identity);
    };
  };

  return {
    pair,
    against,
    evidence(a, b) {
      const best = bestSubsumer(a, b);
      const subsumer = a === b && values[a] === values[best] ? a : best;
      return { subsumer, path: ancestry.route(a, subsumer, b) };
    },
  };
}
