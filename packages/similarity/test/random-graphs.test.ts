import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MEASURES, measure, Taxonomy } from "../src/index.js";
import { reference } from "./reference.js";

const SIZE = 11;
const ids = Array.from({ length: SIZE }, (_, i) => `c${i}`);
const node = fc.nat(SIZE - 1);
const anyEdges = fc.array(fc.tuple(node, node), { maxLength: 18, size: "max" });
const acyclic = anyEdges.map((edges) => edges.map(([a, b]) => [Math.max(a, b), Math.min(a, b)]));
const graphs = fc.oneof(anyEdges, acyclic);
const taxonomyOf = (edges) =>
  Taxonomy.fromEdges(
    edges.map(([child, parent]) => [ids[child], ids[parent]]),
    ids,
  );
const namesOf = (...families) =>
  [...MEASURES].filter(([, { family }]) => families.includes(family)).map(([name]) => name);

/** The cells where `score` or `matrix` departs from the reference, or leaves the measure's range. */
function departures(names, taxonomy, options, expected) {
  const wanted = ids.flatMap((_, a) => ids.map((_, b) => expected(a, b)));
  return names.flatMap((name) => {
    const subject = measure(name, taxonomy, options);
    const [least, most] = subject.range;
    return [...subject.matrix(ids)].flatMap((cell, at) => {
      const [a, b] = [ids[Math.floor(at / SIZE)], ids[at % SIZE]];
      const want = wanted[at][name] ?? Number.NaN;
      const right = Number.isNaN(want)
        ? Number.isNaN(cell)
        : Math.abs(cell - want) < 1e-9 && cell >= least && cell <= most;
      const agree = Object.is(subject.score(a, b) ?? Number.NaN, cell) && subject.score(a, b) === subject.score(b, a);
      return right && agree ? [] : [{ name, a, b, cell, want }];
    });
  });
}

describe("on random graphs with cycles, several roots and unlinked concepts", () => {
  it("every hierarchy measure equals its definition", () => {
    const names = namesOf("path", "ancestors", "information");
    fc.assert(
      fc.property(graphs, (edges) => {
        expect(departures(names, taxonomyOf(edges), {}, reference(SIZE, edges))).toEqual([]);
      }),
    );
  });

  it("so does each kind of information content", () => {
    const names = namesOf("information");
    const someCounts = fc.array(fc.nat(3), { minLength: SIZE, maxLength: SIZE });
    fc.assert(
      fc.property(graphs, someCounts, fc.constantFrom(0, 0.5, 1), (edges, counts, smoothing) => {
        fc.pre(edges.some(([a, b]) => a !== b && counts[a] > 0));
        const taxonomy = taxonomyOf(edges);
        const options = { counts: new Map(ids.map((id, i) => [id, counts[i]])), smoothing };
        expect(
          departures(names, taxonomy, options, reference(SIZE, edges, { ic: "counts", counts, smoothing })),
        ).toEqual([]);
        expect(departures(names, taxonomy, { ic: "sanchez" }, reference(SIZE, edges, { ic: "sanchez" }))).toEqual([]);
      }),
      { numRuns: 50 },
    );
  });

  it("a virtual root acts as a real one", () => {
    const names = namesOf("path", "ancestors", "information");
    fc.assert(
      fc.property(graphs, (edges) => {
        const taxonomy = taxonomyOf(edges);
        fc.pre(taxonomy.roots().length > 0);
        const joined = [...edges, ...taxonomy.roots().map((root) => [ids.indexOf(root), SIZE])];
        expect(departures(names, taxonomy.withVirtualRoot(), {}, reference(SIZE + 1, joined))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  it("an explanation is a real route of the scored length", () => {
    fc.assert(
      fc.property(graphs, node, node, fc.constantFrom("path", "upath"), (edges, a, b, name) => {
        const taxonomy = taxonomyOf(edges);
        const explanation = measure(name, taxonomy).explain(ids[a], ids[b]);
        fc.pre(explanation !== undefined);
        const { path, score } = explanation;
        expect([path[0], path.at(-1), 1 / path.length]).toEqual([ids[a], ids[b], score]);
        for (let i = 1; i < path.length; i++) {
          expect([...taxonomy.parents(path[i]), ...taxonomy.children(path[i])]).toContain(path[i - 1]);
        }
      }),
    );
  });
});

it("a matrix equals its pairs where several ancestors lie above every column", () => {
  const below = ids.map((_, concept) => [concept, Math.min(2, Math.max(0, concept - 1))]);
  const columns = ids.slice(4);
  fc.assert(
    fc.property(graphs, (edges) => {
      const taxonomy = taxonomyOf([...below, ...edges]);
      for (const name of namesOf("path", "information")) {
        const subject = measure(name, taxonomy);
        const pairs = ids.flatMap((a) => columns.map((b) => subject.score(a, b) ?? Number.NaN));
        expect([...subject.matrix(ids, columns)], name).toEqual(pairs);
      }
    }),
    { numRuns: 50 },
  );
});
