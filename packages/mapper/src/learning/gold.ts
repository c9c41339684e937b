/** The links that people made, with their ids resolved in a knowledge base. */
import { CuikitError, type Mention, type SourceDocument, type Span } from "@cuikit/text";
import { type Concept, findConcept, type KnowledgeBase } from "@cuikit/umls-core";
import { firstWhere } from "@cuikit/vectors";

export interface GoldLink extends Span {
  readonly text: string;
  readonly label: string | undefined;
  /** Those of its concepts that the knowledge base has. */
  readonly concepts: readonly Concept[];
  /** How many ids it has, known or not. */
  readonly idCount: number;
  readonly hasGaps: boolean;
}

function conceptWithId(kb: KnowledgeBase, id: string): Concept | undefined {
  try {
    const found = findConcept(kb, id);
    return found?.by === "term" ? kb.findByCode(id)[0] : found?.concept;
  } catch (error) {
    if (error instanceof CuikitError && error.code === "RETIRED_CONCEPT") return undefined;
    throw error;
  }
}

export class GoldReader {
  private readonly known = new Map<string, Concept | undefined>();

  constructor(private readonly kb: KnowledgeBase) {}

  /** The concept with this id or source code. */
  concept(id: string): Concept | undefined {
    if (!this.known.has(id)) this.known.set(id, conceptWithId(this.kb, id));
    return this.known.get(id);
  }

  /** The document's mentions that have offsets, in text order. */
  links({ text, mentions = [] }: SourceDocument): GoldLink[] {
    const links = mentions.flatMap((mention) => {
      const { start, end, label } = mention;
      if (start === undefined || end === undefined) return [];
      const ids = this.idsOf(mention);
      const concepts = [...new Set(ids.flatMap((id) => this.concept(id) ?? []))];
      const hasGaps = (mention.pieces?.length ?? 1) > 1;
      return {
        start,
        end,
        label,
        text: text?.slice(start, end) ?? mention.text ?? "",
        concepts,
        idCount: ids.length,
        hasGaps,
      };
    });
    return links.sort((a, b) => a.start - b.start || b.end - a.end);
  }

  private idsOf({ concept, concepts }: Partial<Mention>): string[] {
    const given = concepts ?? (concept === undefined ? [] : [concept]);
    const ids = given.flatMap((id) => (this.concept(id) ? [id] : id.split(/[|+,;]/)));
    return ids.map((id) => id.trim()).filter((id) => id !== "" && id !== "-" && id !== "-1");
  }
}

/** Finds the spans that overlap a given one, among spans in order of their start. */
export function overlapFinder<T extends Span>(spans: readonly T[]): (span: Span) => T[] {
  let reach = 0;
  const reaches = spans.map(({ end }) => {
    reach = Math.max(reach, end);
    return reach;
  });
  return ({ start, end }) => {
    const found: T[] = [];
    const first = firstWhere(spans.length, (i) => reaches[i] > start);
    for (let i = first; i < spans.length && spans[i].start < end; i++) if (spans[i].end > start) found.push(spans[i]);
    return found;
  };
}
