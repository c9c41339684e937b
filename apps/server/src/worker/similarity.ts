import { type Measure, measureFor, TermComparer } from "@cuikit/annotator";
import type { KnowledgeBase } from "@cuikit/umls-core";
import type { z } from "zod";
import { inField } from "../api/errors.js";
import type { pairIn } from "../api/requests.js";
import type { Score } from "../api/responses.js";

type Pair = z.output<typeof pairIn>;

/** Scores pairs, and keeps each measure that it has set up. */
export class Similarity {
  private readonly measures = new Map<string, Measure>();

  constructor(private readonly kb: KnowledgeBase) {}

  /** With `lenient`, an unknown concept gives a note and no score. Otherwise it is an error. */
  score(pair: Pair, { explain, lenient }: { explain: boolean; lenient: boolean }): Score {
    const { a, b } = pair;
    const measure = this.measureOf(pair);
    const notes: string[] = [];
    const comparer = new TermComparer(this.kb, measure, { lenient, onNote: (note) => notes.push(note) });
    for (const field of ["a", "b"] as const) inField(field, () => comparer.conceptsOf(pair[field]));
    const best = comparer.pair(a, b);
    const answer = { a, b, measure: measure.name, score: best?.score ?? null, notes };
    if (best === undefined) return answer;
    const named = (id: string) => ({ id, name: this.kb.concept(id)?.name ?? id });
    const { subsumer, path, shared } = (explain && measure.explain(best.a, best.b)) || {};
    const grounds = { subsumer: subsumer === undefined ? undefined : named(subsumer), path: path?.map(named), shared };
    return { ...answer, concepts: [best.a, best.b].map(named), ...grounds };
  }

  private measureOf({ measure: name = "relatedness", ic, virtualRoot = false }: Pair): Measure {
    const key = [name, ic, virtualRoot].join();
    const measure = this.measures.get(key) ?? inField("measure", () => measureFor(this.kb, name, { ic, virtualRoot }));
    this.measures.set(key, measure);
    return measure;
  }
}
