import type { Candidates } from "@cuikit/mapper";
import {
  type DecisionOptions,
  type Disambiguator,
  type Instance,
  NONE,
  type Sense,
  type Span,
  senseId,
} from "@cuikit/text";
import { findSemanticType, type KnowledgeBase } from "@cuikit/umls-core";
import { DeferredRanking, type Identity, NO_ITEMS, type Ranking, rankingOf, soleRanking } from "./ranking.js";

/** The mapper's candidates as the senses of an instance. */
export interface SenseSet {
  readonly senses: readonly string[];
  readonly priors: ReadonlyMap<string, number>;
  readonly identities: ReadonlyMap<string, Identity>;
}

/**
 * Where the mapper thinks a wording about as likely no concept as one, the context decides: "none of these" joins
 * its senses. A shorter text than this says too little for its silence to count.
 */
const UNSURE = { from: 0.35, to: 0.62, leastCharacters: 400 };

/** As `D003139` or `HP:0001945`. A plain label, such as "2" or "M1", may be some source's code by chance. */
const SOURCE_CODE = /^\D.*\d{4}/;

export interface ChooserOptions extends DecisionOptions {
  /** A method that does not weigh priors would overrate derived candidates, so it gets the listed ones alone. */
  readonly weighsPriors: boolean;
  /** Priors counted from a team's own links say whether to link better than context does. */
  readonly learnedPriors: boolean;
}

/** Chooses among candidates with a disambiguator. */
export class Chooser {
  private readonly open = new WeakMap<Candidates, SenseSet>();

  constructor(
    private readonly kb: KnowledgeBase,
    private readonly disambiguator: Disambiguator,
    private readonly options: ChooserOptions,
  ) {}

  sensesOf(candidates: Candidates): SenseSet {
    const senses = this.open.get(candidates) ?? this.toSenses(candidates);
    this.open.set(candidates, senses);
    return senses;
  }

  /** The ranking of a wording that is sure to mean one concept. */
  certain(concept: number): Ranking {
    return soleRanking(this.kb.conceptAt(concept), 1);
  }

  /** Whether the text will be asked about a wording that is likely to be kept. */
  readsContext(text: string, { sole, share }: Candidates): boolean {
    return this.mayBeNone(text, share) || (sole < 0 && share >= UNSURE.from);
  }

  amongCandidates(text: string, { start, end }: Span, candidates: Candidates, mixed = false): Ranking {
    const { sole, share } = candidates;
    const mayBeNone = this.mayBeNone(text, share);
    if (sole >= 0 && !mayBeNone) return soleRanking(this.kb.conceptAt(sole), share);
    const { senses, priors, identities } = this.sensesOf(candidates);
    const instance = { id: "", term: text.slice(start, end), text, start, end, senses, priors, mixed };
    if (!mayBeNone) {
      if (share >= UNSURE.from) return this.rank(instance, identities, share);
      return new DeferredRanking(share, identities, () => this.rank(instance, identities, share));
    }
    instance.senses = [...senses, NONE];
    instance.priors = new Map(priors).set(NONE, 1 - share);
    return this.rank(instance, identities);
  }

  /** Chooses among an instance's senses, at least one of which is not "none of these". */
  amongSenses(instance: Instance): Ranking {
    return this.rank(instance, new Map(instance.senses.map((sense) => [senseId(sense), this.identityOf(sense)])));
  }

  private rank(instance: Instance, identities: ReadonlyMap<string, Identity>, share?: number): Ranking {
    const { senses } = instance;
    const only = senses.length === 1 && { sense: senseId(senses[0]), confidence: 1, alternatives: [] };
    return rankingOf(only || this.disambiguator.disambiguate(instance, this.options), identities, share);
  }

  private mayBeNone(text: string, share: number): boolean {
    const { weighsPriors, learnedPriors } = this.options;
    const isUnsure = share >= UNSURE.from && share <= UNSURE.to;
    return isUnsure && weighsPriors && !learnedPriors && text.length >= UNSURE.leastCharacters;
  }

  private identityOf(sense: Sense): Identity {
    const { id, name = id, semanticTypes = [] } = typeof sense === "string" ? { id: sense } : sense;
    const concept = this.kb.concept(id);
    if (concept) return concept;
    const coded = SOURCE_CODE.test(id) ? this.kb.findByCode(id)[0] : undefined;
    if (coded) return { ...coded, id };
    const types = semanticTypes.map((type) => findSemanticType(type)?.id ?? type);
    return { id, name, codes: NO_ITEMS, semanticTypes: types };
  }

  private toSenses(candidates: Candidates): SenseSet {
    const { concepts, priors, derived } = candidates;
    const kept = [...concepts.keys()].filter(
      (i) => this.options.weighsPriors || !derived[i] || !derived.includes(false),
    );
    const found = kept.map((i) => this.kb.conceptAt(concepts[i]));
    return {
      senses: found.map(({ id }) => id),
      priors: new Map(kept.map((place, i) => [found[i].id, priors[place]])),
      identities: new Map(found.map((concept) => [concept.id, concept])),
    };
  }
}
