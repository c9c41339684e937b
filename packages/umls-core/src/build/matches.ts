import { CODE_CLAIMS, cuiInCode, isCui } from "../codes.js";
import type { Holders, Nodes } from "./nodes.js";

const REFERENCE = CODE_CLAIMS.indexOf("reference");
const OWNED = CODE_CLAIMS.indexOf("owned");
/** A code that pairs up more concepts than this says nothing about any of them. */
const MOST_PAIRS = 1000;

/** Two nodes of different inputs that have a code in common. */
export interface Match {
  /** The one with the weaker claim to the code. */
  a: number;
  b: number;
  claimOfA: number;
  claimOfB: number;
  /** Neither input gives the code to another concept. */
  unique: boolean;
  /** See {@link Nodes.agreement}. */
  agreement: number;
}

function* pairsOf(nodes: Nodes, one: Holders, other: Holders): Generator<Match> {
  const [weak, strong] = one.claim <= other.claim ? [one, other] : [other, one];
  const count = weak.nodes.size * strong.nodes.size;
  if (count > MOST_PAIRS) return;
  const common = { claimOfA: weak.claim, claimOfB: strong.claim, unique: count === 1 };
  for (const a of weak.nodes) {
    if (strong.nodes.has(a)) continue;
    for (const b of strong.nodes) if (!weak.nodes.has(b)) yield { a, b, ...common, agreement: nodes.agreement(a, b) };
  }
}

function allMatches(nodes: Nodes): Match[] {
  const { codes, codeNames, ids } = nodes.facts;
  const { chars, offsets } = codeNames.toArrays();
  const matches: Match[] = [];
  for (let code = 0; code < codeNames.size; code++) {
    // Few codes name a CUI, and a look at the first letter saves making a string of the rest.
    const cui = chars[offsets[code]] === "U".charCodeAt(0) ? cuiInCode(codeNames.at(code)) : undefined;
    const holding = nodes.claims(code).map((at) => codes.nodes.data[at]);
    if (cui === undefined && holding.every((node) => node === holding[0])) continue;
    const holders = nodes.holders(code);
    if (cui !== undefined) {
      const owner = ids.idOf(cui);
      if (owner >= 0 && nodes.hasTerms(owner)) holders.push({ claim: OWNED, nodes: new Set([owner]) });
    }
    for (let i = 1; i < holders.length; i++) {
      for (let j = 0; j < i; j++) matches.push(...pairsOf(nodes, holders[j], holders[i]));
    }
  }
  return matches;
}

/**
 * A common code is enough where it is one to one. A code on several concepts, a cross-reference, and two different
 * CUIs need the names to agree too.
 */
function isSound({ facts }: Nodes, { a, b, claimOfA, claimOfB, unique, agreement }: Match): boolean {
  if (isCui(facts.ids.at(a)) && isCui(facts.ids.at(b))) return agreement === 2 && claimOfA > REFERENCE;
  if (claimOfA > REFERENCE) return unique || agreement > 0;
  return agreement === 2 || (agreement === 1 && unique && claimOfB > REFERENCE);
}

/** The pairs of nodes that mean the same thing, surest first. */
export function findMatches(nodes: Nodes): Match[] {
  const isIdentity = ({ claimOfA }: Match): number => Number(claimOfA === OWNED);
  return allMatches(nodes)
    .filter((match) => isSound(nodes, match))
    .sort((x, y) => isIdentity(y) - isIdentity(x) || y.agreement - x.agreement || y.claimOfA - x.claimOfA);
}
