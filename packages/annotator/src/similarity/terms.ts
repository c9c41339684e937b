import { bestMatchAverage, bestPair, type Measure, type ScoredPair } from "@cuikit/similarity";
import { CuikitError } from "@cuikit/text";
import { type ConceptId, type KnowledgeBase, resolveConcept } from "@cuikit/umls-core";

export interface TermComparerOptions {
  /** Hears, once each, of retired ids and of the senses chosen for ambiguous terms. */
  onNote?: (note: string) => void;
  /** Turns an unknown or deleted input into a note and no score. Otherwise it is an error. */
  lenient?: boolean;
}

const MAX_REMEMBERED = 1 << 20;

/** Applies a measure to ids, source codes and terms. */
export class TermComparer {
  private readonly senses = new Map<string, readonly ConceptId[]>();
  private readonly said = new Set<string>();

  constructor(
    private readonly kb: KnowledgeBase,
    readonly measure: Measure,
    private readonly options: TermComparerOptions = {},
  ) {}

  /** The concepts that an input may stand for, likeliest first. */
  conceptsOf(input: string): readonly ConceptId[] {
    let ids = this.senses.get(input);
    if (ids === undefined) {
      if (this.senses.size === MAX_REMEMBERED) this.senses.clear();
      ids = this.resolve(input);
      this.senses.set(input, ids);
    }
    return ids;
  }

  /** The closest pair of the two inputs' concepts, or `undefined` where none has a score. */
  pair(first: string, second: string): ScoredPair | undefined {
    const best = bestPair(this.measure, this.conceptsOf(first), this.conceptsOf(second));
    if (best) {
      this.noteChoice(first, best.a);
      this.noteChoice(second, best.b);
    }
    return best;
  }

  /** The likeliest concept of an input, for uses in which no partner can choose among them. */
  likeliest(input: string): ConceptId | undefined {
    const id = this.conceptsOf(input).at(0);
    if (id !== undefined) this.noteChoice(input, id);
    return id;
  }

  /** The best-match average of two sets. An unknown member leaves it without a score. */
  sets(first: readonly string[], second: readonly string[]): number | undefined {
    const [a, b] = [first, second].map((inputs) => inputs.flatMap((input) => this.likeliest(input) ?? []));
    return a.length < first.length || b.length < second.length ? undefined : bestMatchAverage(this.measure, a, b);
  }

  /** The rows of the square of all inputs against all, with `NaN` for no score. Each cell takes its closest senses. */
  *matrix(inputs: readonly string[]): Generator<Float64Array> {
    const senses = inputs.map((input) => this.conceptsOf(input));
    const columns = senses.flat();
    const columnOf = senses.flatMap((ids, column) => ids.map(() => column));
    const closer = this.measure.kind === "distance" ? Math.min : Math.max;
    const step = Math.ceil(2 ** 23 / Math.max(1, columns.length));
    for (let from = 0; from < senses.length; from += step) {
      const block = senses.slice(from, from + step);
      const scores = this.measure.matrix(block.flat(), columns);
      let at = 0;
      for (const ids of block) {
        const row = new Float64Array(inputs.length).fill(Number.NaN);
        for (const end = at + ids.length * columns.length; at < end; at++) {
          const column = columnOf[at % columns.length];
          if (!Number.isNaN(scores[at]))
            row[column] = Number.isNaN(row[column]) ? scores[at] : closer(row[column], scores[at]);
        }
        yield row;
      }
    }
  }

  /** A concept's id with its name. */
  label(id: ConceptId): string {
    const name = this.kb.concept(id)?.name;
    return name === undefined ? id : `${name} (${id})`;
  }

  private resolve(input: string): readonly ConceptId[] {
    try {
      const { concepts, note } = resolveConcept(this.kb, input);
      if (note) this.say(note);
      return concepts.map(({ id }) => id);
    } catch (error) {
      if (!this.options.lenient || !(error instanceof CuikitError)) throw error;
      if (error.code !== "UNKNOWN_CONCEPT" && error.code !== "RETIRED_CONCEPT") throw error;
      this.say(`${error.problem} Its scores are empty.`);
      return [];
    }
  }

  private noteChoice(input: string, id: ConceptId): void {
    const { length } = this.conceptsOf(input);
    if (length > 1) this.say(`"${input}" has ${length} senses; using ${this.label(id)}.`);
  }

  private say(note: string): void {
    if (this.said.size === MAX_REMEMBERED) this.said.clear();
    if (!this.said.has(note)) this.options.onNote?.(note);
    this.said.add(note);
  }
}
