import { floats, type SparseVector } from "@cuikit/vectors";
import type { Schema } from "../../dataset.js";
import { levelTies, toShares } from "../../lists.js";
import type { Scorer, State } from "../learner.js";
import { type Field, parameterStarts } from "./estimates.js";
import { massAround, roundTo } from "./gaussian.js";

/** The likelihood of 0 in a class that has no other value, which is the case for most words. */
const ONLY_ZEROS = massAround(0, 1, 1 / 6);

/**
 * Starts from the probability of the empty row, and corrects it for each of a row's entries. Logarithms would take much
 * of the time, so a probability is held as a product within a factor of 1e120 of 1, and a power of 1e120.
 */
export class BayesScorer {
  private readonly arities: readonly number[];
  private readonly starts: Int32Array;
  /** The likelihood of 0, for each class and feature. */
  private readonly atZero: Float64Array;
  /** Each class's product and power, for the current row and for the empty one. */
  private readonly products: Float64Array;
  private readonly powers: Float64Array;
  private readonly emptyProducts: Float64Array;
  private readonly emptyPowers: Float64Array;

  constructor(
    private readonly state: State<Field>,
    schema: Schema,
  ) {
    const { arities, classCount } = schema;
    this.arities = arities;
    this.starts = parameterStarts(schema);
    this.atZero = floats(classCount * arities.length);
    this.products = floats(classCount);
    this.powers = floats(classCount);
    this.emptyProducts = floats(classCount);
    this.emptyPowers = floats(classCount);
  }

  /** The scorer for what the state now holds. */
  open(): Scorer {
    const { arities, starts, atZero, emptyPowers } = this;
    const { priors, precisions, parameters } = this.state;
    for (let c = 0, place = 0; c < priors.length; c++) {
      let product = priors[c];
      emptyPowers[c] = 0;
      for (let f = 0; f < arities.length; f++) {
        const arity = arities[f];
        const at = starts[f] + c * (arity || 2);
        const likelihood = arity > 0 ? parameters[at] : massAtZero(parameters[at], precisions[f], parameters[at + 1]);
        atZero[place++] = likelihood;
        product = carry(product * likelihood, emptyPowers, c);
      }
      this.emptyProducts[c] = product;
    }
    return (row) => {
      this.weigh(row);
      return this.shares();
    };
  }

  private weigh({ indices, values }: SparseVector): void {
    const { arities, starts, atZero, products, powers } = this;
    const { precisions, parameters } = this.state;
    for (let c = 0, first = 0; c < products.length; c++, first += arities.length) {
      let product = this.emptyProducts[c];
      powers[c] = this.emptyPowers[c];
      for (let k = 0; k < indices.length; k++) {
        const f = indices[k];
        const value = values[k];
        let likelihood = 1;
        if (!Number.isNaN(value)) {
          const arity = arities[f];
          if (arity > 0) likelihood = parameters[starts[f] + c * arity + (value | 0)];
          else {
            const at = starts[f] + 2 * c;
            const precision = precisions[f];
            likelihood = massAround(roundTo(value, precision) - parameters[at], precision, parameters[at + 1]);
          }
        }
        product = carry(product * (likelihood / atZero[first + f]), powers, c);
      }
      products[c] = product;
    }
  }

  private shares(): number[] {
    const { products, powers } = this;
    let power = powers[0];
    for (let c = 1; c < powers.length; c++) if (powers[c] > power) power = powers[c];
    const odds = new Array<number>(products.length);
    for (let c = 0; c < products.length; c++) {
      // The greatest comes out above 1, so that only a share too small to hold underflows.
      let scaled = products[c] * 1e120;
      for (let own = powers[c]; own < power && scaled > 0; own++) scaled *= 1e-120;
      odds[c] = scaled;
    }
    return toShares(levelTies(odds));
  }
}

function massAtZero(mean: number, precision: number, deviation: number): number {
  return mean === 0 && deviation === precision / 6 ? ONLY_ZEROS : massAround(-mean, precision, deviation);
}

/** Brings a class's product back within its range, by a change to its power. */
function carry(product: number, powers: Float64Array, c: number): number {
  if (product > 1e-120 && product < 1e120) return product;
  powers[c] += product < 1 ? -1 : 1;
  return product * (product < 1 ? 1e120 : 1e-120);
}
