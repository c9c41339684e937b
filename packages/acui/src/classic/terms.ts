/** A text as a row of terms: its mentions of concepts, and the content words between them. */
import type { AnalysedText, Space, TokenRange } from "@cuikit/profiles";
import type { Instance } from "@cuikit/text";
import { firstWhere } from "@cuikit/vectors";

export interface Term extends TokenRange {
  /** The numbers of the concepts that it may mean. A plain word has none. */
  readonly concepts: readonly number[];
}

type Mentions = NonNullable<Instance["analysis"]>["mentions"];

const NO_CONCEPTS: readonly number[] = [];

/** Another tool's mentions where it placed any, else the mapper's, in text order. */
function mentionsIn({ kb }: Space, text: AnalysedText, given: Mentions = []): Term[] {
  const placed = given.flatMap(({ start, end, concept, alternatives = [] }) => {
    if (start === undefined || end === undefined || concept === undefined) return [];
    const ids = [concept, ...alternatives.map((other) => other.concept)];
    return { ...text.rangeOf({ start, end }), concepts: ids.flatMap((id) => kb.concept(id)?.index ?? []) };
  });
  if (placed.length > 0) return placed.sort((a, b) => a.from - b.from || a.to - b.to);
  return text.matches.map((match) => ({
    from: match.firstToken,
    to: match.endToken,
    concepts: match.candidates.concepts,
  }));
}

function withPlainWords({ stems, tokens }: AnalysedText, mentions: readonly Term[]): Term[] {
  const terms: Term[] = [];
  let token = 0;
  const addWordsBefore = (end: number): void => {
    for (; token < end; token++) {
      if (stems[tokens.form[token]] >= 0) terms.push({ from: token, to: token + 1, concepts: NO_CONCEPTS });
    }
  };
  for (const mention of mentions) {
    addWordsBefore(mention.from);
    terms.push(mention);
    token = Math.max(token, mention.to);
  }
  addWordsBefore(tokens.count);
  return terms;
}

const known = new WeakMap<AnalysedText, { given: Mentions; terms: readonly Term[] }>();

/** The terms in order of their starts. They are worked out once for a text. */
export function termsOf(space: Space, text: AnalysedText, given: Mentions): readonly Term[] {
  let entry = known.get(text);
  if (entry === undefined || entry.given !== given) {
    entry = { given, terms: withPlainWords(text, mentionsIn(space, text, given)) };
    known.set(text, entry);
  }
  return entry.terms;
}

/** The place of the first term that starts at or after a token. */
export const firstFrom = (terms: readonly Term[], token: number): number =>
  firstWhere(terms.length, (place) => terms[place].from >= token);
