import { floats, ints } from "@cuikit/vectors";
import type { TrainingSet } from "../../store/training-set.js";
import { SMALL, type Test } from "./node.js";

/** The tests that are proposed for a node, at most one for each feature, and C4.5's choice among them. */
export class Choice {
  /** A nominal feature with this many values stays out of the mean gain, which it would inflate. */
  private manyValues = Infinity;
  private readonly features: Int32Array;
  /** For each proposal: its threshold, its gain and its gain ratio. */
  private readonly figures: Float64Array;
  private count = 0;

  constructor(private readonly arities: readonly number[]) {
    this.features = ints(arities.length);
    this.figures = floats(3 * arities.length);
  }

  startWith({ arities, size }: TrainingSet): void {
    const many = 0.3 * size - SMALL;
    this.manyValues = arities.every((arity) => arity >= many) ? Infinity : many;
  }

  propose(feature: number, threshold: number, gain: number, ratio: number): void {
    const { figures, count } = this;
    this.features[count] = feature;
    figures[3 * count] = threshold;
    figures[3 * count + 1] = gain;
    figures[3 * count + 2] = ratio;
    this.count++;
  }

  /** The best ratio among the tests whose gain is not below the mean. The proposals are then forgotten. */
  take(): Test | undefined {
    const { features, figures, count, arities } = this;
    this.count = 0;
    let gains = 0;
    let counted = 0;
    for (let i = 0; i < count; i++) {
      if (arities[features[i]] >= this.manyValues) continue;
      gains += figures[3 * i + 1];
      counted++;
    }
    const least = gains / counted - 1e-3;
    let best = -1;
    for (let i = 0, ratio = 0; i < count; i++) {
      if (!(figures[3 * i + 1] >= least && figures[3 * i + 2] > ratio + SMALL)) continue;
      best = i;
      ratio = figures[3 * i + 2];
    }
    return best < 0 ? undefined : { feature: features[best], threshold: figures[3 * best] };
  }
}
