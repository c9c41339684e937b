import type { IntRows } from "@cuikit/vectors";
import { firstWhere } from "@cuikit/vectors";
import { type FactList, type Facts, levelOf, NONE, type TextFacts } from "../build/facts.js";
import type { Label } from "../build/labels.js";
import type { Links } from "../build/links.js";
import type { Numbering } from "../build/merge.js";
import { Retirements } from "../build/retirements.js";
import { byPrecedence, itemsOf, nodesOf, positionsByKey } from "../build/rows.js";
import { type ClaimedCode, CODE_CLAIMS } from "../codes.js";
import type {
  Concept,
  ConceptEntry,
  ConceptId,
  Relation,
  SemanticRelation,
  SemanticType,
  Term,
} from "../knowledge-base.js";
import { firstEntry, LookupBuilder, MAX_CONCEPTS } from "./lookup.js";
import { relationOf, type Store, type Summary, termOf } from "./store.js";
import { SummaryBuilder } from "./summary.js";

const distinct = <T>(items: T[]): T[] => (items.length > 1 ? [...new Set(items)] : items);

/** Merged facts, read in place. A knowledge base file is written from this. */
export class MemoryStore implements Store {
  readonly size: number;
  readonly retirements: Retirements;
  private readonly rows: Record<
    "terms" | "definitions" | "codes" | "semanticTypes" | "semanticGroups" | "treeNumbers",
    IntRows
  >;
  private readonly termOrder: (a: number, b: number) => number;
  private readonly definitionOrder: (a: number, b: number) => number;
  private readonly categories: string[];
  private lookup: Float64Array | undefined;
  private knownSummary: Summary | undefined;

  constructor(
    private readonly facts: Facts,
    private readonly numbering: Numbering,
    readonly linksByType: ReadonlyMap<string, Links>,
    private readonly notes: readonly string[],
  ) {
    this.size = numbering.leaders.length;
    const group = (list: FactList): IntRows => positionsByKey(this.size, nodesOf(list), numbering.conceptOf);
    this.rows = {
      terms: group(facts.terms),
      definitions: group(facts.definitions),
      codes: group(facts.codes),
      semanticTypes: group(facts.semanticTypes),
      semanticGroups: group(facts.semanticGroups),
      treeNumbers: group(facts.treeNumbers),
    };
    this.termOrder = byPrecedence(facts, facts.terms);
    this.definitionOrder = byPrecedence(facts, facts.definitions);
    this.categories = [...facts.categoryNames];
    this.retirements = new Retirements(facts, numbering);
  }

  summary(): Summary {
    if (this.knownSummary) return this.knownSummary;
    const builder = new SummaryBuilder();
    for (const entry of this.entries()) builder.addEntry(entry);
    this.knownSummary = this.completeSummary(builder);
    return this.knownSummary;
  }

  /** The summary, from a builder that has seen every entry. */
  completeSummary(builder: SummaryBuilder): Summary {
    for (const [type, links] of this.linksByType) builder.addLinks(type, links, this.labels());
    return builder.build(this.facts.sources, this.retirements.count(), this.notes);
  }

  numberOf(id: ConceptId): number {
    const node = this.facts.ids.idOf(id);
    const number = node < 0 ? NONE : this.numbering.conceptOf[node];
    return number !== NONE && this.numbering.leaders[number] === node ? number : NONE;
  }

  concept(number: number): Concept {
    const [first] = itemsOf(this.rows.terms, number).sort(this.termOrder);
    return this.describe(number, this.facts.terms.texts.at(first), this.codes(number));
  }

  entry(number: number, codes = this.codes(number)): ConceptEntry {
    const terms = this.terms(number);
    return Object.assign(this.describe(number, terms[0].text, codes), { terms, definitions: this.definitions(number) });
  }

  *entries(): Generator<ConceptEntry> {
    for (let number = 0; number < this.size; number++) yield this.entry(number);
  }

  terms(number: number): Term[] {
    return this.texts(this.facts.terms, itemsOf(this.rows.terms, number).sort(this.termOrder));
  }

  definitions(number: number): Term[] {
    return this.texts(this.facts.definitions, itemsOf(this.rows.definitions, number).sort(this.definitionOrder));
  }

  /** Each code once, with its strongest claim, strongest first. */
  codes(number: number): ClaimedCode[] {
    const { values, tags } = this.facts.codes;
    const claims = itemsOf(this.rows.codes, number).sort((a, b) => levelOf(tags.data[b]) - levelOf(tags.data[a]));
    const seen = new Set<number>();
    return claims
      .filter((at) => !seen.has(values.data[at]) && seen.add(values.data[at]))
      .map((at) => ({ code: this.facts.codeNames.at(values.data[at]), claim: CODE_CLAIMS[levelOf(tags.data[at])] }));
  }

  treeNumbers(number: number): string[] {
    if (this.rows.treeNumbers.sizeOf(number) === 0) return [];
    const { values } = this.facts.treeNumbers;
    return distinct(itemsOf(this.rows.treeNumbers, number).map((at) => this.categories[values.data[at]])).sort();
  }

  relations(number: number, accepts: (label: Label) => boolean): Relation[] {
    const relations: Relation[] = [];
    for (const { offsets, targets, labels } of this.linksByType.values()) {
      for (let at = offsets[number]; at < offsets[number + 1]; at++) {
        const label = this.labels()[labels[at]];
        if (accepts(label)) relations.push(relationOf(this.idOf(targets[at]), label));
      }
    }
    return relations;
  }

  labels(): readonly Label[] {
    return this.facts.labels.list;
  }

  labelOf({ source, type }: Label): number {
    return this.facts.labels.numberOf(source, type);
  }

  links(type: string): Links | undefined {
    return this.linksByType.get(type);
  }

  candidates(key: string): number[] {
    this.lookup ??= this.buildLookup();
    const { lookup } = this;
    const first = firstEntry(key);
    let at = firstWhere(lookup.length, (i) => lookup[i] >= first);
    const numbers: number[] = [];
    for (; lookup[at] < first + MAX_CONCEPTS; at++) numbers.push(lookup[at] - first);
    return numbers;
  }

  successors(id: ConceptId): ConceptId[] | undefined {
    const node = this.facts.ids.idOf(id);
    return node < 0 ? undefined : this.retirements.successors(node);
  }

  semanticTypes(): SemanticType[] {
    return [...this.facts.networkTypes.values()];
  }

  semanticRelations(): SemanticRelation[] {
    return [...this.facts.networkRelations.values()];
  }

  private idOf(number: number): ConceptId {
    return this.facts.ids.at(this.numbering.leaders[number]);
  }

  private describe(index: number, name: string, claimed: readonly ClaimedCode[]): Concept {
    const { facts } = this;
    const semanticTypes = this.typesOf(index);
    const groups =
      semanticTypes.length > 0
        ? semanticTypes.flatMap((type) => facts.networkTypes.get(type)?.group ?? [])
        : itemsOf(this.rows.semanticGroups, index).map((at) => this.categories[facts.semanticGroups.values.data[at]]);
    const codes = claimed.map(({ code }) => code);
    return { id: this.idOf(index), index, name, codes, semanticTypes, semanticGroups: distinct(groups) };
  }

  /** An outline's types count only where no vocabulary gives any. */
  private typesOf(number: number): string[] {
    const { values, tags } = this.facts.semanticTypes;
    const roleOf = (at: number): string => (tags.data[at] === NONE ? "vocabulary" : this.facts.roleOf(tags.data[at]));
    const all = itemsOf(this.rows.semanticTypes, number);
    const kept = all.some((at) => roleOf(at) === "vocabulary") ? all.filter((at) => roleOf(at) !== "outline") : all;
    return distinct(kept.map((at) => this.categories[values.data[at]]));
  }

  /** The given terms or definitions, without repeats. */
  private texts({ texts, values }: TextFacts, positions: number[]): Term[] {
    const labels = this.labels();
    if (positions.length < 2) return positions.map((at) => termOf(texts.at(at), labels[values.data[at]]));
    const seen = new Set<string>();
    const kept: Term[] = [];
    for (const at of positions) {
      const text = texts.at(at);
      if (seen.add(`${values.data[at]} ${text}`).size > kept.length) kept.push(termOf(text, labels[values.data[at]]));
    }
    return kept;
  }

  private buildLookup(): Float64Array {
    const builder = new LookupBuilder();
    for (const { index, terms, codes } of this.entries()) builder.add(index, terms, codes);
    return builder.build();
  }
}
