/** The hierarchy measures straight from their definitions, on all-pairs distance tables. */

function closure(size: number, links: [number, number, number][]) {
  const table = Array.from({ length: size }, (_, i) =>
    Array.from({ length: size }, (_, j) => (i === j ? 0 : Infinity)),
  );
  for (const [from, to, length] of links) table[from][to] = Math.min(table[from][to], length);
  for (let k = 0; k < size; k++) {
    for (const row of table) for (let j = 0; j < size; j++) row[j] = Math.min(row[j], row[k] + table[k][j]);
  }
  return table;
}

export function reference(size: number, given: [number, number][], { ic = "seco", counts = [], smoothing = 1 } = {}) {
  const all = Array.from({ length: size }, (_, i) => i);
  const edges = all.flatMap((c) =>
    all.filter((p) => p !== c && given.some(([x, y]) => x === c && y === p)).map((p) => [c, p]),
  );
  const up = closure(
    size,
    edges.map(([c, p]) => [c, p, 1]),
  );
  const anyWay = closure(
    size,
    edges.flatMap(([c, p]) => [
      [c, p, 1],
      [p, c, 1],
    ]),
  );
  const above = (c) => all.filter((s) => up[c][s] < Infinity);
  const below = (c) => all.filter((d) => up[d][c] < Infinity);
  const together = (x, y) => up[x][y] < Infinity && up[y][x] < Infinity;
  const outward = (c, links) => links.filter(([x, y]) => together(x, c) && !together(y, c)).map(([, y]) => y);
  const levels = (c, links, pick) => {
    const next = outward(c, links);
    return next.length === 0 ? 1 : 1 + pick(...next.map((n) => levels(n, links, pick)));
  };
  const depth = all.map((c) => levels(c, edges, Math.max));
  const shortestDepth = all.map((c) => levels(c, edges, Math.min));
  const reversed = edges.map(([c, p]) => [p, c]);
  const height = all.map((c) => levels(c, reversed, Math.max) - 1);
  const D = Math.max(...depth);
  const linked = all.filter((c) => edges.some((edge) => edge.includes(c)));
  const leavesOf = (concepts) => concepts.filter((c) => height[c] === 0).length;
  const mass = (concepts) => concepts.reduce((sum, c) => sum + (counts[c] ?? 0) + smoothing, 0);
  const information = all.map((c) => {
    if (depth[c] === 1 && linked.includes(c)) return 0;
    if (ic === "seco") return 1 - Math.log(below(c).length) / Math.log(Math.max(2, linked.length));
    if (ic === "counts")
      return mass(below(c)) === 0 ? Number.NaN : Math.max(0, -Math.log(mass(below(c)) / mass(linked)));
    const leaves = height[c] === 0 ? 0 : leavesOf(below(c));
    return -Math.log((leaves / above(c).length + 1) / (leavesOf(linked) + 1));
  });
  const fanOut = (c, end) => 2 - 1 / edges.filter((edge) => edge[end] === c).length;
  const weighted = closure(
    size,
    edges.map(([c, p]) => [c, p, (fanOut(c, 0) + fanOut(p, 1)) / 2 / Math.max(1, depth[c] - 1)]),
  );
  const densities = all.map((c) => {
    if (height[c] === 0) return 1 / below(c).length;
    const area = (n) => all.slice(0, height[c] + 1).reduce((sum, level) => sum + n ** level, 0);
    let branching = 1;
    for (let step = size; step > 1e-12; step /= 2) if (area(branching + step) <= below(c).length) branching += step;
    return (1 + branching) / below(c).length;
  });

  return (a: number, b: number): Record<string, number> => {
    const common = above(a).filter((s) => above(b).includes(s));
    const upath = anyWay[a][b] < Infinity ? 1 / (anyWay[a][b] + 1) : Number.NaN;
    if (common.length === 0) return { upath };
    const least = (of) => Math.min(...common.map(of));
    const most = (of, among = common) => Math.max(...among.map(of));
    const via = (s) => up[a][s] + up[b][s];
    const links = least(via);
    const tops = common.filter((s) => via(s) === links);
    const deepest = most((s) => depth[s]);
    const star = (s) => via(s) + shortestDepth[s] - 1;
    const J = common.length / new Set([...above(a), ...above(b)]).size;
    const both = information[a] + information[b];
    const shared = Number.isNaN(both) ? Number.NaN : most((s) => information[s]);
    const ratio = (value) => (Number.isNaN(both) ? Number.NaN : a === b ? 1 : both === 0 ? 0 : value);
    const specificity = (c) => depth[c] / (depth[c] + height[c]);
    return {
      upath,
      path: 1 / (links + 1),
      cdist: links,
      lch: Math.max(0, -Math.log((links + 1) / (2 * D))),
      wup: most((s) => (depth[s] === deepest ? (2 * deepest) / (2 * deepest + via(s)) : 0)),
      nam: Math.log2(links * (D - most((s) => depth[s], tops)) + 2),
      zhong: 2 * 2 ** -deepest - 2 ** -depth[a] - 2 ** -depth[b],
      pks: a === b ? 1 : most((s) => (star(s) === least(star) ? (shortestDepth[s] - 1) / star(s) : 0)),
      sussna: least((s) => weighted[a][s] + weighted[b][s]),
      altintas: 1 / (1 + links / (2 * D) + Math.abs(specificity(a) - specificity(b))),
      density: most((s) => densities[s]),
      hso: a === b ? 16 : most((s) => (via(s) > 5 ? 0 : 8 - via(s) - (s === a || s === b ? 0 : 1))),
      cmatch: J,
      batet: J === 1 ? Math.log2(2 * Math.max(1, linked.length)) : -Math.log2(1 - J),
      sanchez: Math.log2(2 - J),
      res: shared,
      lin: ratio((2 * shared) / both),
      jcn: both - 2 * shared,
      faith: ratio(shared / (both - shared)),
    };
  };
}
