import { floats } from "@cuikit/vectors";
import { plain } from "../lists.js";
import { classWeights, setPriors } from "./features.js";
import type { Learner, NoOptions } from "./learner.js";

/** The baseline that always answers the most frequent class. Its probabilities add one to each count, as ZeroR does. */
export const majority: Learner<NoOptions, "priors"> = {
  defaults: {},
  train: (data) => ({ priors: setPriors(floats(data.classCount), classWeights(data.examples()), 0) }),
  lengths: (_, { classCount }) => ({ priors: classCount }),
  scorer:
    ({ priors }) =>
    () =>
      plain(priors),
};
