import { fold, stem } from "@cuikit/text";
import type { IntRows } from "@cuikit/vectors";
import { type Facts, inputOf, levelOf } from "./facts.js";
import { byPrecedence, itemsOf, nodesOf, positionsByKey } from "./rows.js";

/** The nodes of one input that have the strongest claim to a code. */
export interface Holders {
  claim: number;
  nodes: Set<number>;
}

/** Term types of OBO synonyms that do not mean quite the same as their concept. */
const INEXACT: ReadonlySet<string | undefined> = new Set(["BROAD", "NARROW", "RELATED"]);
const FILLERS: ReadonlySet<string> = new Set(["", "of", "the"]);

/** What "Neoplasm of the ear" and "Ear Neoplasms" have in common. */
function wordBag(term: string): string {
  const words = fold(term)
    .replace(/['’]s\b/g, "")
    .split(/[\s,()-]+/);
  return words
    .filter((word) => !FILLERS.has(word))
    .map(stem)
    .sort()
    .join(" ");
}

/** What merging needs to know about each id. */
export class Nodes {
  private readonly termRows: IntRows;
  private readonly precedence: (a: number, b: number) => number;
  private claimRows: IntRows | undefined;

  constructor(readonly facts: Facts) {
    this.termRows = positionsByKey(facts.ids.size, nodesOf(facts.terms));
    this.precedence = byPrecedence(facts, facts.terms);
  }

  /** An id without terms is only mentioned, as a parent for example. */
  hasTerms(node: number): boolean {
    return this.termRows.sizeOf(node) > 0;
  }

  inVocabulary(node: number): boolean {
    const { facts } = this;
    return itemsOf(this.termRows, node).some((term) => facts.roleOf(facts.terms.values.data[term]) === "vocabulary");
  }

  /** The inputs that list this node as a concept of their own, rather than adding terms to it. */
  inputs(node: number): number[] {
    const { facts } = this;
    const terms = itemsOf(this.termRows, node);
    const own = terms.filter((term) => facts.roleOf(facts.terms.values.data[term]) !== "additions");
    return [...new Set((own.length > 0 ? own : terms).map((term) => inputOf(facts.terms.tags.data[term])))];
  }

  /** Negative where `a` has the better right to name a concept. Both have terms. */
  compare(a: number, b: number): number {
    return this.precedence(this.terms(a)[0], this.terms(b)[0]);
  }

  /** 2 where each node's name is a term of the other, 1 where that holds one way, else 0. */
  agreement(a: number, b: number): number {
    const [first, second] = [this.wordBags(a), this.wordBags(b)];
    return Number(first.includes(second[0])) + Number(second.includes(first[0]));
  }

  /** The positions in `facts.codes` of the claims to a code. */
  claims(code: number): number[] {
    const { codes, codeNames } = this.facts;
    this.claimRows ??= positionsByKey(codeNames.size, codes.values.data.subarray(0, codes.length));
    return itemsOf(this.claimRows, code);
  }

  /** Who holds a code, for each input that uses it. */
  holders(code: number): Holders[] {
    const { nodes, tags } = this.facts.codes;
    const byInput = new Map<number, Holders>();
    for (const at of this.claims(code)) {
      if (!this.hasTerms(nodes.data[at])) continue;
      const input = inputOf(tags.data[at]);
      const claim = levelOf(tags.data[at]);
      const best = byInput.get(input);
      if (!best || claim > best.claim) byInput.set(input, { claim, nodes: new Set([nodes.data[at]]) });
      else if (claim === best.claim) best.nodes.add(nodes.data[at]);
    }
    return [...byInput.values()];
  }

  private wordBags(node: number): string[] {
    const { terms, labels } = this.facts;
    return this.terms(node)
      .filter((term, place) => place === 0 || !INEXACT.has(labels.list[terms.values.data[term]].type))
      .map((term) => wordBag(terms.texts.at(term)));
  }

  private terms(node: number): number[] {
    return itemsOf(this.termRows, node).sort(this.precedence);
  }
}
