/** Which use to label next: uncertainty sampling (Lewis and Gale 1994), by the margin between the two best senses. */
import type { Decision, Disambiguator, Instance } from "@cuikit/text";

export interface Choice {
  readonly place: number;
  readonly decision: Decision;
}

const marginOf = ({ confidence, alternatives }: Decision): number => confidence - (alternatives[0]?.confidence ?? 0);

const chanceOf = (decision: Decision, wanted?: string): number =>
  [decision, ...decision.alternatives].find(({ sense }) => sense === wanted)?.confidence ?? 0;

function lowest(judge: Disambiguator, open: readonly Instance[], cost: (decision: Decision) => number) {
  let best: Choice | undefined;
  for (const [place, use] of open.entries()) {
    const decision = judge.disambiguate(use);
    if (best === undefined || cost(decision) < cost(best.decision)) best = { place, decision };
  }
  return best;
}

/**
 * The place in `open` of the use to label next, and what the model makes of it. No label of `open` is read.
 *
 * @param method - One that learns from labels, before it has.
 */
export function chooseNext(
  method: Disambiguator,
  labelled: readonly Instance[],
  open: readonly Instance[],
): Choice | undefined {
  const seen = new Set(labelled.map(({ sense }) => sense));
  if (seen.size === 0) return lowest(method, open, marginOf);
  // A model that has seen one sense answers it everywhere, so the untrained one looks for a use of another.
  if (seen.size === 1) return lowest(method, open, (decision) => chanceOf(decision, labelled[0].sense));
  return lowest(method.train?.(labelled) ?? method, open, marginOf);
}
