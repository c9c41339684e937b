/** Whether a controlled experiment explains a gap, by one rule for all of them. */
import { mean, pairedTTest } from "@cuikit/classifiers";

/** In points. */
export const GAP = 3;
const SIGNIFICANT = 0.05;
/** A change must take away this share of the distance, as even a trifling one can be significant. */
const LEAST_FALL = 0.1;

export interface Side {
  readonly accuracy: number;
  /** For each word, how far it is from the paper's figure. It is empty where the paper gives none. */
  readonly distances: readonly number[];
}

export interface Judgement {
  /** With the change. */
  readonly accuracy: number;
  /** The mean distance without the change, and with it. */
  readonly distances?: readonly [number, number];
  readonly p?: number;
  readonly verdict: "yes" | "in part" | "in the mean only" | "no";
}

export interface Finding extends Pick<Judgement, "accuracy" | "verdict"> {
  readonly suspect: string;
  readonly change: string;
  readonly isRough?: boolean;
}

/** A mean can come close by chance, so a cause must also bring the single words closer to the paper's. */
export function judge(published: number, before: Side, after: Side): Judgement {
  const p = pairedTTest(before.distances, after.distances)?.oneTailed;
  const [was, left] = [before, after].map(({ accuracy }) => Math.abs(accuracy - published));
  const [from = 0, to = 0] = [before, after].map(({ distances }) => mean(distances));
  const isNearer = p !== undefined && p < SIGNIFICANT && to <= (1 - LEAST_FALL) * from && left < was;
  const crosses = (before.accuracy - published) * (after.accuracy - published) < 0;
  const ifNearer = left <= GAP ? "yes" : "in part";
  return {
    accuracy: after.accuracy,
    distances: before.distances.length > 0 ? [from, to] : undefined,
    p,
    verdict: isNearer ? ifNearer : left <= was / 2 || crosses ? "in the mean only" : "no",
  };
}

/** @param p - Of a paired t-test of our figures against the paper's, over words. */
export function wordingOf(findings: readonly Finding[], p?: number): string {
  const list = (verdict: Finding["verdict"], opening: string): string[] => {
    const said = findings
      .filter((finding) => finding.verdict === verdict && !(verdict === "no" && finding.isRough))
      .map(({ suspect, change, accuracy }) =>
        verdict === "no" ? suspect : `${suspect} (${accuracy.toFixed(1)} with ${change})`,
      );
    return said.length > 0 ? [opening + said.join(", ")] : [];
  };
  const [causes, parts] = [list("yes", ""), list("in part", "in part ")];
  if (causes.length > 0) return causes[0];
  const size = p !== undefined && p < 0.001 ? "p < 0.001" : `p = ${p?.toFixed(3)}`;
  const chance = p === undefined ? [] : `${p < SIGNIFICANT ? "beyond" : "within"} chance over words (${size})`;
  const opening = parts.length > 0 ? [...parts, "the rest unknown"] : "unknown";
  return [opening, chance, list("in the mean only", "possibly "), list("no", "not explained by ")].flat().join("; ");
}
