import { learnLinks } from "@cuikit/mapper";
import {
  CuikitError,
  groupByTerm,
  type Instance,
  listedSenses,
  NONE,
  type Sense,
  type SourceDocument,
  senseId,
} from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { createMethod, type MethodChoice } from "../methods/table.js";
import { type Model, type ModelTerm, modelFor } from "./model.js";

/** Learning takes time in proportion to senses times instances, and no word has this many. */
const MAX_LABELS = 1000;

const lists = (senses: readonly Sense[], id: string): boolean => senses.some((sense) => senseId(sense) === id);

/**
 * The labelled instances by term. One that lists no senses gets all those of its term. A label that any instance fails
 * to list is added to all of them: added to that one alone, it would give its label away.
 */
export function labelledByTerm(instances: readonly Instance[]): Instance[][] {
  const kept = instances.filter(({ sense }) => sense !== undefined);
  if (kept.length === 0) {
    throw new CuikitError("NO_LABELS", "No instance has a label.", {
      fix: "Give each a `sense`. Without labels, use `cuikit adapt` or `cuikit disambiguate`.",
    });
  }
  return Array.from(groupByTerm(kept).values(), (uses) => {
    const labels = new Set(uses.flatMap(({ sense }) => sense ?? []));
    if (labels.size > MAX_LABELS) {
      const problem = `A term has ${labels.size} different labels, and the limit is ${MAX_LABELS}.`;
      throw new CuikitError("TOO_LARGE", problem, { fix: "Check that `sense` holds the label, and not an id." });
    }
    const listed = listedSenses(uses);
    const all = [...listed, ...[...labels].filter((label) => !lists(listed, label)).sort()];
    const unlisted = new Set(
      uses.flatMap(({ sense = "", senses }) => (senses.length === 0 || lists(senses, sense) ? [] : sense)),
    );
    const added = all.filter((sense) => unlisted.has(senseId(sense)));
    return uses.map((use) => {
      if (use.senses.length === 0) return { ...use, senses: all };
      const missing = added.filter((sense) => !lists(use.senses, senseId(sense)));
      return missing.length === 0 ? use : { ...use, senses: [...use.senses, ...missing] };
    });
  });
}

const MAX_FORMS = 20;
const MAX_FORM_LENGTH = 60;

/** A term's entry in a model. Its spellings are the term's own, the commonest, and those that two uses have. */
export function modelTerm(uses: readonly Instance[]): ModelTerm {
  const counts = new Map<string, number>();
  for (const { text, start, end } of uses) {
    const form = text.slice(start, end).trim();
    if (form.length <= MAX_FORM_LENGTH) counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  const { term } = uses[0];
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).filter(([, count], rank) => count > 1 || rank === 0);
  const forms = [...new Set([term.replaceAll("_", " "), ...commonest.map(([form]) => form)])].slice(0, MAX_FORMS);
  const senses = listedSenses(uses);
  return { term, senses, forms: senses.some((sense) => senseId(sense) !== NONE) ? forms : [], uses: uses.length };
}

/** A lone label does not make a term unambiguous: where its uses list no senses, the vocabulary's stay in play. */
export function withRivals(kb: KnowledgeBase, instances: readonly Instance[]): Instance[] {
  return [...groupByTerm(instances).values()].flatMap((uses) => termWithRivals(kb, uses));
}

function termWithRivals(kb: KnowledgeBase, uses: Instance[]): Instance[] {
  const labels = new Set(uses.flatMap(({ sense }) => sense ?? []));
  if (labels.size !== 1 || uses.some(({ senses }) => senses.length > 0)) return uses;
  const [label] = labels;
  const coded = kb.findByCode(label)[0]?.id;
  const senses = kb.findByTerm(uses[0].term).map(({ id }) => (id === coded ? label : id));
  return senses.includes(label) ? uses.map((use) => ({ ...use, senses })) : uses;
}

/** Learns the senses of any number of terms from labelled instances. The method is `supervised` by default. */
export async function trainOnInstances(
  kb: KnowledgeBase,
  instances: readonly Instance[],
  { method = "supervised", methodOptions }: Partial<MethodChoice> = {},
): Promise<Model> {
  const untrained = await createMethod(kb, { method, methodOptions });
  if (untrained.train === undefined) {
    throw new CuikitError("BAD_OPTION", `The method ${method} does not learn from labels.`, {
      fix: "Use it directly with `cuikit disambiguate`, or leave --method out.",
    });
  }
  const byTerm = labelledByTerm(withRivals(kb, instances));
  const state = untrained.train(byTerm.flat()).save?.();
  return modelFor(kb, { terms: byTerm.map(modelTerm), learned: { method, methodOptions, state } });
}

/** Learns new synonyms, terms not to link and preferred senses from documents with linked mentions. */
export function trainOnDocuments(kb: KnowledgeBase, documents: Iterable<SourceDocument>): Model {
  return modelFor(kb, { terms: [], links: learnLinks(kb, documents) });
}
