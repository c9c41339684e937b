/** Search as you type. One scan of the terms' bytes finds the rows that hold the query's longest word. */
import { fold } from "@cuikit/text";
import { findConcept, type KnowledgeBase } from "@cuikit/umls-core";
import { type Arrays, arrayOf, IntList } from "@cuikit/vectors";
import { inField } from "../api/errors.js";
import type { Found } from "../api/responses.js";

/** In a vocabulary with more terms, only names are scanned. Its other terms are found when typed in full. */
const MAX_TERMS = 2_000_000;
const LINE_FEED = 10;

/** Folded words, each after a space, so that a match of " word" starts a word. */
const rowOf = (term: string): string => ` ${fold(term).replace(/[^\p{L}\p{N}]+/gu, " ")}`.replace(/^ +/, " ").trimEnd();

/** Each concept's terms as lines, its name first, and the byte at which each concept ends. */
function buildIndex(kb: KnowledgeBase): Arrays {
  const namesOnly = kb.info().counts.terms > MAX_TERMS;
  const blocks: Buffer[] = [];
  const ends = new IntList();
  let length = 0;
  for (const { name, terms } of kb.entries()) {
    const rows = new Set([name, ...(namesOnly ? [] : terms.map(({ text }) => text))].map(rowOf));
    const block = Buffer.from(`${[...rows].join("\n")}\n`);
    blocks.push(block);
    length += block.length;
    ends.push(length);
  }
  return { text: Buffer.concat(blocks), ends: ends.toArray() };
}

/** Lower is better: whole words before starts of words, then short terms, and a name before its synonyms. */
function costOf(row: string, words: readonly string[], isName: boolean): number {
  const unfinished = words.some((word) => !`${row} `.includes(`${word} `));
  return row.length + (unfinished ? 8 : 0) + (row.startsWith(words[0]) ? 0 : 8) + (isName ? 0 : 12);
}

/** The best row of each concept that has one with every word. */
function matches(kb: KnowledgeBase, words: readonly string[]): Map<number, { row: string; cost: number }> {
  const arrays = kb.index("search", 1, () => buildIndex(kb));
  const [text, ends] = [arrays.text as Buffer, arrayOf(arrays, "ends", Int32Array)];
  const needle = Buffer.from(words.reduce((a, b) => (b.length > a.length ? b : a)));
  const best = new Map<number, { row: string; cost: number }>();
  let concept = 0;
  for (let at = text.indexOf(needle), end = 0; at >= 0; at = text.indexOf(needle, end)) {
    const start = text.lastIndexOf(LINE_FEED, at) + 1;
    end = text.indexOf(LINE_FEED, at);
    const row = text.toString("utf8", start, end);
    if (!words.every((word) => row.includes(word))) continue;
    while (ends[concept] <= at) concept++;
    const cost = costOf(row, words, start === (ends[concept - 1] ?? 0));
    if (cost < (best.get(concept)?.cost ?? Infinity)) best.set(concept, { row, cost });
  }
  return best;
}

/** The concepts that `query` names exactly, then those with a term whose words start with the query's. */
export function searchConcepts(kb: KnowledgeBase, query: string, limit = 20): Found {
  const exact = inField("q", () => findConcept(kb, query))?.concepts ?? [];
  const words = rowOf(query).match(/ \S+/g);
  const rows = new Map(exact.map(({ index }) => [index, rowOf(query)]));
  for (const [index, { row }] of [...(words ? matches(kb, words) : [])].sort((a, b) => a[1].cost - b[1].cost)) {
    if (rows.size >= limit) break;
    if (!rows.has(index)) rows.set(index, row);
  }
  const concepts = [...rows].slice(0, limit).map(([index, row]) => {
    const { index: _, ...concept } = kb.conceptAt(index);
    return { ...concept, term: kb.terms(concept.id).find(({ text }) => rowOf(text) === row)?.text ?? concept.name };
  });
  return { concepts };
}
