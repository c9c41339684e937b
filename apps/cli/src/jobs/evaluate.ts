// `evaluate` on several threads: a term, or a batch of documents, at a time.
import {
  Annotator,
  type AnnotatorOptions,
  createMethod,
  decideTerm,
  type EvaluationOptions,
  type MethodChoice,
  predictLinks,
  shareKnowledgeBase,
  type TermOutcome,
} from "@cuikit/annotator";
import type { Disambiguator, Instance, SourceDocument } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { withProgress } from "../progress.js";
import { inOrder } from "./in-order.js";
import { oneTask, tasksOf } from "./tasks.js";

export interface DecideSetup {
  readonly annotator: AnnotatorOptions;
  /** Without it, the method is the annotator's own. */
  readonly choice?: MethodChoice;
  readonly options: EvaluationOptions;
}

/** A method under evaluation, and how a worker makes the same one. */
export interface Contender {
  readonly name: string;
  readonly method: Disambiguator;
  readonly forWorkers: () => Omit<DecideSetup, "options">;
}

export const modelContender = (name: string, annotator: Annotator): Contender => ({
  name,
  method: annotator.disambiguator,
  forWorkers: () => ({ annotator: annotator.forWorkers() }),
});

export const methodContender = async (kb: KnowledgeBase, choice: MethodChoice): Promise<Contender> => ({
  name: choice.method,
  method: await createMethod(kb, choice),
  forWorkers: () => ({ annotator: { kb: shareKnowledgeBase(kb) }, choice }),
});

const termDecider =
  (method: Disambiguator, options: EvaluationOptions) =>
  (uses: readonly Instance[]): Omit<TermOutcome, "uses"> => {
    const { decisions, folds } = decideTerm(method, uses, options);
    return { decisions, folds };
  };

export async function openTermDecider({ annotator, choice, options }: DecideSetup) {
  const { kb, disambiguator } = await Annotator.open(annotator);
  return termDecider(choice ? await createMethod(kb, choice) : disambiguator, options);
}

export function decideTerms(
  { name, method, forWorkers }: Contender,
  terms: readonly Instance[][],
  options: EvaluationOptions & { readonly jobs?: number },
): Promise<TermOutcome[]> {
  const setup = (): DecideSetup => ({ ...forWorkers(), options });
  const work = { name: "decideTerm", setup, run: termDecider(method, options) } as const;
  return withProgress(async (bar) => {
    const outcomes: TermOutcome[] = [];
    for await (const [{ task: uses }, decided] of inOrder(terms.map(oneTask), work, { jobs: options.jobs })) {
      bar.update({ label: name, done: outcomes.push({ uses, ...decided }), total: terms.length, unit: "terms" });
    }
    return outcomes;
  });
}

export const linkPredictor = (annotator: Annotator, linkOnly?: boolean) => (documents: readonly SourceDocument[]) =>
  documents.map((gold) => predictLinks(annotator, gold, linkOnly));

/** The mentions that the annotator gives each document. */
export function predictAll(
  annotator: Annotator,
  documents: readonly SourceDocument[],
  { linkOnly, jobs }: { readonly linkOnly?: boolean; readonly jobs?: number },
): Promise<SourceDocument["mentions"][]> {
  const setup = () => ({ annotator: annotator.forWorkers(), linkOnly });
  const work = { name: "predictLinks", setup, run: linkPredictor(annotator, linkOnly) } as const;
  return withProgress(async (bar) => {
    const predicted: SourceDocument["mentions"][] = [];
    for await (const [, mentions] of inOrder(tasksOf(documents), work, { jobs })) {
      bar.update({
        label: "annotating",
        done: predicted.push(...mentions),
        total: documents.length,
        unit: "documents",
      });
    }
    return predicted;
  });
}
