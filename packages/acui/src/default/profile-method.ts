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
import { softmax } from "@cuikit/vectors";
import { Context, type WindowWeights } from "./context.js";
import { LongForms } from "./long-form.js";
import { type SenseProfile, SenseProfiles } from "./sense-profiles.js";
import { UNIT } from "./short-vectors.js";
import { TypeFits } from "./type-fits.js";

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

export class ProfileMethod implements Disambiguator {
  private readonly profiles: SenseProfiles;
  private readonly longForms: LongForms;
  private readonly types: TypeFits;
  private context?: Context;

  constructor(
    private readonly space: Space,
    private readonly weights: SignalWeights,
  ) {
    this.profiles = new SenseProfiles(space);
    this.longForms = new LongForms(space);
    this.types = new TypeFits(space);
  }

  disambiguate(instance: Instance, options?: DecisionOptions): Decision {
    const { space, weights } = this;
    const { priors, senses } = instance;
    const target = new Target(space, instance);
    const mask = target.ownFeatures();
    const profiles = this.profiles.of(senses, mask);
    this.context ??= new Context(space, weights);
    const { context } = this;
    context.read(target, mask);
    const longForm = this.longForms.of(target, instance);
    const typeFits = profiles.some((profile) => profile?.thin) ? this.types.of(profiles, context) : undefined;
    const logits = profiles.map((profile, i) => {
      let logit = profile ? context.score(profile) : weights.none;
      if (typeFits) logit += weights.semanticTypes * typeFits[i];
      if (longForm && profile) logit += weights.longForm * this.longForms.fit(longForm, profile);
      return priors ? logit + Math.log(priors.get(senseId(senses[i])) ?? LEAST_PRIOR) : logit;
    });
    const decision = decide(senses, softmax(logits));
    if (!options?.explain) return decision;
    const profileOf = (id?: string): SenseProfile | undefined =>
      profiles[senses.findIndex((sense) => senseId(sense) === id)];
    const evidence = explain(target, context, profileOf(decision.sense), profileOf(decision.alternatives[0]?.sense));
    return { ...decision, evidence };
  }
}

/** The context's features by how much more they add to the chosen sense than to its rival. */
function explain(target: Target, context: Context, chosen?: SenseProfile, rival?: SenseProfile): Evidence[] {
  const weightIn = (profile: SenseProfile | undefined, feature: number): number =>
    (profile?.weights[profile.features.indexOf(feature)] ?? 0) / UNIT;
  const items = context.entries().flatMap(([feature, value]) => {
    const weight = value * (weightIn(chosen, feature) - weightIn(rival, feature));
    const label = weight > 0 ? target.describe(feature) : undefined;
    return label ? [{ ...label, weight }] : [];
  });
  return strongestEvidence(items);
}
