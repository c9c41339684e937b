import { type SparseVector, seededRandom, shuffle } from "@cuikit/vectors";
import { swap } from "../java-random.js";
import { range } from "../lists.js";

export interface SvmProblem {
  readonly rows: readonly SparseVector[];
  /** +1 or −1 for each row. Both occur. */
  readonly signs: Float64Array;
  /** The cost of a unit of margin violation, for each row. */
  readonly costs: Float64Array;
  readonly width: number;
  readonly tolerance: number;
}

/** The most row visits, as a multiple of the number of rows. */
const MAX_PASSES = 5000;
/** The weight of the squared imbalance, as a share of the mean squared row length. It affects only the speed. */
const PENALTY = 0.1;

/**
 * The soft-margin linear SVM with a free bias: the problem that SMO solves, to the same stopping rule (Keerthi and
 * others, 2001). It uses dual coordinate descent with shrinking (Hsieh and others, 2008), so a step costs one row's
 * non-zeros and no kernel is stored. The bias is the multiplier of an augmented Lagrangian for the constraint Σ αy = 0.
 */
export function solveSvm(problem: SvmProblem): { weights: Float64Array; bias: number } {
  const solver = new Solver(problem);
  const count = problem.rows.length;
  let goal = 0.1;
  for (let visits = 0; visits < MAX_PASSES * count; ) {
    visits += solver.active + 1;
    if (solver.pass() > goal) continue;
    const { low, high } = solver.biasBounds();
    visits += count;
    if (low - high <= 2 * problem.tolerance && solver.imbalanceEffect() <= problem.tolerance) break;
    if (solver.active === count || goal > problem.tolerance) goal /= 4;
    solver.restore();
  }
  const { low, high } = solver.biasBounds();
  const bounds = [low, high].filter(Number.isFinite);
  return { weights: solver.weights, bias: (bounds[0] + bounds[bounds.length - 1]) / 2 };
}

class Solver {
  readonly weights: Float64Array;
  /** The first `active` rows of `order` are visited. The others sit firmly at a bound. */
  active: number;
  private readonly order: Int32Array;
  private readonly alphas: Float64Array;
  private readonly squares: Float64Array;
  private readonly penalty: number;
  private readonly meanSquare: number;
  private readonly random = seededRandom(1);
  private multiplier = 0;
  /** Σ αy. */
  private imbalance = 0;
  private lastViolation = Infinity;

  constructor(private readonly problem: SvmProblem) {
    const { rows, width } = problem;
    this.weights = new Float64Array(width);
    this.alphas = new Float64Array(rows.length);
    this.order = range(rows.length);
    this.active = rows.length;
    this.squares = new Float64Array(rows.length);
    let total = 0;
    rows.forEach(({ values }, i) => {
      for (let k = 0; k < values.length; k++) this.squares[i] += values[k] * values[k];
      total += this.squares[i];
    });
    this.meanSquare = total / rows.length || 1;
    this.penalty = PENALTY * this.meanSquare;
  }

  /** Visits the active rows, and returns the largest violation of optimality that it met. */
  pass(): number {
    const { order, alphas, weights, penalty } = this;
    const { rows, signs, costs } = this.problem;
    shuffle(order.subarray(0, this.active), this.random);
    let violation = 0;
    for (let place = 0; place < this.active; place++) {
      const i = order[place];
      const gradient = signs[i] * (this.output(i) + this.multiplier + penalty * this.imbalance) - 1;
      if (gradient > 0 ? alphas[i] === 0 : alphas[i] === costs[i]) {
        if (Math.abs(gradient) > this.lastViolation) swap(order, place--, --this.active);
        continue;
      }
      violation = Math.max(violation, Math.abs(gradient));
      const alpha = Math.min(costs[i], Math.max(0, alphas[i] - gradient / (this.squares[i] + penalty)));
      const step = (alpha - alphas[i]) * signs[i];
      const { indices, values } = rows[i];
      for (let k = 0; k < indices.length; k++) weights[indices[k]] += step * values[k];
      alphas[i] = alpha;
      this.imbalance += step;
    }
    this.multiplier += penalty * this.imbalance;
    this.lastViolation = Math.max(violation, this.imbalanceEffect());
    if (this.active === 0) this.restore();
    return this.lastViolation;
  }

  restore(): void {
    this.active = this.order.length;
  }

  /** About how far an output could move if the imbalance were mended. */
  imbalanceEffect(): number {
    return Math.abs(this.imbalance) * this.meanSquare;
  }

  /** At the optimum, `low` ≤ bias ≤ `high`. */
  biasBounds(): { low: number; high: number } {
    const { signs, costs } = this.problem;
    let low = -Infinity;
    let high = Infinity;
    for (let i = 0; i < signs.length; i++) {
      const onMargin = signs[i] - this.output(i);
      const [canRise, canFall] = [this.alphas[i] < costs[i] * (1 - 1e-9), this.alphas[i] > costs[i] * 1e-9];
      if (signs[i] > 0 ? canRise : canFall) low = Math.max(low, onMargin);
      if (signs[i] > 0 ? canFall : canRise) high = Math.min(high, onMargin);
    }
    return { low, high };
  }

  private output(row: number): number {
    const { indices, values } = this.problem.rows[row];
    const { weights } = this;
    let total = 0;
    for (let k = 0; k < indices.length; k++) total += weights[indices[k]] * values[k];
    return total;
  }
}
