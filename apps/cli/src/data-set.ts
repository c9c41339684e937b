// What the commands that read instances or labels check about their input.
import {
  type FileOptions,
  type Instance,
  inputKind,
  type Model,
  readAllDocuments,
  type SourceDocument,
} from "@cuikit/annotator";
import { CuikitError, NONE, senseId, termKey } from "@cuikit/text";
import { currentConcept, type KnowledgeBase } from "@cuikit/umls-core";
import { counted, note } from "./output.js";

/** What the paths hold. Instances after documents are refused, since read as documents they lose their labels. */
export async function kindOfAll(paths: readonly string[], options: FileOptions): Promise<"documents" | "instances"> {
  if ((await inputKind(paths, options)) === "instances") return "instances";
  for (const file of paths.slice(1)) {
    if ((await inputKind(file, options)) === "documents") continue;
    const fix = "Give one kind at a time.";
    throw new CuikitError("BAD_FORMAT", `This holds instances, but ${paths[0]} holds documents.`, { file, fix });
  }
  return "documents";
}

/** Instances that have neither labels nor offsets are taken for documents, so the refusal speaks of both. */
export async function readLabelledDocuments(paths: readonly string[], options: FileOptions): Promise<SourceDocument[]> {
  const documents = await readAllDocuments(paths, options);
  if (documents.some(({ mentions }) => mentions?.length)) return documents;
  throw new CuikitError("NO_LABELS", "The input has no labels.", {
    fix: "Give each instance a `sense`, or each document linked mentions (PubTator, BioC, brat or JSONL). Without labels, use `cuikit adapt`.",
  });
}

/** Tells of terms that the model has not learned, whose scores say nothing of it. */
export function noteUnlearnedTerms(model: Model, terms: readonly (readonly Instance[])[]): void {
  const learned = new Set(model.terms.map(({ term }) => termKey(term)));
  const others = terms.filter(([{ term }]) => !learned.has(termKey(term))).length;
  if (others === 0) return;
  const share = others === terms.length ? "none" : terms.length - others;
  const rest = others === terms.length ? "this is the score of" : "the others are left to";
  note(
    `The model covers ${share} of the data's ${counted(terms.length, "term")}, so ${rest} the method without labels.`,
  );
}

/** Tells of labels that their instances do not list, which are often mistyped. */
export function noteUnlistedLabels(instances: readonly Instance[]): void {
  const unlisted = instances.filter(
    ({ sense = NONE, senses }) => sense !== NONE && senses.length > 0 && !senses.map(senseId).includes(sense),
  );
  if (unlisted.length === 0) return;
  const first = `the first is "${unlisted[0].sense}"`;
  note(
    `The label of ${counted(unlisted.length, "instance")} is not among its senses, and counts as one more; ${first}.`,
  );
}

/** Tells of terms that every method gets right, since there is nothing to choose. */
export function noteSoleSenses(terms: readonly (readonly Instance[])[]): void {
  const sole = terms.filter((uses) => uses.every(({ senses }) => senses.length === 1));
  if (sole.length === 0) return;
  note(
    `Only one sense is known for ${counted(sole.length, "term")}, so any method scores 100% there. List the others in \`senses\`.`,
  );
}

const MAX_CHECKED = 100_000;

/** Finds the concept ids that the knowledge base lacks. Without labels there is nothing to choose them by. */
export class MissingSenses {
  private readonly checked = new Set<string>();
  private readonly missing: string[] = [];

  constructor(private readonly kb: KnowledgeBase) {}

  add({ senses }: Instance): void {
    const { kb, checked } = this;
    for (const id of senses) {
      if (typeof id !== "string" || checked.has(id) || checked.size === MAX_CHECKED) continue;
      checked.add(id);
      const isKnown = currentConcept(kb, id) ?? kb.findByCode(id)[0];
      // A plain label, such as "weather", describes itself.
      if (!isKnown && /\d/.test(id)) this.missing.push(id);
    }
  }

  report(): void {
    const { missing } = this;
    if (missing.length === 0) return;
    const problem = `The knowledge base lacks ${counted(missing.length, "sense")}, such as ${missing[0]}, so choosing one is a guess.`;
    note(`${problem} Use a --kb that has them, describe them in place, or train a model.`);
  }
}
