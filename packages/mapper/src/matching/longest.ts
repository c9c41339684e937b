import type { Hit } from "./scan.js";

/** Likely before unlikely, long before short, listed before variant, and then the later: English heads come last. */
function byPrecedence(a: Hit, b: Hit): number {
  return (
    Number(b.reading.likely) - Number(a.reading.likely) ||
    b.to - b.from - (a.to - a.from) ||
    (b.endsAt ?? 0) - (a.endsAt ?? 0) ||
    Number(a.reading.isVariant) - Number(b.reading.isVariant) ||
    b.from - a.from
  );
}

export const inTextOrder = (a: Hit, b: Hit): number => a.from - b.from || b.to - a.to;

/** `hits` and `more` together, in order of their first word. */
export const withMore = (hits: Hit[], more: readonly Hit[]): Hit[] =>
  more.length === 0 ? hits : hits.concat(more).sort((a, b) => a.from - b.from);

function chooseAmong(cluster: Hit[], start: number, end: number): Hit[] {
  const longest = cluster.findLast(({ from, to, reading }) => from === start && to === end && reading.likely);
  if (longest !== undefined) return [longest];
  const taken = new Array<boolean>(end - start).fill(false);
  const chosen = cluster.sort(byPrecedence).filter(({ from, to }) => {
    for (let word = from; word < to; word++) if (taken[word - start]) return false;
    taken.fill(true, from - start, to - start);
    return true;
  });
  return chosen.sort(inTextOrder);
}

/** Of hits in order of their first word, the longest that do not overlap. */
export function longestOf(hits: readonly Hit[]): Hit[] {
  const chosen: Hit[] = [];
  for (let first = 0, next = 1; first < hits.length; first = next++) {
    let end = hits[first].to;
    for (; next < hits.length && hits[next].from < end; next++) end = Math.max(end, hits[next].to);
    if (next === first + 1) chosen.push(hits[first]);
    else for (const hit of chooseAmong(hits.slice(first, next), hits[first].from, end)) chosen.push(hit);
  }
  return chosen;
}
