import { type Instance, listedSenses, type Sense, senseId } from "@cuikit/text";
import type { SparseVector } from "@cuikit/vectors";
import type { FeatureSource, Observation } from "./feature-source.js";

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

/** A row in the order of its observation. A feature that is new gets the next number. */
function numbered({ values: named, minor }: Observation, numbers: Map<string, number>): Row {
  const [indices, values] = [new Int32Array(named.size), new Float64Array(named.size)];
  let k = 0;
  named.forEach((value, name) => {
    indices[k] = numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
    values[k++] = value;
  });
  return { indices, values, minor };
}

/** Gives each of a row's features its place, and sorts them. */
function renumber({ indices, values }: Row, places: Int32Array, scratch: Float64Array): void {
  for (let k = 0; k < indices.length; k++) {
    indices[k] = places[indices[k]];
    scratch[indices[k]] = values[k];
  }
  indices.sort();
  for (let k = 0; k < indices.length; k++) values[k] = scratch[indices[k]];
}

/** One term's instances, each observed once, from which any number of folds choose their features. */
export class FeatureTable {
  readonly senses: readonly Sense[];
  /** Sorted, so that the order of features does not depend on the test rows. */
  private readonly names: readonly string[];
  private readonly admitted: Uint8Array;
  /** The places of the nominal features, which every fold has. */
  private readonly always: readonly number[];
  private readonly rows: readonly Row[];

  constructor(
    readonly source: FeatureSource,
    readonly uses: readonly Instance[],
  ) {
    this.senses = sensesOf(uses);
    const numbers = new Map(Array.from(source.nominal?.keys() ?? [], (name, number) => [name, number]));
    const rows = uses.map((use) => numbered(source.observe(use, this.senses), numbers));
    this.names = [...numbers.keys()].sort();
    const places = new Int32Array(numbers.size);
    for (const [place, name] of this.names.entries()) places[numbers.get(name) ?? 0] = place;
    const scratch = new Float64Array(numbers.size);
    for (const row of rows) renumber(row, places, scratch);
    this.rows = rows;
    const admitted = source.admits?.(this.names, this.senses);
    this.admitted = Uint8Array.from(this.names, (_, place) => Number(admitted?.[place] !== false));
    this.always = Array.from(source.nominal?.keys() ?? [], (_, number) => places[number]);
  }

  get allRows(): Int32Array {
    return Int32Array.from(this.uses.keys());
  }

  /** The features of the rows `train` that pass the source's cutoffs. No other row has a say. */
  choose(train: Int32Array): FeatureSet {
    const { frequencyCutoff = 0 } = this.source;
    const counts = new Float64Array(this.names.length);
    const chosen = new Uint8Array(this.names.length);
    for (const row of train) {
      const { indices, values, minor } = this.rows[row];
      for (let k = 0; k < indices.length; k++) {
        const place = indices[k];
        counts[place] += Math.abs(values[k]);
        if (chosen[place] === 0 && !minor?.has(this.names[place])) chosen[place] = this.admitted[place];
      }
    }
    for (const place of this.always) [chosen[place], counts[place]] = [1, Infinity];
    const names: string[] = [];
    const columns = new Int32Array(counts.length);
    for (let place = 0; place < columns.length; place++) {
      columns[place] = chosen[place] && counts[place] >= frequencyCutoff ? names.push(this.names[place]) - 1 : -1;
    }
    return { names, vector: (row) => this.inColumns(this.rows[row], columns) };
  }

  private inColumns(row: Row, columns: Int32Array): SparseVector {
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
