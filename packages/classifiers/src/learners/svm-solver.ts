import { denseDot, floats, ints, seededRandom } from "@cuikit/vectors";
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
/** The active rows may not be able to reach the goal alone, so all are reviewed after this many passes' worth of visits. */
const REVIEW_PASSES = 10;
/** Where rows outnumber inputs they undo each other's steps, and steps this many times as long take fewer passes. */
const OVER_RELAXATION = 1.3;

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
  for (let visits = 0, reviewed = 0; ; ) {
    visits += solver.active + 1;
    const isMet = solver.pass() <= goal;
    if (!isMet && visits < reviewed + REVIEW_PASSES * count) continue;
    const { low, high, woken } = solver.review();
    visits += count;
    reviewed = visits;
    const isSolved = low - high <= 2 * problem.tolerance && solver.imbalanceEffect() <= problem.tolerance;
    if (isSolved || visits >= MAX_PASSES * count) return solver.machine(solver.biasWithin(low, high));
    if (isMet && (woken === 0 || goal > problem.tolerance)) goal /= 10;
  }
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
  /** How far each row's α moves for a unit of gradient. */
  private readonly strides: Float64Array;
  private readonly penalty: number;
  private readonly meanSquare: number;
  private readonly random = seededRandom(1);
  private multiplier = 0;
  /** Σ αy. */
  private imbalance = 0;
  /** A row that presses on its bound by more than this is set aside. */
  private firm = Infinity;

  constructor(private readonly problem: SvmProblem) {
    const { rows, places, width } = problem;
    const count = places.length;
    this.weights = floats(width);
    this.alphas = floats(count);
    this.order = range(count, ints(count));
    this.active = count;
    this.mean = floats(width);
    for (let i = 0; i < count; i++) addRow(rows, places[i], 1 / count, this.mean);
    this.meanOverlap = denseDot(this.mean, this.mean);
    this.overlaps = floats(count);
    const squares = floats(count);
    for (let i = 0; i < count; i++) {
      const start = rows.starts[places[i]];
      this.overlaps[i] = dotRow(rows, places[i], this.mean);
      const square = dotAt(rows.values, start, rows.values, start, rows.starts[places[i] + 1] - start);
      squares[i] = Math.max(0, square - 2 * this.overlaps[i] + this.meanOverlap);
    }
    const meanSquare = sum(squares) / count;
    // Rows that are all alike leave only rounding error.
    this.meanSquare = meanSquare > 1e-12 * this.meanOverlap ? meanSquare : this.meanOverlap || 1;
    this.penalty = PENALTY * this.meanSquare;
    const relaxation = count > width ? OVER_RELAXATION : 1;
    this.strides = floats(count);
    for (let i = 0; i < count; i++) this.strides[i] = relaxation / (squares[i] + this.penalty);
  }

  /** Visits the active rows, and returns the largest violation of optimality that it met. */
  pass(): number {
    const { order, alphas, weights, penalty, strides, firm } = this;
    const { rows, places, signs, costs } = this.problem;
    for (let i = this.active - 1; i > 0; i--) swap(order, i, (this.random() * (i + 1)) | 0);
    let violation = 0;
    for (let place = 0; place < this.active; place++) {
      const i = order[place];
      const gradient = signs[i] * (this.output(i) + this.multiplier + penalty * this.imbalance) - 1;
      if (gradient > 0 ? alphas[i] === 0 : alphas[i] === costs[i]) {
        if (Math.abs(gradient) > firm) swap(order, place--, --this.active);
        continue;
      }
      violation = Math.max(violation, Math.abs(gradient));
      const alpha = Math.min(costs[i], Math.max(0, alphas[i] - gradient * strides[i]));
      const step = (alpha - alphas[i]) * signs[i];
      addRow(rows, places[i], step, weights);
      this.weightOverlap += step * this.overlaps[i];
      alphas[i] = alpha;
      this.imbalance += step;
    }
    this.multiplier += penalty * this.imbalance;
    // The bias may yet move by the effect of the imbalance. Setting rows aside too soon makes it swing without end.
    this.firm = Math.max(violation / 2, 2 * this.imbalanceEffect());
    if (this.active === 0) this.active = order.length;
    return Math.max(violation, this.imbalanceEffect());
  }

  /** About how far an output could move if the imbalance were mended. */
  imbalanceEffect(): number {
    return Math.abs(this.imbalance) * this.meanSquare;
  }

  /**
   * Looks at every row. At the optimum, `low` ≤ bias ≤ `high`. Rows that were set aside, but are no longer firmly at
   * their bound, become active again; `woken` counts them.
   */
  review(): { low: number; high: number; woken: number } {
    const { order, alphas, active } = this;
    const { signs, costs } = this.problem;
    const bias = this.multiplier + this.penalty * this.imbalance;
    let low = -Infinity;
    let high = Infinity;
    for (let place = 0; place < order.length; place++) {
      const i = order[place];
      const onMargin = signs[i] - this.output(i);
      const canRise = alphas[i] < costs[i] * (1 - 1e-9);
      const canFall = alphas[i] > costs[i] * 1e-9;
      if (signs[i] > 0 ? canRise : canFall) low = Math.max(low, onMargin);
      if (signs[i] > 0 ? canFall : canRise) high = Math.min(high, onMargin);
      const hold = signs[i] * (canFall ? onMargin - bias : bias - onMargin);
      if (place >= active && hold <= this.firm) swap(order, place, this.active++);
    }
    return { low, high, woken: this.active - active };
  }

  /**
   * The best bias within the bounds. They are apart only where every α is at a bound, and the loss between them then
   * falls by the imbalance for each unit of bias. With small costs, an imbalance of whole rows is within the tolerance.
   */
  biasWithin(low: number, high: number): number {
    const bounds = [low, high].filter(Number.isFinite);
    const [first, last] = [bounds[0], bounds[bounds.length - 1]];
    const isTilted = first < last && Math.abs(this.imbalance) > 1e-6 * sum(this.alphas);
    if (!isTilted) return (first + last) / 2;
    return this.imbalance > 0 ? last : first;
  }

  /** The function of rows as given, for a bias that suits rows measured from their mean. */
  machine(bias: number): { weights: Float64Array; bias: number } {
    const weights = floats(this.weights.length);
    for (let input = 0; input < weights.length; input++) {
      weights[input] = this.weights[input] - this.imbalance * this.mean[input];
    }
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
