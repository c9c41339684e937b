import type { HiddenLayer, LayerSettings } from "./hidden-layer.js";
import { sigmoid } from "./sigmoid.js";
import { move, placeOf, trioTable } from "./trios.js";

/** Weights laid out hidden unit by hidden unit. */
export type OutputWeights = Record<"outputWeights" | "outputBiases", Float64Array>;

/** A unit for each class, in training. It is made from its first weights: the biases, then a line per hidden unit. */
export class OutputLayer {
  private readonly table: number[];

  constructor(
    private readonly settings: LayerSettings,
    private readonly outputs: number,
    first: ArrayLike<number>,
  ) {
    this.table = trioTable(first, outputs);
  }

  /** Takes a step down the squared error of the hidden layer's current row, and sets that layer's steps. */
  // biome-ignore format: the layout shows the three units side by side.
  learn({ activations, steps }: HiddenLayer, label: number, rate: number): void {
    const { table, outputs } = this;
    const { hidden, momentum } = this.settings;
    for (let o = 0, start = 0; o < outputs; o += 3, start += 6 * (hidden + 1)) {
      let totalA = table[start], totalB = table[start + 2], totalC = table[start + 4];
      for (let h = 0, at = (start + 6) | 0; h < hidden; h++, at = (at + 6) | 0) {
        const activation = activations[h];
        totalA += activation * table[at];
        totalB += activation * table[(at + 2) | 0];
        totalC += activation * table[(at + 4) | 0];
      }
      const stepA = stepOf(totalA, label === o, rate);
      const stepB = o + 1 < outputs ? stepOf(totalB, label === o + 1, rate) : 0;
      const stepC = o + 2 < outputs ? stepOf(totalC, label === o + 2, rate) : 0;
      for (let h = 0, at = (start + 6) | 0; h < hidden; h++, at = (at + 6) | 0) {
        const activation = activations[h];
        const error = stepA * table[at] + stepB * table[(at + 2) | 0] + stepC * table[(at + 4) | 0];
        const step = error * (activation * (1 - activation));
        steps[h] = o === 0 ? step : steps[h] + step;
        move(table, at, stepA * activation, momentum);
        move(table, (at + 2) | 0, stepB * activation, momentum);
        move(table, (at + 4) | 0, stepC * activation, momentum);
      }
      move(table, start, stepA, momentum);
      move(table, start + 2, stepB, momentum);
      move(table, start + 4, stepC, momentum);
    }
  }

  finish(): OutputWeights {
    const { table, outputs } = this;
    const width = this.settings.hidden + 1;
    const all = new Float64Array(width * outputs).map(
      (_, at) => table[placeOf(at % outputs, Math.floor(at / outputs), width)],
    );
    return { outputWeights: all.slice(outputs), outputBiases: all.slice(0, outputs) };
  }
}

function stepOf(total: number, isWanted: boolean, rate: number): number {
  const output = sigmoid(total);
  return (Number(isWanted) - output) * (rate * output) * (1 - output);
}
