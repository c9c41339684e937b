import type { Hit } from "./hit.js";

/** Likely before unlikely, long before short, listed before variant, and then the later: English heads come last. */
function byPrecedence(a: Hit, b: Hit): number {
  return (
    Number(b.reading.likely) - Number(a.reading.likely) ||
    b.weight - a.weight ||
    b.endsAt - a.endsAt ||
    Number(a.reading.isVariant) - Number(b.reading.isVariant) ||
    b.from - a.from
  );
}

export const inTextOrder = (a: Hit, b: Hit): number => a.from - b.from || b.to - a.to;

/** `hits`, which are in order of their first word, with `more` put in their places. */
export function withMore(hits: Hit[], more: Hit[]): Hit[] {
  if (more.length === 0) return hits;
  const all: Hit[] = [];
  let next = 0;
  for (const hit of more.sort((a, b) => a.from - b.from)) {
    while (next < hits.length && hits[next].from <= hit.from) all.push(hits[next++]);
    all.push(hit);
  }
  while (next < hits.length) all.push(hits[next++]);
  return all;
}

/** The last likely one of `hits[first]` up to `hits[next]` that covers all their words, up to `end`. */
function coveringHit(hits: readonly Hit[], first: number, next: number, end: number): Hit | undefined {
  for (let i = next - 1; i >= first; i--) {
    if (hits[i].from === hits[first].from && hits[i].to === end && hits[i].reading.likely) return hits[i];
  }
  return undefined;
}

function chooseAmong(cluster: Hit[], start: number, end: number): Hit[] {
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
    const only = next === first + 1 ? hits[first] : coveringHit(hits, first, next, end);
    if (only !== undefined) chosen.push(only);
    else for (const hit of chooseAmong(hits.slice(first, next), hits[first].from, end)) chosen.push(hit);
  }
  return chosen;
}
