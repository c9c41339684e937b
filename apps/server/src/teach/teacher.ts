import { type Annotator, createMethod, evaluateInstances, formatModel, trainOnInstances } from "@cuikit/annotator";
import { instanceToRecord } from "@cuikit/formats";
import {
  type Decision,
  type Disambiguator,
  type Document,
  groupByTerm,
  type Instance,
  NONE,
  senseId,
} from "@cuikit/text";
import { RequestError } from "../api/errors.js";
import type { Added, Lesson, TeachTerms } from "../api/responses.js";
import { LabelFile, type StoredUse } from "./label-file.js";
import { chooseNext } from "./order.js";
import { passagesOf } from "./passages.js";

/** The most unlabelled uses that are weighed after each label. Of more, each turn takes other ones. */
const MAX_WEIGHED = 400;

/** A model answers a term's only labelled sense everywhere, so it takes this many searches for another to trust it. */
const MIN_UNANIMOUS = 5;

const hasRivals = (labelled: readonly Instance[]): boolean => labelled.some(({ sense }) => sense !== labelled[0].sense);

const isNone = ({ sense }: Instance): boolean => sense === NONE;
const withNone = <T extends Instance>(use: T): T => ({ ...use, senses: [...use.senses, NONE] });

/** "None of these" is one of a term's senses once it is one of its labels. */
const withOwnSenses = (labelled: StoredUse[]): StoredUse[] =>
  labelled.some(isNone) ? labelled.map(withNone) : labelled;

function sample(numbers: readonly number[], turn: number): number[] {
  const stride = Math.ceil(numbers.length / MAX_WEIGHED);
  return numbers.filter((_, i) => i % stride === turn % stride);
}

/** Labelling, one term at a time. The file is the only state, so a restart or a second tab loses nothing. */
export class Teacher {
  private opened?: LabelFile;
  private method?: Promise<Disambiguator>;

  constructor(
    private readonly annotator: Annotator,
    private readonly path: string,
  ) {}

  terms(): TeachTerms {
    return { file: this.path, documents: this.file()?.documentCount() ?? 0, terms: this.file()?.terms() ?? [] };
  }

  add(documents: readonly Document[]): Added {
    this.opened ??= new LabelFile(this.path);
    const file = this.opened;
    return file.atomically(() => {
      const added = { documents: 0, repeated: 0, uses: 0 };
      for (const document of documents) {
        const number = file.addDocument(document);
        added[number === undefined ? "repeated" : "documents"]++;
        if (number === undefined) continue;
        const uses = this.annotator.ambiguities(document);
        for (const passage of passagesOf(document.text, uses)) file.addPassage(number, passage);
        added.uses += uses.length;
      }
      return added;
    });
  }

  label({ use: number, sense }: { use: number; sense: string | null }): Promise<Lesson> {
    const use = this.file()?.use(number);
    if (use === undefined) throw new RequestError("NOT_FOUND", "There is no such use.", { field: "use" });
    if (sense !== null && sense !== NONE && !use.senses.some((listed) => senseId(listed) === sense)) {
      throw new RequestError("BAD_REQUEST", "The use has no such sense.", { field: "sense" });
    }
    this.file()?.setLabel(number, sense);
    return this.next(use.term);
  }

  undo(term: string): Promise<Lesson> {
    return this.next(term, this.file()?.removeLastLabel(term));
  }

  /** @param wanted - The use to give in place of the least certain one. */
  async next(term: string, wanted?: number): Promise<Lesson> {
    this.method ??= createMethod(this.annotator.kb, { method: "supervised" });
    const method = await this.method;
    const file = this.file();
    const counts = file?.term(term);
    if (!file || !counts) throw new RequestError("NOT_FOUND", "No loaded document has this term.", { field: "term" });
    const labelled = withOwnSenses(file.labelled(term));
    const numbers = wanted === undefined ? sample(file.open(term), counts.labelled + counts.skipped) : [wanted];
    const listed = numbers.flatMap((number) => file.use(number) ?? []);
    const open = labelled.some(isNone) ? listed.map(withNone) : listed;
    const { place, decision } = chooseNext(method, labelled, open) ?? {};
    const next = place === undefined || !decision ? undefined : this.describe(listed[place], decision, labelled);
    const lesson = { ...counts, inModel: this.isLearned(labelled), next };
    if (!hasRivals(labelled)) return lesson;
    const { accuracy, baselines } = evaluateInstances(method, labelled);
    return { ...lesson, accuracy, majority: baselines.majority };
  }

  exportInstances(): string {
    return this.labelledByTerm()
      .flat()
      .map((use) => `${JSON.stringify(instanceToRecord(use))}\n`)
      .join("");
  }

  async exportModel(): Promise<string> {
    const learned = this.labelledByTerm().filter((labelled) => this.isLearned(labelled));
    if (learned.length === 0) {
      const fix = `Label two senses of a term, or ${MIN_UNANIMOUS} of its uses.`;
      throw new RequestError("NO_LABELS", "No term has enough labels for a model yet.", { fix });
    }
    return formatModel(await trainOnInstances(this.annotator.kb, learned.flat()));
  }

  /** Whether one term's labels say enough to overrule the method without labels. */
  private isLearned(labelled: readonly Instance[]): boolean {
    if (hasRivals(labelled) || labelled.length >= MIN_UNANIMOUS) return true;
    return labelled.length > 0 && this.file()?.open(labelled[0].term).length === 0;
  }

  private describe(use: StoredUse, decision: Decision, labelled: readonly Instance[]): Lesson["next"] {
    const { kb } = this.annotator;
    const { number, document, text, start, end } = use;
    const senses = [...use.senses.map(senseId), NONE].map((id) => ({
      id,
      name: id === NONE ? "None of these" : (kb.concept(id)?.name ?? id),
      definition: kb.concept(id) && kb.definitions(id)[0]?.text,
      confidence: [decision, ...decision.alternatives].find(({ sense }) => sense === id)?.confidence ?? 0,
      labelled: labelled.filter(({ sense }) => sense === id).length,
    }));
    return {
      number,
      document,
      before: text.slice(0, start),
      text: text.slice(start, end),
      after: text.slice(end),
      senses,
    };
  }

  private labelledByTerm(): Instance[][] {
    const labelled = this.file()?.labelled() ?? [];
    if (labelled.length === 0) throw new RequestError("NO_LABELS", "Nothing is labelled yet.");
    return [...groupByTerm(labelled).values()].map(withOwnSenses);
  }

  /** Reading never creates the file. */
  private file(): LabelFile | undefined {
    this.opened ??= LabelFile.openIfPresent(this.path);
    return this.opened;
  }
}
