import { MEASURES, measureFor } from "@cuikit/annotator";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { seededRandom, shuffle } from "@cuikit/vectors";
import { knowledgeBaseAt } from "../lab/loaded.js";
import { inTurn, leastSeconds } from "../speed/cost.js";

const SAMPLE = 2000;
const TEXT_SAMPLE = 200;
const CALLS = 500_000;
const SLOW_CALLS = 5000;

export const readsText = (name: string): boolean =>
  ["definitions", "profiles"].includes(MEASURES.get(name)?.family ?? "");

/** Random concepts that are in the hierarchy. */
export function sampleOf(kb: KnowledgeBase, seed: number): string[] {
  const placed = [...new Set(kb.edges({ types: ["PAR"] }).from)];
  return shuffle(placed, seededRandom(seed))
    .slice(0, SAMPLE)
    .map((index) => kb.conceptAt(index).id);
}

/** Millions of pairs a second, as a grid and as scattered calls by id. Each is the best of up to five runs. */
export async function scorePairs(path: string, names: string[], seed: number, budget: number) {
  const kb = knowledgeBaseAt(path);
  const [sample, random] = [sampleOf(kb, seed), seededRandom(seed)];
  const rates = await inTurn(names, async (name) => {
    const measure = measureFor(kb, name);
    const ids = readsText(name) ? sample.slice(0, TEXT_SAMPLE) : sample;
    const calls = readsText(name) || name === "upath" || name === "hso" ? SLOW_CALLS : Math.min(CALLS, ids.length ** 2);
    const picks = Array.from({ length: 2 * calls }, () => ids[Math.floor(random() * ids.length)]);
    function scattered(): void {
      for (let i = 0; i < calls; i++) measure.score(picks[2 * i], picks[2 * i + 1]);
    }
    const matrix = ids.length ** 2 / 1e6 / (await leastSeconds(() => measure.matrix(ids), 5, budget));
    return { name, concepts: ids.length, matrix, score: calls / 1e6 / (await leastSeconds(scattered, 5, budget)) };
  });
  return { rates };
}
