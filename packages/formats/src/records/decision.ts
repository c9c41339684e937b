import type { Decision } from "@cuikit/text";
import { arrayWriter, plainWriter, type Writer } from "../format.js";
import { stringifyRecord } from "./exact-json.js";
import { givenId, type Identified } from "./instance.js";
import { rounded } from "./mention.js";

/** An instance with its decision, which is absent where no sense of its term is known. */
export interface Answer {
  readonly instance: Identified;
  readonly decision: Decision | undefined;
}

function decisionToRecord({ instance, decision }: Answer): Record<string, unknown> {
  const id = givenId(instance);
  if (decision === undefined) return { id, sense: null, confidence: 0, alternatives: [] };
  const { sense, confidence, evidence } = decision;
  const alternatives = decision.alternatives.map((other) => ({ ...other, confidence: rounded(other.confidence) }));
  return { id, sense, confidence: rounded(confidence), alternatives, evidence };
}

export const decisionWriter = (): Writer<Answer> =>
  plainWriter((answer) => `${stringifyRecord(decisionToRecord(answer))}\n`);

export const decisionArrayWriter = (): Writer<Answer> =>
  arrayWriter((answer) => stringifyRecord(decisionToRecord(answer)));
