import type { Candidates } from "@cuikit/mapper";
import { type DecisionOptions, type Disambiguator, type Instance, type Sense, type Span, senseId } from "@cuikit/text";
import { findSemanticType, type KnowledgeBase } from "@cuikit/umls-core";
import { type Identity, NO_ITEMS, type Ranking, rankingOf } from "./ranking.js";

/** The mapper's candidates as the senses of an instance. */
export interface SenseSet extends Pick<Instance, "senses" | "priors"> {
  readonly identities: ReadonlyMap<string, Identity>;
  /** The chance that the wording is a concept at all. */
  readonly share: number;
  /** Present where there is one sense, and so nothing to choose. */
  readonly settled?: Ranking;
}

/** Chooses among candidates with a disambiguator. */
export class Chooser {
  private readonly sets = new WeakMap<Candidates, SenseSet>();

  /** @param listedOnly - For methods that ignore priors, which would overrate a candidate that was only derived. */
  constructor(
    private readonly kb: KnowledgeBase,
    readonly disambiguator: Disambiguator,
    private readonly options: DecisionOptions,
    private readonly listedOnly: boolean,
  ) {}

  sensesOf(candidates: Candidates): SenseSet {
    let set = this.sets.get(candidates);
    if (set === undefined) {
      set = this.toSenses(candidates);
      this.sets.set(candidates, set);
    }
    return set;
  }

  amongCandidates(text: string, { start, end }: Span, candidates: Candidates): Ranking {
    const { senses, priors, identities, share, settled } = this.sensesOf(candidates);
    if (settled) return settled;
    const instance = { id: "", term: text.slice(start, end), text, start, end, senses, priors };
    return rankingOf(this.disambiguator.disambiguate(instance, this.options), identities, share);
  }

  /** Chooses among an instance's senses, at least one of which is not "none of these". */
  amongSenses(instance: Instance): Ranking {
    const identities = new Map(instance.senses.map((sense) => [senseId(sense), this.identityOf(sense)]));
    return rankingOf(this.disambiguator.disambiguate(instance, this.options), identities);
  }

  private identityOf(sense: Sense): Identity {
    const { id, name = id, semanticTypes = [] } = typeof sense === "string" ? { id: sense } : sense;
    const types = semanticTypes.map((type) => findSemanticType(type)?.id ?? type);
    return this.kb.concept(id) ?? { id, name, codes: NO_ITEMS, semanticTypes: types };
  }

  private toSenses({ concepts, priors, derived }: Candidates): SenseSet {
    const kept = [...concepts.keys()].filter((i) => !(this.listedOnly && derived[i] && derived.includes(false)));
    const found = kept.map((i) => this.kb.conceptAt(concepts[i]));
    const senses = found.map(({ id }) => id);
    const total = priors.reduce((sum, prior) => sum + prior, 0);
    const share = Math.min(1, total);
    return {
      senses,
      priors: new Map(kept.map((place, i) => [senses[i], priors[place]])),
      identities: new Map(found.map((concept) => [concept.id, concept])),
      share,
      settled:
        kept.length > 1 ? undefined : { best: found[0], confidence: share, alternatives: NO_ITEMS, support: share },
    };
  }
}
