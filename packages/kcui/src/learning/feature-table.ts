import { type Instance, listedSenses, type Sense, senseId } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";
import type { FeatureSource } from "./feature-source.js";

interface Row extends SparseVector {
  readonly minor?: ReadonlySet<string>;
}

/** The features that some training rows gave. */
export interface FeatureSet {
  readonly names: readonly string[];
  /** Any row of the table, in these features. */
  vector(row: number): SparseVector;
}

/** The senses that the instances list, and then any that only a label names. */
function sensesOf(uses: readonly Instance[]): Sense[] {
  const listed = listedSenses(uses);
  const ids = new Set(listed.map(senseId));
  return [...listed, ...new Set(uses.flatMap(({ sense }) => (sense === undefined || ids.has(sense) ? [] : sense)))];
}

/** One term's instances, each observed once, from which any number of folds choose their features. */
export class FeatureTable {
  readonly senses: readonly Sense[];
  /** Sorted, so that the order of features does not depend on the test rows. */
  private readonly names: readonly string[];
  private readonly admitted?: readonly boolean[];
  private readonly rows: readonly Row[];

  constructor(
    readonly source: FeatureSource,
    readonly uses: readonly Instance[],
  ) {
    this.senses = sensesOf(uses);
    const observations = uses.map((use) => source.observe(use, this.senses));
    const seen = new Set(source.nominal?.keys());
    for (const { values } of observations) for (const name of values.keys()) seen.add(name);
    const names = [...seen].sort();
    const places = new Map(names.map((name, place) => [name, place]));
    this.rows = observations.map(({ values, minor }) => {
      const indices = new Int32Array([...values.keys()].map((name) => places.get(name) ?? 0)).sort();
      return { indices, values: new Float64Array(indices).map((place) => values.get(names[place]) ?? 0), minor };
    });
    this.names = names;
    this.admitted = source.admits?.(names, this.senses);
  }

  get allRows(): Int32Array {
    return Int32Array.from(this.uses.keys());
  }

  /** The features of the rows `train` that pass the source's cutoffs. No other row has a say. */
  choose(train: Int32Array): FeatureSet {
    const { frequencyCutoff = 0, nominal } = this.source;
    const counts = new Float64Array(this.names.length);
    const proposed = new Uint8Array(this.names.length);
    for (const row of train) {
      const { indices, values, minor } = this.rows[row];
      for (let k = 0; k < indices.length; k++) {
        counts[indices[k]] += Math.abs(values[k]);
        if (!minor?.has(this.names[indices[k]])) proposed[indices[k]] = 1;
      }
    }
    const names: string[] = [];
    const columns = counts.map((count, place) => {
      const passes = proposed[place] && count >= frequencyCutoff && this.admitted?.[place] !== false;
      return passes || nominal?.has(this.names[place]) ? names.push(this.names[place]) - 1 : -1;
    });
    return { names, vector: (row) => this.inColumns(this.rows[row], columns) };
  }

  private inColumns(row: Row, columns: Float64Array): SparseVector {
    let size = 0;
    for (let k = 0; k < row.indices.length; k++) if (columns[row.indices[k]] >= 0) size++;
    const [indices, values] = [new Int32Array(size), new Float64Array(size)];
    for (let k = 0, at = 0; at < size; k++) {
      if (columns[row.indices[k]] < 0) continue;
      indices[at] = columns[row.indices[k]];
      values[at++] = this.source.binary ? 1 : row.values[k];
    }
    return { indices, values };
  }
}
