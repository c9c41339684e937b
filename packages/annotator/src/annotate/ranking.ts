import { type Candidate, type Decision, type Evidence, type Mention, NONE, type Span } from "@cuikit/text";
import type { Concept } from "@cuikit/umls-core";

/** What a mention says about its concept. */
export type Identity = Pick<Concept, "id" | "name" | "codes" | "semanticTypes"> & Partial<Pick<Concept, "index">>;

/** The outcome for one wording in one place. */
export interface Ranking {
  readonly best: Identity;
  readonly confidence: number;
  readonly alternatives: readonly Candidate[];
  /** Of every candidate, by id, where there are several. */
  readonly identities?: ReadonlyMap<string, Identity>;
  /** The chance that the wording means any of its candidates. */
  readonly support: number;
  readonly evidence?: readonly Evidence[];
}

export const NO_ITEMS: readonly never[] = Object.freeze([]);

export function soleRanking(best: Identity, share: number): Ranking {
  return {
    best,
    confidence: share,
    alternatives: NO_ITEMS,
    identities: undefined,
    support: share,
    evidence: undefined,
  };
}

/**
 * A decision as a ranking of concepts, which "none of these" is not.
 *
 * @param identities - By sense id.
 * @param share - The chance that the wording is a concept, where the decision took that for granted.
 */
export function rankingOf(decision: Decision, identities: ReadonlyMap<string, Identity>, share = 1): Ranking {
  const [best, ...others] = [decision, ...decision.alternatives].filter(({ sense }) => sense !== NONE);
  let support = best.confidence;
  const alternatives: Candidate[] = [];
  for (const { sense, confidence } of others) {
    support += confidence;
    alternatives.push({ concept: sense, name: identities.get(sense)?.name, confidence: confidence * share });
  }
  return {
    best: identities.get(best.sense) as Identity,
    confidence: best.confidence * share,
    alternatives,
    identities,
    support: support * share,
    evidence: decision.evidence,
  };
}

/** A ranking that is worked out only if more than its support is read. An unlikely wording is mostly dropped on that. */
export class DeferredRanking implements Ranking {
  private ranking: Ranking | undefined;

  constructor(
    readonly support: number,
    readonly identities: ReadonlyMap<string, Identity>,
    private readonly rank: () => Ranking,
  ) {}

  get best(): Identity {
    return this.ranked().best;
  }

  get confidence(): number {
    return this.ranked().confidence;
  }

  get alternatives(): readonly Candidate[] {
    return this.ranked().alternatives;
  }

  get evidence(): readonly Evidence[] | undefined {
    return this.ranked().evidence;
  }

  private ranked(): Ranking {
    this.ranking ??= this.rank();
    return this.ranking;
  }
}

/** A ranking with some fields changed. A spread would lose those of a deferred one. */
export function revised(ranking: Ranking, changes: Partial<Ranking>): Ranking {
  const { best, confidence, alternatives, identities, support, evidence } = ranking;
  return { best, confidence, alternatives, identities, support, evidence, ...changes };
}

export function mentionOf(text: string, { start, end }: Span, ranking: Ranking): Mention {
  const { best, confidence, alternatives, evidence } = ranking;
  const mention: Mention = {
    start,
    end,
    text: text.slice(start, end),
    concept: best.id,
    name: best.name,
    codes: best.codes,
    semanticTypes: best.semanticTypes,
    confidence,
    negated: false,
    alternatives,
  };
  if (evidence) mention.evidence = evidence;
  return mention;
}
