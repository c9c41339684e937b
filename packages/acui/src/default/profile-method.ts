/** Chooses the sense whose profile is most like the context. It needs no labels and no training. */
import { type Space, Target } from "@cuikit/profiles";
import {
  type Decision,
  type DecisionOptions,
  type Disambiguator,
  decide,
  type Evidence,
  type Instance,
  senseId,
  strongestEvidence,
} from "@cuikit/text";
import { denseDot, softmax } from "@cuikit/vectors";
import { LRUCache } from "lru-cache";
import { type Choice, compileChoice, type Option } from "./choice.js";
import { Context, type WindowWeights } from "./context.js";
import { LongForms } from "./long-form.js";
import { SenseProfiles, senseKey } from "./sense-profiles.js";

/** The weight of each signal in a sense's logit. Their size sets how confident the answers are. */
export interface SignalWeights extends WindowWeights {
  /** How well the document's own long form for the target fits one of the sense's terms. */
  readonly longForm: number;
  /** How well the passage fits the sense's semantic types. It counts only where some sense has no description. */
  readonly semanticTypes: number;
  /** The logit of "none of these". */
  readonly none: number;
}

export const SIGNAL_WEIGHTS: SignalWeights = {
  passage: 13,
  sentence: 3.5,
  near: 5,
  densePassage: 2.7,
  denseAdjacent: 2,
  longForm: 2,
  semanticTypes: 10,
  none: 0.5,
};

const LEAST_PRIOR = 0.01;
const CACHED_CHOICES = 4000;

function sparseScore({ profile: { features, weights }, scale }: Option, spread: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < features.length; i++) sum += weights[i] * spread[features[i]];
  return sum * scale;
}

export class ProfileMethod implements Disambiguator {
  private readonly profiles: SenseProfiles;
  private readonly longForms: LongForms;
  private readonly choices = new LRUCache<string, Choice>({ max: CACHED_CHOICES });
  private context?: Context;

  constructor(
    private readonly space: Space,
    private readonly weights: SignalWeights,
  ) {
    this.profiles = new SenseProfiles(space);
    this.longForms = new LongForms(space);
  }

  disambiguate(instance: Instance, options?: DecisionOptions): Decision {
    const { space, weights } = this;
    const target = new Target(space, instance);
    const mask = target.ownFeatures();
    const choice = this.choiceFor(instance, mask);
    this.context ??= new Context(space, weights);
    const { context } = this;
    context.read(target, mask);
    const longForm = this.longForms.of(target, instance);
    const logits = choice.map((option) => {
      if (option === undefined) return weights.none;
      let logit = sparseScore(option, context.spread) - context.sparseWeight * option.baseline;
      logit += denseDot(option.dense, context.dense) - context.denseWeight * option.denseBaseline;
      if (option.types) logit += weights.semanticTypes * denseDot(option.types, context.densePassage);
      return longForm ? logit + weights.longForm * this.longForms.fit(longForm, option.profile) : logit;
    });
    const { priors, senses } = instance;
    for (let i = 0; priors && i < logits.length; i++)
      logits[i] += Math.log(priors.get(senseId(senses[i])) ?? LEAST_PRIOR);
    const decision = decide(instance.senses, softmax(logits));
    if (!options?.explain) return decision;
    const optionOf = (id?: string): Option | undefined =>
      choice[instance.senses.findIndex((sense) => senseId(sense) === id)];
    const evidence = explain(target, context, optionOf(decision.sense), optionOf(decision.alternatives[0]?.sense));
    return { ...decision, evidence };
  }

  private choiceFor({ senses }: Instance, mask: readonly number[]): Choice {
    let key = mask.join();
    for (const sense of senses) key += `\n${senseKey(sense)}`;
    let choice = this.choices.get(key);
    if (choice === undefined) {
      choice = compileChoice(this.space, this.profiles, senses, mask);
      this.choices.set(key, choice);
    }
    return choice;
  }
}

/** The context's features by how much more they add to the chosen sense than to its rival. */
function explain(target: Target, context: Context, chosen?: Option, rival?: Option): Evidence[] {
  const weightIn = (option: Option | undefined, feature: number): number =>
    option ? option.scale * (option.profile.weights[option.profile.features.indexOf(feature)] ?? 0) : 0;
  const items = Array.from(context.features.indices.subarray(0, context.features.count)).flatMap((feature) => {
    const weight = context.spread[feature] * (weightIn(chosen, feature) - weightIn(rival, feature));
    const label = weight > 0 ? target.describe(feature) : undefined;
    return label ? [{ ...label, weight }] : [];
  });
  return strongestEvidence(items);
}
