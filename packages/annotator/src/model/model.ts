import type { LearnedLinks } from "@cuikit/mapper";
import { CuikitError, type Disambiguator, type Sense, senseId, termKey } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { createMethod, type MethodChoice } from "../methods/table.js";

export interface ModelTerm {
  readonly term: string;
  readonly senses: readonly Sense[];
  /** The spellings under which `annotate` finds it. Without any, finding it is left to the vocabulary. */
  readonly forms: readonly string[];
  /** How many uses it was learned from. */
  readonly uses: number;
}

/** What training or adapting learned. It is plain JSON, and holds terms and weights but no running text. */
export interface Model {
  /** The knowledge base that it was made with. */
  readonly knowledgeBase: { readonly fingerprint: string; readonly sources: readonly string[] };
  /** The concepts of that knowledge base that it answers with. */
  readonly concepts: readonly string[];
  readonly terms: readonly ModelTerm[];
  /** A disambiguation method with what its `save` gave. */
  readonly learned?: MethodChoice & { readonly state: unknown };
  readonly links?: LearnedLinks;
}

export function modelFor(kb: KnowledgeBase, parts: Omit<Model, "knowledgeBase" | "concepts">): Model {
  const { fingerprint, sources } = kb.info();
  const ids = new Set([
    ...parts.terms.flatMap(({ senses }) => senses.map(senseId)),
    ...(parts.links?.terms.flatMap(({ linked }) => linked.map(([id]) => id)) ?? []),
  ]);
  const knowledgeBase = { fingerprint, sources: sources.map(({ name }) => name) };
  return { knowledgeBase, concepts: [...ids].filter((id) => kb.concept(id)), ...parts };
}

export function modelWarnings(kb: KnowledgeBase, { knowledgeBase, concepts }: Model): string[] {
  if (knowledgeBase.fingerprint === kb.info().fingerprint) return [];
  const missing = concepts.filter((id) => kb.concept(id) === undefined);
  const made = `The model was made with another knowledge base (${knowledgeBase.sources.join(", ")}).`;
  if (missing.length === 0) return [`${made} It does best with that one.`];
  const examples = missing.slice(0, 3).join(", ");
  return [`${made} This one lacks ${missing.length} of its ${concepts.length} concepts, such as ${examples}.`];
}

/** The model's method for its own terms, and the chosen method without labels for the rest. */
export async function disambiguatorFor(
  kb: KnowledgeBase,
  model: Model | undefined,
  { method = "unsupervised", methodOptions }: Partial<MethodChoice>,
): Promise<Disambiguator> {
  const learned = model?.learned;
  const other = await createMethod(
    kb,
    method === learned?.method ? { method: "unsupervised" } : { method, methodOptions },
  );
  if (other.train) {
    const fix = `Make a model with \`cuikit train --method ${method}\`, and pass it with --model.`;
    throw new CuikitError("BAD_OPTION", `The method ${method} learns from labels.`, { fix });
  }
  if (learned === undefined) return other;
  const restored = (await createMethod(kb, learned)).restore?.(learned.state);
  if (restored === undefined) throw new CuikitError("BAD_MODEL", `The method ${learned.method} has no stored form.`);
  const known = new Set(model?.terms.map(({ term }) => termKey(term)));
  return {
    disambiguate: (instance, options) =>
      (known.has(termKey(instance.term)) ? restored : other).disambiguate(instance, options),
  };
}
