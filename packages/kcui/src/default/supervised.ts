import {
  type BlockWeights,
  decideWithModels,
  type Learned,
  restoreLearned,
  type Space,
  saveLearned,
  type TermModel,
} from "@cuikit/profiles";
import {
  type Decision,
  type Disambiguator,
  decide,
  groupByTerm,
  type Instance,
  type Split,
  senseId,
} from "@cuikit/text";
import { softmax } from "@cuikit/vectors";
import { TrainingSet } from "./training-set.js";

export const SUPERVISED_BLOCKS: BlockWeights = {
  passage: 1,
  densePassage: 0.3,
  patterns: 0.3,
  uses: 0.3,
  sentence: 0.15,
  window: 0.15,
  semanticTypes: 0.15,
};

class Supervised implements Disambiguator {
  constructor(
    private readonly space: Space,
    private readonly prior: Disambiguator,
    private readonly learned: Learned,
  ) {}

  readonly disambiguate: Disambiguator["disambiguate"] = (instance, options) =>
    decideWithModels(this.space, this.prior, this.learned, instance, options);

  train(instances: readonly Instance[]): Disambiguator {
    const terms = new Map<string, TermModel>();
    for (const [term, uses] of groupByTerm(instances.filter(({ sense }) => sense !== undefined))) {
      terms.set(term, this.setOf(uses).model(Int32Array.from(uses.keys())));
    }
    const wordVectors = this.space.wordVectors.fingerprint;
    return new Supervised(this.space, this.prior, { ...this.learned, wordVectors, terms });
  }

  crossValidate(uses: readonly Instance[], splits: readonly Split[]): Decision[][] {
    const set = this.setOf(uses);
    return splits.map(({ train, test }) =>
      set.logits(train, test).map((logits, i) => {
        const { senses } = uses[test[i]];
        return decide(senses, softmax(senses.map((sense) => logits[set.senses.indexOf(senseId(sense))])));
      }),
    );
  }

  save(): unknown {
    return saveLearned(this.learned);
  }

  restore(saved: unknown): Disambiguator {
    return new Supervised(this.space, this.prior, restoreLearned(saved));
  }

  private setOf(uses: readonly Instance[]): TrainingSet {
    return new TrainingSet(this.space, this.prior, this.learned.blocks, uses);
  }
}

/**
 * cuikit's default with labels: ridge regression on what `prior`, a method without labels, leaves unexplained.
 * It starts as that method, and improves with every label.
 *
 * @param blocks - For experiments: the features, by their weights.
 */
export function supervised(
  space: Space,
  prior: Disambiguator,
  blocks: BlockWeights = SUPERVISED_BLOCKS,
): Disambiguator {
  return new Supervised(space, prior, { blocks, wordVectors: 0, terms: new Map() });
}
