/** From a text to its mentions: the mapper's matches and a model's terms, each with its sense chosen. */
import type { Candidates, Mapper, Match } from "@cuikit/mapper";
import type { AnalysedText, Space } from "@cuikit/profiles";
import type { Mention, Span } from "@cuikit/text";
import type { Chooser } from "./chooser.js";
import type { ModelTerms, TermUse } from "./model-terms.js";
import { mentionOf, type Ranking } from "./ranking.js";

export interface Finder {
  readonly space: Space;
  readonly mapper: Mapper;
  readonly chooser: Chooser;
  readonly modelTerms?: ModelTerms;
  /** A ranking as the user's filters and threshold leave it, if they leave any of it. */
  readonly select: (ranking: Ranking) => Ranking | undefined;
}

const inTextOrder = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** A model's term gives way to a longer term of the vocabulary around it, and replaces any match within it. */
function settleOverlaps(matches: readonly Match[], uses: readonly TermUse[]): { matches: Match[]; uses: TermUse[] } {
  const replaced = new Set<Match>();
  let next = 0;
  const kept = uses.filter((use) => {
    while (next < matches.length && matches[next].end <= use.start) next++;
    const overlapping: Match[] = [];
    for (let i = next; i < matches.length && matches[i].start < use.end; i++) {
      if (matches[i].end > use.start) overlapping.push(matches[i]);
    }
    if (overlapping.some((match) => match.start < use.start || match.end > use.end)) return false;
    for (const match of overlapping) replaced.add(match);
    return true;
  });
  return { matches: matches.filter((match) => !replaced.has(match)), uses: kept };
}

const conceptKeys = new WeakMap<Candidates, string>();

/** The same for the same concepts in any order. */
function keyOf(candidates: Candidates): string {
  const key = candidates.concepts.toSorted().join();
  conceptKeys.set(candidates, key);
  return key;
}

/** The concepts that a text's wording favours in one place and not in another, as with "a cold" and "in the cold". */
function contested(matches: readonly Match[]): Set<number> | undefined {
  let kinds: Set<Candidates> | undefined;
  for (const { certain, candidates } of matches) {
    if (certain < 0 && candidates.sole < 0) kinds = (kinds ?? new Set()).add(candidates);
  }
  return kinds === undefined || kinds.size < 2 ? undefined : withoutOneFavourite(kinds);
}

function withoutOneFavourite(kinds: ReadonlySet<Candidates>): Set<number> {
  const favourites = new Map<string, number>();
  const found = new Set<number>();
  for (const candidates of kinds) {
    const { concepts, priors } = candidates;
    const key = conceptKeys.get(candidates) ?? keyOf(candidates);
    const favourite = priors[0] > priors[1] ? concepts[0] : -1;
    if ((favourites.get(key) ?? favourite) !== favourite) for (const concept of concepts) found.add(concept);
    favourites.set(key, favourite);
  }
  return found;
}

function mentionsOfMatches({ chooser, select }: Finder, text: string, matches: readonly Match[]): Mention[] {
  const mentions: Mention[] = [];
  const mixed = contested(matches);
  let longForms: Map<Match, Ranking> | undefined;
  // In a loop of their own, the reads of the concepts overlap.
  const sure = matches.map(({ certain }) => (certain >= 0 ? chooser.certain(certain) : undefined));
  for (let i = 0; i < matches.length; i++) {
    const match = matches[i];
    const { definedBy } = match;
    const { certain, candidates } = definedBy ?? match;
    let ranking = sure[i] ?? (definedBy && longForms?.get(definedBy));
    ranking ??= chooser.amongCandidates(
      text,
      definedBy ?? match,
      candidates,
      candidates.sole < 0 && mixed?.has(candidates.concepts[0]),
    );
    if (definedBy && certain < 0) {
      longForms ??= new Map();
      longForms.set(definedBy, ranking);
    }
    const selected = select(ranking);
    if (selected === undefined) continue;
    const mention = mentionOf(text, match, selected);
    const { approximate, pieces } = match;
    if (approximate || pieces) Object.assign(mention, approximate && { approximate }, pieces && { pieces });
    mentions.push(mention);
  }
  return mentions;
}

/** The matches to choose among. Where a choice will read the context, its concepts are found now, while that is cheap. */
export function findMatches({ mapper, chooser }: Finder, analysed: AnalysedText): Match[] {
  const matches = mapper.match(analysed.tokens, analysed.abbreviations);
  if (matches.some(({ certain, candidates }) => certain < 0 && chooser.readsContext(analysed.text, candidates)))
    analysed.findMatches();
  return matches;
}

export function findMentions(finder: Finder, analysed: AnalysedText, found: readonly Match[]): Mention[] {
  const { text, tokens } = finder.space.resume(analysed);
  if (finder.modelTerms === undefined) return mentionsOfMatches(finder, text, found);
  const { matches, uses } = settleOverlaps(found, finder.modelTerms.find(tokens));
  const mentions = mentionsOfMatches(finder, text, matches);
  for (const { term, start, end } of uses) {
    const ranking = finder.chooser.amongSenses({ id: "", term: term.term, text, start, end, senses: term.senses });
    const selected = finder.select(ranking);
    if (selected) mentions.push(mentionOf(text, { start, end }, selected));
  }
  return mentions.sort(inTextOrder);
}
