import { columnsOf } from "../../store/columns.js";
import type { TrainingSet } from "../../store/training-set.js";
import type { Search } from "./ballot.js";

/** Minus the cosine. A missing value counts as 0, and a nominal value other than the first as a word of its own. */
export function cosineSearch(data: TrainingSet): Search {
  const { arities } = data;
  const { starts, gaps, rows, values } = data.store.as(columnsOf);
  const product = (f: number, a: number, b: number): number => (arities[f] > 0 ? Number(a === b && a > 0) : a * b);
  const untouched = data.storeWeights().map((weight) => (weight > 0 ? 0 : Number.NaN));
  const squares = untouched.slice();
  for (let f = 0; f < arities.length; f++) {
    for (let at = starts[f]; at < gaps[f]; at++) squares[rows[at]] += product(f, values[at], values[at]);
  }
  const lengths = squares.map(Math.sqrt);
  const distances = untouched.slice();
  return {
    run(query, ballot) {
      distances.set(untouched);
      let square = 0;
      for (let k = 0; k < query.indices.length; k++) {
        const f = query.indices[k];
        const value = query.values[k] || 0;
        square += product(f, value, value);
        for (let at = starts[f]; at < gaps[f]; at++) distances[rows[at]] -= product(f, value, values[at]);
      }
      const length = Math.sqrt(square);
      for (let i = 0; i < distances.length; i++) if (distances[i] !== 0) distances[i] /= length * lengths[i];
      ballot.offerAll(distances);
    },
  };
}
