import { reals } from "../../lists.js";
import type { HiddenLayer, HiddenWeights, LayerSettings } from "./hidden-layer.js";
import { sigmoid } from "./sigmoid.js";
import { move, paddedUnits, placeOf, trioTable } from "./trios.js";

/** Plain backpropagation with momentum, for few inputs. One sweep moves each weight and reads it for the next row. */
export class DenseLayer implements HiddenLayer {
  readonly activations: number[];
  readonly steps: number[];
  /** Row by row, `width` inputs each. */
  private readonly inputs: number[];
  private readonly width: number;
  private readonly table: number[];

  constructor(
    private readonly settings: LayerSettings,
    first: Float64Array,
  ) {
    const { rows, origin, hidden } = settings;
    const width = origin.length;
    this.width = width;
    this.activations = reals(paddedUnits(hidden));
    this.steps = reals(paddedUnits(hidden));
    this.inputs = reals(rows.length * width);
    rows.forEach(({ indices, values }, row) => {
      for (let i = 0; i < width; i++) this.inputs[row * width + i] = origin[i];
      for (let k = 0; k < indices.length; k++) this.inputs[row * width + indices[k]] += values[k];
    });
    this.table = trioTable(first, hidden);
  }

  // biome-ignore format: the layout shows the three units side by side.
  advance(row: number): void {
    const { table, inputs, activations, steps, width } = this;
    const { momentum } = this.settings;
    const start = Math.imul(row, width);
    const end = (start + width) | 0;
    const before = ((row === 0 ? inputs.length : start) - width) | 0;
    for (let h = 0, at = 0; h < steps.length; h += 3) {
      const stepA = steps[h], stepB = steps[h + 1], stepC = steps[h + 2];
      let totalA = move(table, at, stepA, momentum);
      let totalB = move(table, (at + 2) | 0, stepB, momentum);
      let totalC = move(table, (at + 4) | 0, stepC, momentum);
      at = (at + 6) | 0;
      for (let i = start, j = before; i < end; i++, j = (j + 1) | 0, at = (at + 6) | 0) {
        const last = inputs[j], input = inputs[i];
        totalA += input * move(table, at, stepA * last, momentum);
        totalB += input * move(table, (at + 2) | 0, stepB * last, momentum);
        totalC += input * move(table, (at + 4) | 0, stepC * last, momentum);
      }
      activations[h] = sigmoid(totalA);
      activations[h + 1] = sigmoid(totalB);
      activations[h + 2] = sigmoid(totalC);
    }
  }

  finish(): HiddenWeights {
    const { origin, hidden } = this.settings;
    this.advance(0);
    const hiddenWeights = new Float64Array(origin.length * hidden);
    const hiddenBiases = new Float64Array(hidden);
    for (let h = 0; h < hidden; h++) {
      hiddenBiases[h] = this.table[placeOf(h, 0, this.width + 1)];
      for (let input = 0; input < origin.length; input++) {
        hiddenWeights[input * hidden + h] = this.table[placeOf(h, input + 1, this.width + 1)];
        hiddenBiases[h] += hiddenWeights[input * hidden + h] * origin[input];
      }
    }
    return { hiddenWeights, hiddenBiases };
  }
}
