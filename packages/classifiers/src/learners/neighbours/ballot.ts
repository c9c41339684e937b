import type { SparseVector } from "@cuikit/vectors";
import { filled, levelTies, reals, toShares } from "../../lists.js";
import type { TrainingSet } from "../../store/training-set.js";

/** A way to find neighbours among the training rows. */
export interface Search {
  /** Offers the ballot every training row that is within its limit. A distance may be any number that rises with it. */
  run(query: SparseVector, ballot: Ballot): void;
}

const TIE = 1e-9;

/** The rows that may be among the k nearest to a query, and their vote. Rows are numbered as in the store. */
export class Ballot {
  /** No row that is further away than this can vote. It falls as rows are offered. */
  limit = Infinity;
  /** The k least distances so far, rising. */
  private readonly least: number[];
  private readonly rows: number[] = [];
  private readonly distances = reals(0);
  private count = 0;
  /** What each class starts with. */
  private readonly prior: number;

  constructor(
    private readonly data: TrainingSet,
    k: number,
  ) {
    const { size } = data;
    this.least = reals(Math.min(k, size));
    this.prior = 1 / size;
  }

  /** Each class's share of the weight of the nearest rows, with all that tie for the last place. */
  vote(query: SparseVector, search: Search): number[] {
    const { rows, distances, least } = this;
    const { labels, weights, classCount } = this.data.store;
    for (let place = 0; place < least.length; place++) least[place] = Infinity;
    this.limit = Infinity;
    this.count = 0;
    search.run(query, this);
    const votes = filled(classCount, 0);
    for (let i = 0; i < this.count; i++) if (distances[i] <= this.limit) votes[labels[rows[i]]] += weights[rows[i]];
    // The order in which the weights were added must not break a tie.
    levelTies(votes);
    for (let c = 0; c < classCount; c++) votes[c] += this.prior;
    return toShares(votes);
  }

  offer(row: number, distance: number): void {
    const { least } = this;
    this.rows[this.count] = row;
    this.distances[this.count++] = distance;
    let place = least.length - 1;
    if (distance >= least[place]) return;
    for (; place > 0 && least[place - 1] > distance; place--) least[place] = least[place - 1];
    least[place] = distance;
    const last = least[least.length - 1];
    this.limit = last + TIE * Math.max(1, Math.abs(last));
  }

  /** @param distances - One for each row of the store, and NaN for those outside the training set. */
  offerAll(distances: Float64Array): void {
    for (let row = 0; row < distances.length; row++) if (distances[row] <= this.limit) this.offer(row, distances[row]);
  }
}
