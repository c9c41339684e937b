import { floats, ints, type SparseVector, withCapacity } from "@cuikit/vectors";
import { blockStarts, type Schema } from "../dataset.js";
import { argmax, sum, zeros } from "../lists.js";
import type { Examples } from "../store/training-set.js";
import type { State } from "./learner.js";

/** One number each per input: its value where missing, its least value, what it is measured from, and its scale. */
export type EncoderField = "fills" | "lows" | "anchors" | "scales";

export interface EncoderOptions {
  /** Whether inputs are scaled to the range 0 to 1. */
  scaled: boolean;
  /** A missing value becomes the feature's mean or mode, or the middle of each input's range. */
  missing: "typical" | "middle";
}

/** Row i has the entries from `starts[i]` up to `starts[i + 1]`. */
export interface PackedRows {
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float64Array;
}

/** A nominal feature with more than two values has an input for each. Any other has one. */
function inputStarts({ arities }: Schema): Int32Array {
  return blockStarts(arities, (arity) => (arity > 2 ? arity : 1));
}

export function inputCount(schema: Schema): number {
  return inputStarts(schema)[schema.arities.length];
}

export function encoderLengths(schema: Schema): Record<EncoderField, number> {
  const inputs = inputCount(schema);
  return { fills: inputs, lows: inputs, anchors: inputs, scales: inputs };
}

export function fitEncoder(data: Examples, { scaled, missing }: EncoderOptions): State<EncoderField> {
  const { arities } = data;
  const starts = inputStarts(data);
  const { means, least, greatest } = survey(data, starts);
  const [fills, lows, anchors, scales] = [0, 0, 0, 0].map(() => floats(means.length));
  for (let f = 0; f < arities.length; f++) {
    const start = starts[f];
    const span = greatest[f] - least[f];
    if (arities[f] > 2) {
      const mode = start + argmax(means.subarray(start, starts[f + 1]));
      for (let input = start; input < starts[f + 1]; input++) {
        fills[input] = missing === "middle" ? 0.5 : Number(input === mode);
        scales[input] = Number(span > 0 && means[input] > 1e-12);
      }
    } else {
      const typical = arities[f] === 0 ? means[start] : Number(means[start] > 0.5);
      fills[start] = missing === "middle" ? least[f] + span / 2 : typical;
      lows[start] = least[f];
      if (least[f] > 0 || greatest[f] < 0) anchors[start] = least[f];
      if (span > 1e-300) scales[start] = scaled ? 1 / span : 1;
    }
  }
  return { fills, lows, anchors, scales };
}

/**
 * Each input's weighted mean over the rows where it is known, and each feature's least and greatest known value.
 * Omitted zeros count. All are 0 where no value is known.
 */
function survey({ rows, weights, arities }: Examples, starts: Int32Array): State<"means" | "least" | "greatest"> {
  const means = floats(starts[arities.length]);
  const known = floats(arities.length).fill(sum(weights));
  const least = floats(arities.length).fill(Infinity);
  const greatest = floats(arities.length).fill(-Infinity);
  const stored = ints(arities.length);
  for (let i = 0; i < rows.length; i++) {
    const { indices, values } = rows[i];
    const weight = weights[i];
    for (let k = 0; k < indices.length; k++) {
      const f = indices[k];
      const value = values[k];
      stored[f]++;
      if (value < least[f]) least[f] = value;
      if (value > greatest[f]) greatest[f] = value;
      if (Number.isNaN(value)) known[f] -= weight;
      else if (arities[f] <= 2) means[starts[f]] += weight * value;
      else if (value > 0) means[starts[f] + (value | 0)] += weight;
    }
  }
  for (let f = 0; f < arities.length; f++) {
    if (stored[f] < rows.length || least[f] > greatest[f]) {
      least[f] = Math.min(least[f], 0);
      greatest[f] = Math.max(greatest[f], 0);
    }
    if (known[f] <= 0) continue;
    if (arities[f] > 2) means[starts[f]] = known[f] - sum(means.subarray(starts[f], starts[f + 1]));
    for (let input = starts[f]; input < starts[f + 1]; input++) means[input] /= known[f];
  }
  return { means, least, greatest };
}

/**
 * Turns rows into numeric inputs with none missing. So that they stay sparse, a row is given as its difference from
 * `origin`, the inputs of the empty row. A feature whose training range excludes 0 is measured from its least value
 * instead, which keeps large offsets out of dot products. Inputs that were constant in training are dropped.
 */
export class Encoder {
  private readonly state: State<EncoderField>;
  private readonly starts: Int32Array;
  /** Features measured from their least value, rising. Every row has an entry for them. */
  private readonly anchored: number[] = [];
  private inputs = ints(64);
  private amounts = floats(64);
  private length = 0;

  constructor(
    { fills, lows, anchors, scales }: State<EncoderField>,
    private readonly schema: Schema,
  ) {
    // Each learner's state has a shape of its own, and the engine is quickest with one.
    this.state = { fills, lows, anchors, scales };
    this.starts = inputStarts(schema);
    for (let f = 0; f < schema.arities.length; f++) {
      if (anchors[this.starts[f]] !== 0 && scales[this.starts[f]] > 0) this.anchored.push(f);
    }
  }

  origin(): number[] {
    const { lows, anchors, scales } = this.state;
    const origin = zeros(lows.length);
    this.schema.arities.forEach((arity, f) => {
      const input = this.starts[f];
      origin[input] = (arity > 2 ? 1 : anchors[input] - lows[input]) * scales[input];
    });
    return origin;
  }

  encode(row: SparseVector): SparseVector {
    this.length = 0;
    this.append(row);
    return { indices: this.inputs.slice(0, this.length), values: this.amounts.slice(0, this.length) };
  }

  /** The rows' inputs, which the encoder's next call overwrites. */
  pack(rows: readonly SparseVector[]): PackedRows {
    const starts = ints(rows.length + 1);
    let entries = 0;
    for (let i = 0; i < rows.length; i++) entries += rows[i].indices.length;
    this.makeRoom(entries);
    this.length = 0;
    for (let i = 0; i < rows.length; i++) {
      this.append(rows[i]);
      starts[i + 1] = this.length;
    }
    return { starts, indices: this.inputs, values: this.amounts };
  }

  private append({ indices, values }: SparseVector): void {
    const { anchored } = this;
    let next = 0;
    for (let k = 0; k < indices.length; k++) {
      for (; next < anchored.length && anchored[next] <= indices[k]; next++) {
        if (anchored[next] < indices[k]) this.addFeature(anchored[next], 0);
      }
      this.addFeature(indices[k], values[k]);
    }
    for (; next < anchored.length; next++) this.addFeature(anchored[next], 0);
  }

  private addFeature(feature: number, value: number): void {
    const { fills, anchors } = this.state;
    const start = this.starts[feature];
    const end = this.starts[feature + 1];
    if (end - start === 1) this.add(start, (Number.isNaN(value) ? fills[start] : value) - anchors[start]);
    else if (Number.isNaN(value)) {
      for (let input = start; input < end; input++) this.add(input, fills[input] - (input === start ? 1 : 0));
    } else if (value > 0) {
      this.add(start, -1);
      this.add(start + (value | 0), 1);
    }
  }

  private add(input: number, difference: number): void {
    const amount = difference * this.state.scales[input];
    if (amount === 0) return;
    if (this.length === this.inputs.length) this.makeRoom(2 * this.length);
    this.inputs[this.length] = input;
    this.amounts[this.length++] = amount;
  }

  private makeRoom(length: number): void {
    this.inputs = withCapacity(this.inputs, length);
    this.amounts = withCapacity(this.amounts, length);
  }
}
