import { CuikitError, type TextInput } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { toDecimals } from "./decimals.js";
import { type Engine, engineFor, type MeasureSettings } from "./engine.js";
import { HAVE_ORIGINAL } from "./formulas.js";
import { eachLine, fieldsOf, numberFrom } from "./lines.js";
import { labelPair, type Sense, sensesOf } from "./senses.js";

/** The flags of umls-similarity.pl, with each file as a `TextInput`. */
export interface UmlsSimilarityOptions extends MeasureSettings {
  /** The number of decimals. The default is 4. */
  precision?: number;
  /** A line for every pair of senses, not only the best. */
  allsenses?: boolean;
  /** `score<>CUI<>CUI` lines, which are used in place of computed scores. */
  loadcache?: TextInput;
  /** Keeps the computed scores for {@link UmlsSimilarity.cache}. */
  keepCache?: boolean;
  /** Hears of unknown terms, retired ids and flags that have no effect. */
  onNote?: (note: string) => void;
}

interface Result {
  readonly score: number;
  readonly a: Sense;
  readonly b: Sense;
}

const NO_SCORE = -1;
const MAX_PRECISION = 50;

/** Scores terms and CUIs as umls-similarity.pl does, and gives its lines of output. */
export class UmlsSimilarity {
  private readonly senses = new Map<string, Sense[]>();

  private constructor(
    private readonly kb: KnowledgeBase,
    private readonly engine: Engine,
    private readonly scores: Map<string, number>,
    private readonly options: UmlsSimilarityOptions,
  ) {}

  static async create(kb: KnowledgeBase, options: UmlsSimilarityOptions = {}): Promise<UmlsSimilarity> {
    const { precision = 4, loadcache } = options;
    if (!Number.isInteger(precision) || precision < 0 || precision > MAX_PRECISION) {
      throw new CuikitError("BAD_OPTION", `--precision is a whole number from 0 to ${MAX_PRECISION}.`);
    }
    const scores = new Map<string, number>();
    if (loadcache) {
      await eachLine(loadcache, (line, refuse) => {
        const [score, a, b] = fieldsOf(line, "score<>CUI<>CUI", refuse);
        scores.set(`${a}<>${b}`, numberFrom(score, refuse));
      });
    }
    return new UmlsSimilarity(kb, await engineFor(kb, options, options.onNote), scores, options);
  }

  /** What is in force, a line for each setting. */
  get settings(): readonly string[] {
    return this.engine.settings;
  }

  /** The lines for one pair, as `0.1111<>hand(C0018563)<>skull(C0037303)`. */
  compare(first: string, second: string): string[] {
    const results = this.results(first, second);
    if (results.length === 0) return [`${this.format(NO_SCORE)}<>${first}<>${second}`];
    const shown = this.options.allsenses ? results : [this.best(results)];
    return shown.map(({ score, a, b }) => `${this.format(score)}<>${labelPair(a, b)}`);
  }

  /** The lines of a tab-separated square. Its header has no corner cell. */
  *matrix(items: readonly string[]): Generator<string> {
    yield items.join("\t");
    for (const row of items) {
      const cells = items.map((column) => this.results(row, column));
      yield [row, ...cells.map((cell) => this.format(cell.length > 0 ? this.best(cell).score : NO_SCORE))].join("\t");
    }
  }

  /** The lines of a `--getcache` file. */
  cache(): string[] {
    return Array.from(this.scores, ([pair, score]) => `${score}<>${pair}`);
  }

  /** The lines of a `--debugfile`: the words of each definition that was used. */
  trace(): string[] {
    return this.engine.trace?.() ?? [];
  }

  private format(score: number): string {
    return toDecimals(score, this.options.precision ?? 4);
  }

  private sensesOf(input: string): Sense[] {
    const { kb, engine, options } = this;
    let senses = this.senses.get(input);
    if (senses !== undefined) return senses;
    senses = engine.dictionaryOnly ? [] : sensesOf(kb, input, engine.sources, options.onNote);
    if (senses.length === 0 && engine.defines?.(input)) senses = [{ term: input, byId: false }];
    const searched = engine.dictionaryOnly ? "the dictionary" : (engine.sources?.join(", ") ?? "the knowledge base");
    if (senses.length === 0) options.onNote?.(`"${input}" is not in ${searched}.`);
    this.senses.set(input, senses);
    return senses;
  }

  private score(a: Sense, b: Sense): number {
    const key = `${a.id ?? a.term}<>${b.id ?? b.term}`;
    const known = this.scores.get(key) ?? this.scores.get(`${b.id ?? b.term}<>${a.id ?? a.term}`);
    if (known !== undefined && this.options.loadcache) return known;
    const computed = this.engine.score(a, b);
    const score = Number.isNaN(computed) ? NO_SCORE : computed;
    if (this.options.keepCache) this.scores.set(key, score);
    return score;
  }

  private results(first: string, second: string): Result[] {
    const [left, right] = [this.sensesOf(first), this.sensesOf(second)];
    return left.flatMap((a) => right.map((b) => ({ a, b, score: this.score(a, b) })));
  }

  /** The closest by its rounded score, and of equals the last. */
  private best(results: readonly Result[]): Result {
    const { original, measure = "path" } = this.options;
    const sign = original && HAVE_ORIGINAL.includes(measure) ? -1 : 1;
    const merit = ({ score }: Result): number => (score === NO_SCORE ? -Infinity : sign * Number(this.format(score)));
    return results.reduce((best, result) => (merit(result) >= merit(best) ? result : best));
  }
}
