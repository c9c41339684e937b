/** Measures of the length and depth of the route between two concepts. D is the depth of the deepest concept. */
import type { Scorer } from "../contract.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { deepestAncestor, type MeetingFormula, meetingScorer, shortestRoute } from "../kernels/meeting.js";
import { undirectedScorer } from "../kernels/undirected.js";
import { OPEN_DISTANCE, OPEN_SIMILARITY, type Recipe, UNIT_DISTANCE, UNIT_SIMILARITY } from "./recipe.js";

/** Scores the shortest route; of several, the one with the deepest top. */
function onShortestRoute(hierarchy: Hierarchy, formula: MeetingFormula): Scorer {
  const { depth } = hierarchy;
  const cost = shortestRoute((ancestor) => depth[ancestor]);
  return meetingScorer(hierarchy, cost, formula);
}

/** 1 / the concepts on the route. */
export const path: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "Pedersen, Pakhomov, Patwardhan and Chute (2007)",
  scorer: ({ hierarchy }) => onShortestRoute(hierarchy, (upA, upB) => 1 / (upA + upB + 1)),
};

/** As `path`, on a route that may turn any number of times. */
export const upath: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "McInnes, Pedersen, Liu, Melton and Pakhomov (2014)",
  scorer: ({ hierarchy }) => undirectedScorer(hierarchy, (links) => 1 / (links + 1)),
};

/** The links on the route. */
export const cdist: Recipe = {
  ...OPEN_DISTANCE,
  family: "path",
  citation: "Rada, Mili, Bicknell and Blettner (1989)",
  scorer: ({ hierarchy }) => onShortestRoute(hierarchy, (upA, upB) => upA + upB),
};

/** -ln(the concepts on the route / 2D). Only a route round a cycle can be longer than 2D; it scores 0. */
export const lch: Recipe = {
  ...OPEN_SIMILARITY,
  family: "path",
  citation: "Leacock and Chodorow (1998)",
  scorer({ hierarchy }) {
    const longest = 2 * hierarchy.maxDepth;
    const byLinks = Float64Array.from({ length: longest }, (_, links) => Math.log(longest / (links + 1)));
    return onShortestRoute(hierarchy, (upA, upB) => byLinks[Math.min(upA + upB, longest - 1)]);
  },
};

/** 2 depth(top) / (depth(a) + depth(b)), with both depths taken through the deepest common ancestor. */
export const wup: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "Wu and Palmer (1994)",
  scorer({ hierarchy }) {
    const { depth } = hierarchy;
    const formula: MeetingFormula = (upA, upB, top) => (2 * depth[top]) / (2 * depth[top] + upA + upB);
    return meetingScorer(hierarchy, deepestAncestor(hierarchy), formula);
  },
};

/** log2(links × (D - depth(top)) + 2). */
export const nam: Recipe = {
  kind: "distance",
  range: [1, Infinity],
  family: "path",
  citation: "Nguyen and Al-Mubaid (2006)",
  scorer({ hierarchy }) {
    const { depth, maxDepth } = hierarchy;
    const usual = Float64Array.from({ length: 1024 }, (_, product) => Math.log2(product + 2));
    return onShortestRoute(hierarchy, (upA, upB, top) => {
      const product = (upA + upB) * (maxDepth - depth[top]);
      return product < usual.length ? usual[product] : Math.log2(product + 2);
    });
  },
};

/** How far both concepts' milestones, 2^-depth, fall below that of their deepest common ancestor. */
export const zhong: Recipe = {
  ...UNIT_DISTANCE,
  family: "path",
  citation: "Zhong, Zhu, Li and Yu (2002)",
  scorer({ hierarchy }) {
    const { depth, maxDepth } = hierarchy;
    const milestones = Float64Array.from({ length: maxDepth + 1 }, (_, level) => 2 ** -level);
    const formula: MeetingFormula = (_upA, _upB, top, a, b) =>
      2 * milestones[depth[top]] - (milestones[depth[a]] + milestones[depth[b]]);
    return meetingScorer(hierarchy, deepestAncestor(hierarchy), formula);
  },
};

/** r / (r + the links on the route), where r is the fewest links from its top to a root. The top makes that sum least. */
export const pks: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "Pekar and Staab (2002)",
  scorer({ hierarchy }) {
    const { shortestDepth } = hierarchy;
    const formula: MeetingFormula = (upA, upB, top) =>
      upA + upB === 0 ? 1 : (shortestDepth[top] - 1) / (shortestDepth[top] - 1 + upA + upB);
    const byDepth = shortestRoute((ancestor) => shortestDepth[ancestor]);
    // The two concepts' costs are added, so each bears half of the way to the root.
    return meetingScorer(hierarchy, (top, up) => byDepth(top, up + shortestDepth[top] / 2), formula);
  },
};

/**
 * The lightest route. A link weighs 2 - 1/n in each direction, where n counts the links that leave that end the
 * same way. The two are averaged and divided by the links from a root down to the child.
 */
export const sussna: Recipe = {
  ...OPEN_DISTANCE,
  family: "path",
  citation: "Sussna (1993)",
  scorer({ hierarchy }) {
    const { parents, children, depth } = hierarchy;
    const weight = (child: number, parent: number): number =>
      (4 - 1 / parents.sizeOf(child) - 1 / children.sizeOf(parent)) / (2 * Math.max(1, depth[child] - 1));
    const lightest = (_ancestor: number, up: number): number => up;
    return meetingScorer(hierarchy, lightest, (upA, upB) => upA + upB, weight);
  },
};

/** 1 / (1 + links / 2D + the gap in specificity), which is a concept's depth over that of its deepest leaf. */
export const altintas: Recipe = {
  ...UNIT_SIMILARITY,
  family: "path",
  citation: "Altintas, Karsligil and Coskun (2005)",
  scorer({ hierarchy }) {
    const { depth, height, maxDepth } = hierarchy;
    const specificity = (concept: number): number => depth[concept] / (depth[concept] + height[concept]);
    return onShortestRoute(
      hierarchy,
      (upA, upB, _top, a, b) => 1 / (1 + (upA + upB) / (2 * maxDepth) + Math.abs(specificity(a) - specificity(b))),
    );
  },
};
