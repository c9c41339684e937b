/** Precision, recall and F1 of predicted links against people's, micro-averaged. */
import type { SourceDocument } from "@cuikit/text";
import type { Concept, ConceptId, KnowledgeBase } from "@cuikit/umls-core";
import { type GoldLink, GoldReader, overlapFinder } from "./gold.js";
import { Scope } from "./scope.js";

export interface LinkedPair {
  readonly gold: SourceDocument;
  /** The same text with the predicted mentions. */
  readonly predicted: SourceDocument;
}

export interface ScoreOptions {
  /**
   * The label under which a predicted concept counts, or `undefined` where it is out of scope. By default a concept
   * counts where the gold documents link it, or link others of its semantic type.
   */
  readonly labelOf?: (concept: Concept) => string | undefined;
  /** How many of the commonest misses and false links are listed. The default is 20. */
  readonly errors?: number;
}

/** A ratio is `undefined` where it has nothing to count. */
export interface Accuracy {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
  readonly precision: number | undefined;
  readonly recall: number | undefined;
  readonly f1: number | undefined;
}

export interface LinkError {
  /** The mention, in lower case. */
  readonly text: string;
  readonly concept: ConceptId;
  readonly name: string;
  /** The number of documents in which the concept was missed, or wrongly linked, under this wording. */
  readonly count: number;
}

export interface LinkScores {
  /** A link is right when its span and concept are. Each part of a composite gold mention counts on its own. */
  readonly mention: Accuracy;
  /** Compares the set of concepts in each document. */
  readonly document: Accuracy;
  readonly misses: readonly LinkError[];
  readonly falseLinks: readonly LinkError[];
}

export interface LinkReport extends LinkScores {
  readonly documents: number;
  /** Gold ids that the knowledge base lacks. They are left out. */
  readonly unknownIds: number;
  /** Predictions of kinds that the gold documents do not label. They are left out. */
  readonly outOfScope: number;
  readonly labels: readonly (LinkScores & { readonly label: string })[];
}

const ratio = (part: number, whole: number): number | undefined => (whole === 0 ? undefined : part / whole);

function accuracy(right: number, predicted: number, gold: number): Accuracy {
  return {
    truePositives: right,
    falsePositives: predicted - right,
    falseNegatives: gold - right,
    precision: ratio(right, predicted),
    recall: ratio(right, gold),
    f1: ratio(2 * right, predicted + gold),
  };
}

class Errors {
  private readonly counts = new Map<string, LinkError>();

  /** Counts, once each, the wordings of the concepts in `links` that `others` lacks. */
  addAbsent(links: readonly GoldLink[], others: ReadonlySet<ConceptId>): void {
    const seen = new Set<string>();
    for (const link of links) {
      const text = link.text.toLowerCase().replace(/\s+/g, " ");
      for (const { id, name } of link.concepts) {
        const key = `${id}\t${text}`;
        if (others.has(id) || seen.has(key)) continue;
        seen.add(key);
        this.counts.set(key, { text, concept: id, name, count: (this.counts.get(key)?.count ?? 0) + 1 });
      }
    }
  }

  commonest(limit: number): LinkError[] {
    return [...this.counts.values()].sort((a, b) => b.count - a.count).slice(0, limit);
  }
}

const idsIn = (links: readonly GoldLink[]): Set<ConceptId> =>
  new Set(links.flatMap(({ concepts }) => concepts.map(({ id }) => id)));

/** Each distinct span and concept, as a key. */
const unitsIn = (links: readonly GoldLink[]): Set<string> =>
  new Set(links.flatMap(({ start, end, concepts }) => concepts.map(({ id }) => `${start} ${end} ${id}`)));

class Counts {
  private right = 0;
  private predicted = 0;
  private gold = 0;

  add(gold: ReadonlySet<string>, predicted: ReadonlySet<string>): void {
    this.gold += gold.size;
    this.predicted += predicted.size;
    for (const item of predicted) if (gold.has(item)) this.right++;
  }

  get accuracy(): Accuracy {
    return accuracy(this.right, this.predicted, this.gold);
  }
}

interface Links {
  readonly gold: readonly GoldLink[];
  readonly predicted: readonly GoldLink[];
}

function scoresOf(documents: readonly Links[], limit: number): LinkScores {
  const [mention, document, misses, falseLinks] = [new Counts(), new Counts(), new Errors(), new Errors()];
  for (const { gold, predicted } of documents) {
    const [goldIds, predictedIds] = [idsIn(gold), idsIn(predicted)];
    mention.add(unitsIn(gold), unitsIn(predicted));
    document.add(goldIds, predictedIds);
    misses.addAbsent(gold, predictedIds);
    falseLinks.addAbsent(predicted, goldIds);
  }
  return {
    mention: mention.accuracy,
    document: document.accuracy,
    misses: misses.commonest(limit),
    falseLinks: falseLinks.commonest(limit),
  };
}

/** One link for each predicted concept, with its label. One that is part of a composite gold mention takes its span. */
function labelled(
  { gold, predicted }: Links,
  labelOf: (concept: Concept, hit?: GoldLink) => string | undefined,
): GoldLink[] {
  const overlapping = overlapFinder(gold);
  const anywhere = new Map(gold.flatMap((link) => link.concepts.map(({ id }) => [id, link] as const)));
  return predicted.flatMap((link) =>
    link.concepts.map((concept) => {
      const hit = overlapping(link).find(({ concepts }) => concepts.some(({ id }) => id === concept.id));
      const { start, end } = hit !== undefined && hit.idCount > 1 ? hit : link;
      return { ...link, start, end, concepts: [concept], label: labelOf(concept, hit ?? anywhere.get(concept.id)) };
    }),
  );
}

export function scoreLinks(kb: KnowledgeBase, pairs: Iterable<LinkedPair>, options: ScoreOptions = {}): LinkReport {
  const { errors = 20 } = options;
  const reader = new GoldReader(kb);
  const read = Array.from(pairs, (pair) => ({
    gold: reader.links(pair.gold),
    predicted: reader.links(pair.predicted),
  }));
  const allGold = read.flatMap(({ gold }) => gold);
  const scope = new Scope(kb, allGold);
  const labelOf = options.labelOf ?? ((concept: Concept, hit?: GoldLink) => hit?.label ?? scope.labelOf(concept));
  const all = read.map((links) => ({ gold: links.gold, predicted: labelled(links, labelOf) }));
  const where = (test: (link: GoldLink) => boolean): Links[] =>
    all.map(({ gold, predicted }) => ({ gold: gold.filter(test), predicted: predicted.filter(test) }));
  const counted = all.map(({ gold, predicted }) => ({
    gold,
    predicted: predicted.filter(({ label }) => label !== undefined),
  }));
  const labels = [...new Set(allGold.flatMap(({ label }) => label || []))].sort();
  return {
    ...scoresOf(counted, errors),
    documents: all.length,
    unknownIds: allGold.reduce((sum, { idCount, concepts }) => sum + idCount - concepts.length, 0),
    outOfScope: all.reduce((sum, { predicted }, i) => sum + predicted.length - counted[i].predicted.length, 0),
    labels: labels.map((label) => ({
      label,
      ...scoresOf(
        where((link) => link.label === label),
        errors,
      ),
    })),
  };
}
