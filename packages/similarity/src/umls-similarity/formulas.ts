/**
 * The hierarchy measures as UMLS::Similarity computes them. Lengths count concepts, not links, and the subsumer is
 * always the top of a shortest route. `NaN` is the package's -1.
 */
import type { Scorer } from "../contract.js";
import type { Hierarchy } from "../graph/hierarchy.js";
import { meetingScorer, shortestRoute } from "../kernels/meeting.js";
import { overlapScorer } from "../kernels/overlap.js";
import type { InformationSource } from "./information.js";
import { closenessOf, turningRoutes } from "./searches.js";

export interface Context {
  readonly hierarchy: Hierarchy;
  readonly hasVirtualRoot: boolean;
  readonly information: InformationSource;
  readonly original?: boolean;
  readonly weighted?: boolean;
}

type Formula = (n1: number, n2: number, top: number, a: number, b: number) => number;

/** `n1` and `n2` count the concepts from each of the pair up to `top`, both ends included. */
function onRoute({ hierarchy }: Context, preference: (top: number) => number, formula: Formula): Scorer {
  return meetingScorer(hierarchy, shortestRoute(preference), (upA, upB, top, a, b) =>
    formula(upA + 1, upB + 1, top, a, b),
  );
}

const onLength = (context: Context, formula: (length: number) => number): Scorer =>
  onRoute(
    context,
    () => 0,
    (n1, n2) => formula(n1 + n2 - 1),
  );

function onDeepest(context: Context, formula: Formula): Scorer {
  const { depth } = context.hierarchy;
  return onRoute(
    context,
    (top) => depth[top],
    (n1, n2, top, a, b) => (a === b ? 1 : formula(n1, n2, top, a, b)),
  );
}

function onInformation(context: Context, formula: (shared: number, a: number, b: number) => number, identity = 1) {
  const { of } = context.information;
  return onRoute(context, of, (_n1, _n2, top, a, b) => {
    if (a === b) return identity;
    return Math.min(of(a), of(b), of(top)) > 0 ? formula(of(top), of(a), of(b)) : Number.NaN;
  });
}

const onSets = ({ hierarchy }: Context, formula: (jaccard: number) => number): Scorer =>
  overlapScorer(hierarchy, (shared, union) => (shared === union ? 1 : formula(shared / union)));

/** The links on the longest route from the root. */
const taxonomyDepth = ({ hierarchy }: Context): number => Math.max(1, hierarchy.maxDepth - 1);
const inverted = ({ original }: Context, distance: number): number => (original ? distance : 1 / distance);

function nam(context: Context): Scorer {
  const { shortestDepth } = context.hierarchy;
  // The package gives a source's own node the depth of the root above it.
  const depthOf = (top: number): number =>
    context.hasVirtualRoot && shortestDepth[top] === 2 ? 1 : shortestDepth[top];
  return onRoute(
    context,
    (top) => -depthOf(top),
    (n1, n2, top) =>
      inverted(context, Math.log2((n1 + n2 - 1) * Math.max(0, taxonomyDepth(context) - depthOf(top)) + 2)),
  );
}

function jcn(context: Context): Scorer {
  const formula = (shared: number, a: number, b: number): number => {
    const distance = a + b - 2 * shared;
    if (distance > 1e-12) return inverted(context, distance);
    // No distance at all counts as the least that the counts could show.
    const count = Math.floor(10 ** -shared * context.information.total + 1e-6);
    return count === 0 ? Number.NaN : inverted(context, -Math.log((count - 0.01) / count));
  };
  return onInformation(context, formula, context.original ? 0 : 1);
}

function upath({ hierarchy, weighted }: Context): Scorer {
  const between = turningRoutes(hierarchy);
  return {
    pair(a, b) {
      const { length, turns } = between(a, b);
      return 1 / (weighted ? turns + 1 : length);
    },
  };
}

export const FORMULAS: Readonly<Record<string, (context: Context) => Scorer>> = {
  path: (context) => onLength(context, (length) => 1 / length),
  upath,
  cdist: (context) => onLength(context, (length) => inverted(context, length)),
  lch: (context) => onLength(context, (length) => -Math.log(length / (2 * taxonomyDepth(context)))),
  wup(context) {
    const { depth } = context.hierarchy;
    return onDeepest(context, (n1, n2, top) => (2 * depth[top]) / (2 * depth[top] + n1 + n2));
  },
  nam,
  zhong: (context) => onDeepest(context, (n1, n2) => inverted(context, 2 / (2 ** -n1 + 2 ** -n2))),
  pks(context) {
    const { shortestDepth } = context.hierarchy;
    const formula: Formula = (n1, n2, top, a, b) => (a === b ? 1 : shortestDepth[top] / (shortestDepth[top] + n1 + n2));
    return onRoute(context, (top) => -shortestDepth[top], formula);
  },
  cmatch: (context) => onSets(context, (jaccard) => jaccard),
  batet: (context) => onSets(context, (jaccard) => 1 - jaccard),
  sanchez: (context) => onSets(context, (jaccard) => -Math.log2(1 - jaccard)),
  res(context) {
    const { of } = context.information;
    return onRoute(context, of, (_n1, _n2, top) => (of(top) > 0 ? of(top) : Number.NaN));
  },
  lin: (context) => onInformation(context, (shared, a, b) => (2 * shared) / (a + b)),
  jcn,
  faith: (context) => onInformation(context, (shared, a, b) => shared / (a + b - shared)),
  closeness(context) {
    const closeness = closenessOf(context.hierarchy);
    return onDeepest(context, (_n1, _n2, top, a, b) => (2 * closeness(top)) / (closeness(a) + closeness(b)));
  },
  random: () => ({ pair: () => Math.random() }),
};

export const USE_INFORMATION: readonly string[] = ["res", "lin", "jcn", "faith"];
/** The measures that `--original` turns into distances. */
export const HAVE_ORIGINAL: readonly string[] = ["cdist", "nam", "zhong", "jcn"];
