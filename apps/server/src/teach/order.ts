/** Which use to label next: uncertainty sampling (Lewis and Gale 1994), by the margin between the two best senses. */
import type { Decision, Disambiguator, Instance } from "@cuikit/text";

export interface Choice {
  readonly place: number;
  readonly decision: Decision;
}

const marginOf = ({ confidence, alternatives }: Decision): number => confidence - (alternatives[0]?.confidence ?? 0);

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
  // A model that has seen one sense answers it everywhere, so until a second appears the untrained one judges.
  const hasRivals = labelled.some(({ sense }) => sense !== labelled[0].sense);
  const judge = (hasRivals && method.train?.(labelled)) || method;
  let best: Choice | undefined;
  for (const [place, use] of open.entries()) {
    const decision = judge.disambiguate(use);
    if (best === undefined || marginOf(decision) < marginOf(best.decision)) best = { place, decision };
  }
  return best;
}
