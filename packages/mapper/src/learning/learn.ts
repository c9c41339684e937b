/** Learns a team's own terms, senses and exceptions from documents that it has linked. */
import { CuikitError, findAbbreviations, fold, type SourceDocument, type Tokens, tokenize } from "@cuikit/text";
import type { ConceptId, KnowledgeBase } from "@cuikit/umls-core";
import { Mapper } from "../mapper.js";
import type { Match } from "../match.js";
import { lemmaOf } from "../words/lemma.js";
import { type GoldLink, GoldReader, overlapFinder } from "./gold.js";
import { LEARNED_VERSION, type LearnedLinks, type LearnedTerm } from "./learned-links.js";
import { Scope } from "./scope.js";

/** A longer mention is a passage rather than a term, and is not kept. */
const MAX_TERM_TOKENS = 12;
const MAX_TERM_LENGTH = 120;

interface Example {
  readonly text: string;
  readonly links: readonly GoldLink[];
}

/** The same for wordings that a mapper takes for the same term. Short ones with capitals are acronyms and keep them. */
function identityOf(term: string): string {
  const words = term.split(/[\s-]+/);
  if (term.length <= 6 && /^.+[A-Z]|^[A-Z].?$/.test(term)) return term.replace(/(?<=[A-Z])s$/, "");
  return words.map((word) => lemmaOf(word, fold(word))).join(" ");
}

/** Counts what becomes of each wording, with each document weighing 1. */
class Tally {
  private readonly terms = new Map<
    string,
    { term: string; outcomes: Map<ConceptId | null, number>; refused: Set<ConceptId> }
  >();
  private pending = new Map<string, (ConceptId | null)[]>();

  /** @param concept - `null` for a use that was not linked. */
  add(wording: string, concept: ConceptId | null, refused: readonly ConceptId[] = []): void {
    const term = wording.trim().replace(/\s+/g, " ");
    if (term === "" || term.length > MAX_TERM_LENGTH || tokenize(term).count > MAX_TERM_TOKENS) return;
    const identity = identityOf(term);
    const entry = this.terms.get(identity) ?? { term, outcomes: new Map(), refused: new Set() };
    this.terms.set(identity, entry);
    for (const id of refused) entry.refused.add(id);
    const outcomes = this.pending.get(identity) ?? [];
    this.pending.set(identity, outcomes);
    outcomes.push(concept);
  }

  endDocument(): void {
    for (const [identity, uses] of this.pending) {
      const outcomes = this.terms.get(identity)?.outcomes;
      for (const use of uses) outcomes?.set(use, (outcomes.get(use) ?? 0) + 1 / uses.length);
    }
    this.pending = new Map();
  }

  toLearned(): LearnedLinks {
    const rounded = (count: number): number => Math.round(count * 100) / 100;
    const terms = [...this.terms.values()].map(
      ({ term, outcomes, refused }): LearnedTerm => ({
        term,
        linked: [...outcomes].flatMap(([id, count]) => (id === null ? [] : [[id, rounded(count)] as const])),
        unlinked: rounded(outcomes.get(null) ?? 0),
        refused: [...refused],
      }),
    );
    const telling = terms.filter(({ linked, refused }) => linked.length + refused.length > 0);
    return { version: LEARNED_VERSION, terms: telling.sort((a, b) => (a.term < b.term ? -1 : 1)) };
  }
}

const isPlain = ({ idCount, concepts, hasGaps }: GoldLink): boolean =>
  idCount === 1 && concepts.length === 1 && !hasGaps;

/** Two letters that a document defines for itself mean something else in the next one. */
function localShortForms(text: string): Set<string> {
  const shortForms = findAbbreviations(tokenize(text)).map(({ short }) => text.slice(short.start, short.end));
  return new Set(shortForms.filter((short) => short.length <= 2));
}

function addLinks(tally: Tally, { text, links }: Example): void {
  const local = localShortForms(text);
  for (const link of links) if (isPlain(link) && !local.has(link.text)) tally.add(link.text, link.concepts[0].id);
}

/** Counts the matches that no gold link agrees with. */
function addRefusals(
  tally: Tally,
  kb: KnowledgeBase,
  scope: Scope,
  tokens: Tokens,
  matches: readonly Match[],
  links: readonly GoldLink[],
): void {
  const overlapping = overlapFinder(links);
  for (const match of matches) {
    if (match.definedBy !== undefined || match.pieces !== undefined) continue;
    const gold = overlapping(match);
    if (gold.some((link) => link.start === match.start && link.end === match.end && isPlain(link))) continue;
    const candidates = match.candidates.concepts.map((index) => kb.conceptAt(index));
    const agreed = candidates.find(({ id }) =>
      gold.some(({ concepts }) => concepts.some((concept) => concept.id === id)),
    );
    // A mention without a concept here is no evidence, unless this very wording was given an id that the base lacks.
    const isSilent = ({ concepts, idCount, start, end }: GoldLink): boolean =>
      concepts.length === 0 && (idCount === 0 || start !== match.start || end !== match.end);
    if (agreed === undefined && gold.some(isSilent)) continue;
    const labelled = candidates.filter((concept) => scope.labelOf(concept) !== undefined);
    // A use whose likeliest sense the corpus never labels was rightly left alone, whatever else it might have meant.
    const { priors } = match.candidates;
    const isExplained = labelled.every((concept) => priors[candidates.indexOf(concept)] < priors[0]);
    const refused = agreed || isExplained ? [] : labelled;
    tally.add(
      tokens.text.slice(match.start, match.end),
      agreed?.id ?? null,
      refused.map(({ id }) => id),
    );
  }
}

/**
 * New synonyms, terms not to link and preferred senses, for `MapperOptions.learned`. Only kinds of concept that the
 * documents label are ever suppressed. Gold ids may be concept ids or source codes; those that `kb` lacks are skipped.
 */
export function learnLinks(kb: KnowledgeBase, documents: Iterable<SourceDocument>): LearnedLinks {
  const reader = new GoldReader(kb);
  const examples: Example[] = Array.from(documents, (document) => ({
    text: document.text ?? "",
    links: reader.links(document),
  }));
  const links = examples.flatMap((example) => example.links);
  if (!links.some(({ concepts }) => concepts.length > 0)) {
    throw new CuikitError("NO_LABELS", "No mention in the documents is linked to a concept of the knowledge base.", {
      fix: "Give each mention offsets and a concept id, and use a knowledge base that has those ids or codes.",
    });
  }
  const synonyms = new Tally();
  for (const example of examples) addLinks(synonyms, example);
  synonyms.endDocument();
  // The new synonyms are matched too, to see how often each of them is left unlinked.
  const mapper = new Mapper(kb, { learned: synonyms.toLearned() });
  const scope = new Scope(kb, links);
  const tally = new Tally();
  for (const example of examples) {
    const tokens = tokenize(example.text);
    addLinks(tally, example);
    addRefusals(tally, kb, scope, tokens, mapper.match(tokens), example.links);
    tally.endDocument();
  }
  return tally.toLearned();
}
