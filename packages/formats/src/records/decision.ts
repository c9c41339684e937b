import type { Decision, Instance } from "@cuikit/text";
import { plainWriter, type Writer } from "../format.js";

/** An instance with its decision, which is absent where no sense of its term is known. */
export interface Answer {
  readonly instance: Pick<Instance, "id">;
  readonly decision: Decision | undefined;
}

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function decisionToRecord({ instance: { id }, decision }: Answer): Record<string, unknown> {
  if (decision === undefined) return { id, sense: null, confidence: 0, alternatives: [] };
  const { sense, confidence, evidence } = decision;
  const alternatives = decision.alternatives.map((other) => ({ ...other, confidence: rounded(other.confidence) }));
  return { id, sense, confidence: rounded(confidence), alternatives, evidence };
}

export const decisionWriter = (): Writer<Answer> =>
  plainWriter((answer) => `${JSON.stringify(decisionToRecord(answer))}\n`);
