import type { HiddenLayer, HiddenWeights, LayerSettings } from "./hidden-layer.js";

/** Plain backpropagation with momentum, for few inputs. One sweep moves each weight and reads it for the next row. */
export class DenseLayer implements HiddenLayer {
  readonly totals: Float64Array;
  readonly steps: Float64Array;
  /** Row by row: 1 for the bias, and then the inputs. */
  private readonly inputs: Float64Array;
  private readonly width: number;
  /** Units come in pairs. For each pair and input there are four numbers: the two weights and their two speeds. */
  private readonly table: Float64Array;

  constructor(
    private readonly settings: LayerSettings,
    first: Float64Array,
  ) {
    const { rows, origin, hidden } = settings;
    const width = origin.length + 1;
    this.width = width;
    this.totals = new Float64Array(hidden + (hidden % 2));
    this.steps = new Float64Array(this.totals.length);
    this.inputs = new Float64Array(rows.length * width).fill(1);
    rows.forEach(({ indices, values }, row) => {
      this.inputs.set(origin, row * width + 1);
      for (let k = 0; k < indices.length; k++) this.inputs[row * width + 1 + indices[k]] += values[k];
    });
    this.table = new Float64Array(2 * this.totals.length * width);
    for (let at = 0; at < first.length; at++)
      this.table[this.placeOf(at % hidden, Math.floor(at / hidden))] = first[at];
  }

  advance(row: number): void {
    const { table, inputs, totals, steps, width } = this;
    const { momentum } = this.settings;
    const start = Math.imul(row, width);
    const end = (start + width) | 0;
    const before = ((row === 0 ? inputs.length : start) - width) | 0;
    for (let h = 0, at = 0; h < totals.length; h += 2) {
      const stepA = steps[h];
      const stepB = steps[h | 1];
      let totalA = 0;
      let totalB = 0;
      for (let i = start, j = before; i < end; i++, j = (j + 1) | 0, at = (at + 4) | 0) {
        const last = inputs[j];
        const input = inputs[i];
        const speedA = stepA * last + momentum * table[at | 2];
        const speedB = stepB * last + momentum * table[at | 3];
        const weightA = table[at] + speedA;
        const weightB = table[at | 1] + speedB;
        table[at] = weightA;
        table[at | 1] = weightB;
        table[at | 2] = speedA;
        table[at | 3] = speedB;
        totalA += weightA * input;
        totalB += weightB * input;
      }
      totals[h] = totalA;
      totals[h | 1] = totalB;
    }
  }

  finish(): HiddenWeights {
    const { origin, hidden } = this.settings;
    this.advance(0);
    const hiddenWeights = new Float64Array(origin.length * hidden);
    const hiddenBiases = new Float64Array(hidden);
    for (let h = 0; h < hidden; h++) {
      hiddenBiases[h] = this.table[this.placeOf(h, 0)];
      for (let input = 0; input < origin.length; input++) {
        hiddenWeights[input * hidden + h] = this.table[this.placeOf(h, input + 1)];
        hiddenBiases[h] += hiddenWeights[input * hidden + h] * origin[input];
      }
    }
    return { hiddenWeights, hiddenBiases };
  }

  private placeOf(unit: number, input: number): number {
    return 4 * ((unit >> 1) * this.width + input) + (unit % 2);
  }
}
