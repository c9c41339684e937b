/** A trial is one method on one set by one protocol. */
import { clusterSenses } from "@cuikit/acui/cluster";
import { summarise } from "@cuikit/annotator";
import type { Instance } from "@cuikit/text";
import { seededRandom, shuffle } from "@cuikit/vectors";
import { inSubset, type Subset } from "../data/words.js";
import { bestWithoutText } from "./controls.js";
import { knowledgeBaseAt, termsAt } from "./loaded.js";
import { type MethodSpec, methodOf } from "./methods.js";
import { PROTOCOLS } from "./protocols.js";

export interface Material {
  readonly kb: string;
  /** Of the data set. */
  readonly path: string;
  readonly seed: number;
}

export interface Conditions {
  readonly protocol?: keyof typeof PROTOCOLS;
  readonly withoutNone?: boolean;
  /** The default is true. */
  readonly stratified?: boolean;
  /** Runs on these words alone. */
  readonly only?: Subset;
  /** Runs on every nth term, from the second. */
  readonly every?: number;
  /** Runs on so many random instances of each term. */
  readonly sample?: number;
}

export interface Trial extends MethodSpec, Conditions {}

export interface TermResult {
  readonly term: string;
  /** In per cent. */
  readonly accuracy: number;
  /** For each instance, the confidence of its answer and whether that was right. */
  readonly answers?: readonly (readonly [number, boolean])[];
}

export async function chosenTerms(
  { path, seed }: Material,
  { withoutNone, only, every = 1, sample }: Conditions,
): Promise<Instance[][]> {
  const terms = [...(await termsAt(path, withoutNone))].sort(([a], [b]) => (a.term < b.term ? -1 : 1));
  const chosen = terms.filter(([{ term }], place) => inSubset(only, term) && place % every === 1 % every);
  return sample ? chosen.map((uses) => shuffle([...uses], seededRandom(seed)).slice(0, sample)) : chosen;
}

type Scorer = (uses: readonly Instance[], trial: Trial, material: Material) => number;

/** What is scored like a method but is no `Disambiguator`, since it knows the labels' distribution or number. */
const SCORERS = new Map<string, Scorer>([
  ["commonest-label", (uses) => Math.max(...sensesOf(uses).map((it) => shareOf(uses, it)))],
  ["expected-guess", (uses) => uses.reduce((sum, { senses }) => sum + 1 / senses.length, 0) / uses.length],
  ["best-without-text", (uses, _, { kb }) => bestWithoutText(knowledgeBaseAt(kb), uses)],
  [
    "cluster",
    (uses, { options }) => clusterSenses(uses, { ...options, clusters: sensesOf(uses).length }).score?.accuracy ?? 0,
  ],
]);

const sensesOf = (uses: readonly Instance[]) => [...new Set(uses.map(({ sense }) => sense))];
const shareOf = (uses: readonly Instance[], label?: string): number =>
  uses.filter(({ sense }) => sense === label).length / uses.length;

export async function runTrial(material: Material, trial: Trial): Promise<TermResult[]> {
  const terms = await chosenTerms(material, trial);
  const scorer = SCORERS.get(trial.method);
  if (scorer) return terms.map((uses) => ({ term: uses[0].term, accuracy: 100 * scorer(uses, trial, material) }));
  const method = await methodOf(knowledgeBaseAt(material.kb), trial);
  const { protocol = "plain", stratified } = trial;
  return terms.flatMap((all, place) => {
    const outcome = PROTOCOLS[protocol](method, all, { seed: material.seed, stratified, place });
    const { uses, decisions } = outcome;
    if (decisions.length === 0) return [];
    const answers = decisions.map(({ sense, confidence }, i) => [confidence, sense === uses[i].sense] as const);
    return { term: all[0].term, accuracy: 100 * summarise([outcome]).accuracy, answers };
  });
}
