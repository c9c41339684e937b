import { writeFile } from "node:fs/promises";
import { foldsOf } from "@cuikit/annotator";
import type { Bench } from "../bench.js";
import type { SetName } from "../data/sets.js";
import { type PeerCost, python } from "./peer.js";

export interface Predictions extends PeerCost {
  /** 1 or 0 for each instance. */
  readonly right: number[];
  /** The mean over terms, in per cent. */
  readonly accuracy: number;
}

/** Cross-validates a pipeline on the folds that cuikit uses. */
export async function scikitLearn(
  bench: Bench,
  set: SetName,
  pipeline: "tfidf-svm" | "counts-nb" | "counts-once-nb",
): Promise<Predictions> {
  const terms = (await bench.terms(set)).map((uses) => {
    const labels = uses.map(({ sense }) => sense);
    const folds = foldsOf(uses, { seed: bench.options.seed }).map(({ train, test }) => [[...train], [...test]]);
    return { texts: uses.map(({ text }) => text), labels, folds };
  });
  const path = bench.scratch(`${set}-${pipeline}.json`);
  await writeFile(path, JSON.stringify(terms));
  return python(bench, "sklearn", "folds.py", [pipeline, path]);
}
