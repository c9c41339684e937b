import { IntList, Vocabulary } from "@cuikit/vectors";
import { CODE_CLAIMS } from "../codes.js";
import type { SemanticRelation, SemanticType, SourceDescription, SourceRole } from "../knowledge-base.js";
import type { NetworkTypeRecord, VocabularyRecord } from "../records.js";
import { SEMANTIC_TYPES } from "../semantic-type-list.js";
import { Labels } from "./labels.js";
import { TextList } from "./text-list.js";

/** Roles in the order in which they name a concept. */
const ROLES: readonly SourceRole[] = ["vocabulary", "outline", "additions"];
const rankOfRole = (role: SourceRole = "vocabulary"): number => ROLES.indexOf(role);

/** Facts of one kind in three columns. A node is the number of an id, before ids are merged into concepts. */
export class FactList {
  readonly nodes = new IntList();
  readonly values = new IntList();
  readonly tags = new IntList();

  get length(): number {
    return this.nodes.length;
  }

  push(node: number, value: number, tag: number): void {
    this.nodes.push(node);
    this.values.push(value);
    this.tags.push(tag);
  }
}

/** Terms or definitions: each value is a label, and each tag is made by {@link tagOf}. */
export class TextFacts extends FactList {
  readonly texts = new TextList();
}

/** Packs the number of an input with a level from 0 to 7: a term's preference, or the claim to a code. */
const tagOf = (input: number, level: number): number => input * 8 + level;
export const inputOf = (tag: number): number => tag >> 3;
export const levelOf = (tag: number): number => tag & 7;

export const NONE = -1;

/** Everything that the sources say, as numbers in typed arrays, so that the full UMLS fits in memory. */
export class Facts {
  /** The names of the inputs, in the order of reading. */
  readonly inputs: string[] = [];
  readonly ids = new Vocabulary();
  readonly labels = new Labels();
  readonly terms = new TextFacts();
  readonly definitions = new TextFacts();
  readonly codeNames = new Vocabulary();
  /** Values are in `codeNames`. */
  readonly codes = new FactList();
  readonly categoryNames = new Vocabulary();
  /** Values are in `categoryNames`, and tags are labels or `NONE`. */
  readonly semanticTypes = new FactList();
  readonly semanticGroups = new FactList();
  /** Values are in `categoryNames`. */
  readonly treeNumbers = new FactList();
  /** By relation type. Values are nodes, and tags are labels. */
  readonly relations = new Map<string, FactList>();
  /** Values are nodes or `NONE`. */
  readonly retired = new FactList();
  readonly sources = new Map<string, SourceDescription>();
  readonly networkTypes = new Map<string, SemanticType>(SEMANTIC_TYPES.map((type) => [type.id, type]));
  readonly networkRelations = new Map<string, SemanticRelation>();
  private lastId: string | undefined;
  private lastNode = NONE;

  /** Adds records of the latest of `inputs`. */
  add(records: readonly VocabularyRecord[]): void {
    for (const record of records) this.addOne(record);
  }

  /** For each label, its source's place among the roles: 0 leads. */
  labelRanks(): number[] {
    return this.labels.list.map(({ source }) => rankOfRole(this.sources.get(source)?.role));
  }

  roleOf(label: number): SourceRole {
    return this.sources.get(this.labels.list[label].source)?.role ?? "vocabulary";
  }

  relationsOf(type: string): FactList {
    const list = this.relations.get(type) ?? new FactList();
    if (list.length === 0) this.relations.set(type, list);
    return list;
  }

  private addOne(record: VocabularyRecord): void {
    const { labels, ids } = this;
    switch (record.kind) {
      case "relation": {
        const label = labels.numberOf(record.source, record.type, record.attribute);
        this.relationsOf(record.type).push(this.nodeOf(record.id), ids.add(record.concept), label);
        break;
      }
      case "term":
        this.addText(this.terms, record, labels.numberOf(record.source, record.type), record.preference);
        break;
      case "definition":
        this.addText(this.definitions, record, labels.numberOf(record.source));
        break;
      case "code":
        this.codes.push(
          this.nodeOf(record.id),
          this.codeNames.add(record.code),
          this.tag(CODE_CLAIMS.indexOf(record.claim)),
        );
        break;
      case "semanticType": {
        const label = record.source === undefined ? NONE : labels.numberOf(record.source);
        this.semanticTypes.push(this.nodeOf(record.id), this.categoryNames.add(record.type), label);
        break;
      }
      case "semanticGroup":
        this.semanticGroups.push(this.nodeOf(record.id), this.categoryNames.add(record.group), NONE);
        break;
      case "treeNumber":
        this.treeNumbers.push(this.nodeOf(record.id), this.categoryNames.add(record.treeNumber), NONE);
        break;
      case "retired":
        this.retired.push(this.nodeOf(record.id), record.successor ? ids.add(record.successor) : NONE, 0);
        break;
      case "source":
        this.addSource(record);
        break;
      case "networkType":
        this.addNetworkType(record);
        break;
      case "networkRelation": {
        const { from, relation, to } = record;
        this.networkRelations.set(`${from} ${relation} ${to}`, { from, relation, to });
      }
    }
  }

  private tag(level: number): number {
    return tagOf(this.inputs.length - 1, level);
  }

  private nodeOf(id: string): number {
    if (id !== this.lastId) {
      this.lastId = id;
      this.lastNode = this.ids.add(id);
    }
    return this.lastNode;
  }

  private addText(list: TextFacts, record: { id: string; text: string }, label: number, preference = 0): void {
    list.push(this.nodeOf(record.id), label, this.tag(Math.max(0, Math.min(preference, 7))));
    list.texts.push(record.text);
  }

  private addSource({ name, title, version, role = "vocabulary" }: SourceDescription): void {
    const known = this.sources.get(name);
    if (known && rankOfRole(known.role) < rankOfRole(role)) return;
    this.sources.set(name, { name, title: known?.title ?? title, version: known?.version ?? version, role });
  }

  private addNetworkType({ id, ...given }: NetworkTypeRecord): void {
    const known = this.networkTypes.get(id);
    const group = given.group || known?.group;
    const definition = given.definition || known?.definition;
    this.networkTypes.set(id, {
      id,
      abbreviation: given.abbreviation || known?.abbreviation || id,
      name: given.name || known?.name || id,
      ...(group && { group }),
      ...(definition && { definition }),
    });
  }
}
