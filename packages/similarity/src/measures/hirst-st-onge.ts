/**
 * A route may go up, then sideways, then down, with any of those left out, or sideways and then up. It is read from
 * whichever end allows it. Sideways links are a knowledge base's synonymous and alike concepts.
 */
import { fold } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { cached } from "../cache.js";
import type { Scorer } from "../contract.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { joinRoutes } from "../graph/walk.js";
import { type MeetingFormula, type MeetingScorer, meetingScorer } from "../kernels/meeting.js";
import type { Taxonomy } from "../taxonomy.js";
import type { Recipe } from "./recipe.js";

const C = 8;
const STRONG = 2 * C;
const MAX_LINKS = 5;
const SIDEWAYS = { types: ["SY", "RL", "RQ"] };

const weight = (links: number, turns: number): number => (links > MAX_LINKS ? 0 : C - links - turns);

function verticalScorer(hierarchy: Hierarchy): MeetingScorer {
  // A leg costs one more than its links, so a route with two legs pays for its turn.
  const cost = (_ancestor: number, up: number): number => (up === 0 ? 0 : up + (up > MAX_LINKS ? C : 1));
  const formula: MeetingFormula = (upA, upB) =>
    upA + upB === 0 ? STRONG : weight(upA + upB, upA > 0 && upB > 0 ? 1 : 0);
  return meetingScorer(hierarchy, cost, formula);
}

/** The shortest continuation of `route` to each concept that `next` leads to within the limit, and `route` itself. */
function extend(route: number[], next: (concept: number) => Iterable<number>): Map<number, number[]> {
  const routes = new Map([[route[route.length - 1], route]]);
  for (const [end, known] of routes) {
    if (known.length > MAX_LINKS) break;
    for (const concept of next(end)) if (!routes.has(concept)) routes.set(concept, [...known, concept]);
  }
  return routes;
}

interface Detour {
  route: number[];
  turns: number;
  mayDescend: boolean;
}

/** The best route with a sideways link, if there is one. */
function detourFinder({ hierarchy, concepts }: Taxonomy, kb: KnowledgeBase) {
  const up = (concept: number) => hierarchy.parents.row(concept);
  const related = (concept: number) => (concept < kb.size ? kb.relations(concepts.idAt(concept), SIDEWAYS) : []);
  const sizeOf = ({ length }: unknown[]): number => length * MAX_LINKS;
  const across = cached((concept) => related(concept).map((other) => concepts.find(other.concept)), sizeOf);
  const climbs = cached(
    (concept) => extend([concept], up),
    ({ size }) => size * C * MAX_LINKS,
  );
  const beyond = (route: number[], next: typeof up | typeof across) => [...extend(route, next).values()].slice(1);
  const detours = cached(
    (concept): Detour[] => [
      ...[...climbs(concept).values()].flatMap((climb) =>
        beyond(climb, across).map((route) => ({ route, turns: Math.min(1, climb.length - 1), mayDescend: true })),
      ),
      ...beyond([concept], across).flatMap((side) =>
        beyond(side, up).map((route) => ({ route, turns: 1, mayDescend: false })),
      ),
    ],
    sizeOf,
  );
  function best(a: number, b: number, found = { score: 0, path: [] as number[] }) {
    for (const { route, turns, mayDescend } of detours(a)) {
      const rest = climbs(b).get(route[route.length - 1]);
      if (rest === undefined || (rest.length > 1 && !mayDescend)) continue;
      const links = route.length + rest.length - 2;
      const score = links === 1 ? STRONG : weight(links, turns + Math.min(1, rest.length - 1));
      if (score > found.score) found = { score, path: joinRoutes(route, rest) };
    }
    return found;
  }
  return {
    hasAny: (concept: number): boolean => detours(concept).length > 0,
    between(a: number, b: number) {
      const { score, path } = best(b, a);
      return best(a, b, { score, path: path.reverse() });
    },
  };
}

/** Adds what needs a knowledge base: sideways links, and the strong relation of a name that holds its neighbour's. */
function fullScorer(taxonomy: Taxonomy, kb: KnowledgeBase): Scorer {
  const vertical = verticalScorer(taxonomy.hierarchy);
  const { hasAny, between } = detourFinder(taxonomy, kb);
  const wordsOf = (concept: number): string =>
    ` ${fold(kb.conceptAt(concept).name)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  const holds = (a: number, b: number): boolean => Math.max(a, b) < kb.size && wordsOf(a).includes(wordsOf(b));
  const ONE_LINK = weight(1, 0);
  function raised(score: number, a: number, b: number): number {
    if (score === ONE_LINK && (holds(a, b) || holds(b, a))) return STRONG;
    const detour = hasAny(a) || hasAny(b) ? between(a, b).score : 0;
    return detour > (score || 0) ? detour : score;
  }
  return {
    pair: (a, b) => raised(vertical.pair(a, b), a, b),
    against(columns) {
      const scoreRow = vertical.against(columns);
      const detouring = Uint8Array.from(columns, (concept) => Number(hasAny(concept)));
      return (a, scores) => {
        scoreRow(a, scores);
        const all = hasAny(a);
        for (let i = 0; i < scores.length; i++) {
          if (all || detouring[i] === 1 || scores[i] === ONE_LINK) scores[i] = raised(scores[i], a, columns[i]);
        }
      };
    },
    evidence(a, b) {
      const { score, path } = between(a, b);
      return score > (vertical.pair(a, b) || 0) ? { path } : vertical.evidence(a, b);
    },
  };
}

/** 16 for a strong relation, 8 - links - turns for an allowed route of up to five links, and otherwise 0. */
export const hso: Recipe = {
  kind: "similarity",
  range: [0, STRONG],
  family: "path",
  citation: "Hirst and St-Onge (1998)",
  scorer: (taxonomy) =>
    taxonomy.knowledgeBase ? fullScorer(taxonomy, taxonomy.knowledgeBase) : verticalScorer(taxonomy.hierarchy),
};
