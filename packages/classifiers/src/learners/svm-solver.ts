import { denseDot, seededRandom } from "@cuikit/vectors";
import { swap } from "../java-random.js";
import { dotAt } from "../linear/tile.js";
import { range, sum } from "../lists.js";
import { addEntries, dotEntries } from "../scatter.js";
import type { PackedRows } from "./encoder.js";

export interface SvmProblem {
  readonly rows: PackedRows;
  /** The rows that take part. */
  readonly places: Int32Array;
  /** +1 or −1 for each of them. Both occur. */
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
 * Rows are measured from their mean, which leaves the answer the same and takes fewer passes. They stay sparse, since
 * the mean enters only through its dot products.
 */
export function solveSvm(problem: SvmProblem): { weights: Float64Array; bias: number } {
  const solver = new Solver(problem);
  const count = problem.places.length;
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
  return solver.machine((bounds[0] + bounds[bounds.length - 1]) / 2);
}

class Solver {
  /** Σ αy x, over the rows as given. */
  private readonly weights: Float64Array;
  private readonly mean: Float64Array;
  /** The dot products of the mean with each row, with itself and with `weights`. */
  private readonly overlaps: Float64Array;
  private readonly meanOverlap: number;
  private weightOverlap = 0;
  /** The first `active` rows of `order` are visited. The others sit firmly at a bound. */
  active: number;
  private readonly order: Int32Array;
  private readonly alphas: Float64Array;
  /** Squared distances from the mean. */
  private readonly squares: Float64Array;
  private readonly penalty: number;
  private readonly meanSquare: number;
  private readonly random = seededRandom(1);
  private multiplier = 0;
  /** Σ αy. */
  private imbalance = 0;
  private lastViolation = Infinity;

  constructor(private readonly problem: SvmProblem) {
    const { rows, places, width } = problem;
    const count = places.length;
    this.weights = new Float64Array(width);
    this.alphas = new Float64Array(count);
    this.order = range(count);
    this.active = count;
    this.mean = new Float64Array(width);
    for (let i = 0; i < count; i++) addRow(rows, places[i], 1 / count, this.mean);
    this.meanOverlap = denseDot(this.mean, this.mean);
    this.overlaps = new Float64Array(count);
    this.squares = new Float64Array(count);
    for (let i = 0; i < count; i++) {
      const [start, end] = [rows.starts[places[i]], rows.starts[places[i] + 1]];
      this.overlaps[i] = dotRow(rows, places[i], this.mean);
      const square = dotAt(rows.values, start, rows.values, start, end - start);
      this.squares[i] = Math.max(0, square - 2 * this.overlaps[i] + this.meanOverlap);
    }
    const meanSquare = sum(this.squares) / count;
    // Rows that are all alike leave only rounding error.
    this.meanSquare = meanSquare > 1e-12 * this.meanOverlap ? meanSquare : this.meanOverlap || 1;
    this.penalty = PENALTY * this.meanSquare;
  }

  /** Visits the active rows, and returns the largest violation of optimality that it met. */
  pass(): number {
    const { order, alphas, weights, penalty } = this;
    const { rows, places, signs, costs } = this.problem;
    for (let i = this.active - 1; i > 0; i--) swap(order, i, (this.random() * (i + 1)) | 0);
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
      addRow(rows, places[i], step, weights);
      this.weightOverlap += step * this.overlaps[i];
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
      const canRise = this.alphas[i] < costs[i] * (1 - 1e-9);
      const canFall = this.alphas[i] > costs[i] * 1e-9;
      if (signs[i] > 0 ? canRise : canFall) low = Math.max(low, onMargin);
      if (signs[i] > 0 ? canFall : canRise) high = Math.min(high, onMargin);
    }
    return { low, high };
  }

  /** The function of rows as given, for a bias that suits rows measured from their mean. */
  machine(bias: number): { weights: Float64Array; bias: number } {
    const weights = this.weights.map((weight, input) => weight - this.imbalance * this.mean[input]);
    return { weights, bias: bias - denseDot(weights, this.mean) };
  }

  private output(i: number): number {
    const { rows, places } = this.problem;
    const shift = this.weightOverlap + this.imbalance * (this.overlaps[i] - this.meanOverlap);
    return dotRow(rows, places[i], this.weights) - shift;
  }
}

function dotRow({ starts, indices, values }: PackedRows, row: number, dense: Float64Array): number {
  return dotEntries(dense, indices, values, starts[row], starts[row + 1]);
}

function addRow({ starts, indices, values }: PackedRows, row: number, amount: number, dense: Float64Array): void {
  addEntries(dense, 0, indices, values, starts[row], starts[row + 1], amount);
}
