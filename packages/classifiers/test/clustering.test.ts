import { cosine, seededRandom } from "@cuikit/vectors";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { STOPPING_RULES } from "../src/clustering/stopping.js";
import { CLUSTER_METHODS, cluster, matchClusters, mean, nearestCluster, STOPPING_RULE_NAMES } from "../src/index.js";
import { row, topics } from "./data.js";

const { rows, labels } = topics(90);
const sparseRows = rows.map((sparse) => ({ sparse }));
const denseRows = rows.map(({ indices, values }) => {
  const block = new Float64Array(60);
  for (const [k, index] of indices.entries()) block[index] = values[k];
  return { dense: [block] };
});

describe.each(CLUSTER_METHODS)("clustering by %s", (method) => {
  it("finds the topics of sparse and dense rows, and places new ones", () => {
    const fresh = topics(9, 3, 7).rows;
    const found = cluster(sparseRows, { method, clusters: 3 });
    expect([...found.assignments]).toEqual(labels);
    expect([...cluster(denseRows, { method, clusters: 3 }).assignments]).toEqual(labels);
    const centroids = JSON.parse(JSON.stringify(found.centroids));
    expect(fresh.map((sparse) => nearestCluster(centroids, { sparse }).cluster)).toEqual(labels.slice(0, 9));
    expect(90 * mean(sparseRows.map((each) => nearestCluster(centroids, each).cosine))).toBeCloseTo(found.criterion);
    expect(nearestCluster(centroids, { sparse: row() })).toBeUndefined();
  });

  it.each(["pk2", "pk3", "gap"])("counts them by %s", (clusters) => {
    expect(cluster(sparseRows, { method, clusters }).count).toBe(3);
  });

  it("makes no more clusters than there are directions", () => {
    const few = [row(0, 1), row(1), row(), row(2), row(3)].map((sparse) => ({ sparse }));
    const { assignments, count } = cluster(few, { method, clusters: 9 });
    expect([count, ...assignments]).toEqual([2, 1, 0, 0, 0, 0]);
    expect(cluster([], { method }).count).toBe(0);
    expect(cluster([{}, {}], { method }).count).toBe(1);
  });

  it("uses every cluster that it reports, on any rows", () => {
    const anyRows = fc.array(fc.array(fc.integer({ min: -1, max: 2 }), { maxLength: 3 }));
    fc.assert(
      fc.property(anyRows, fc.constantFrom(1, 3, ...STOPPING_RULE_NAMES), (lines, clusters) => {
        const { assignments, count } = cluster(
          lines.map((line) => ({ sparse: row(...line) })),
          { method, clusters, trials: 2 },
        );
        expect([...new Set(assignments.toSorted())]).toEqual([...Array(count).keys()]);
      }),
    );
  });
});

describe("clustering", () => {
  it.each([
    ["average", mean],
    ["single", (values) => Math.max(...values)],
    ["complete", (values) => Math.min(...values)],
  ])("merges by %s link as the cubic method does", (method, link) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const points = Array.from({ length: 12 }, () => row(random(), random(), random(), random()));
        let groups = points.map((_, i) => [i]);
        while (groups.length > 4) {
          const pairs = groups.flatMap((a, i) => groups.slice(0, i).map((b) => [a, b]));
          const scores = pairs.map(([a, b]) => link(a.flatMap((i) => b.map((j) => cosine(points[i], points[j])))));
          const best = pairs[scores.indexOf(Math.max(...scores))];
          groups = [...groups.filter((group) => !best.includes(group)), best.flat()];
        }
        const { assignments } = cluster(
          points.map((sparse) => ({ sparse })),
          { method, clusters: 4 },
        );
        expect(
          matchClusters(
            assignments,
            points.map((_, i) => groups.find((group) => group.includes(i))),
          ).accuracy,
        ).toBe(1);
      }),
      { numRuns: 30 },
    );
  });

  it("stops by PK1 just before the criterion nears its mean, and by the gap at one topic", () => {
    expect(STOPPING_RULES.pk1({ criteria: [10, 14, 20, 20.5, 21, 21.5] })).toBe(2);
    expect(
      cluster(
        topics(90, 1).rows.map((sparse) => ({ sparse })),
        { clusters: "gap" },
      ).count,
    ).toBe(1);
  });

  it("refuses unknown options", () => {
    expect(() => cluster([], { method: "ward" })).toThrow("bisection, k-means");
    expect(() => cluster([], { clusters: 0 })).toThrow("from 1 up");
  });

  it("matches clusters to labels where the greedy choice fails", () => {
    const match = matchClusters([0, 0, 0, 0, 0, 1, 1, 2], [..."aaabbaaa"]);
    expect(match).toEqual({
      labels: new Map([
        [0, "b"],
        [1, "a"],
      ]),
      correct: 4,
      accuracy: 0.5,
    });
  });

  it("matches as well as trying every map does", () => {
    const best = (pairs, each, free) =>
      Math.max(
        0,
        ...free.map(
          (label) =>
            pairs.filter(([c, l]) => c === each && l === label).length +
            best(
              pairs,
              each + 1,
              free.filter((other) => other !== label),
            ),
        ),
      );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 30, size: "max" }), (pairs) => {
        const { correct } = matchClusters(
          pairs.map(([each]) => each),
          pairs.map(([, label]) => label),
        );
        expect(correct).toBe(best(pairs, 0, [0, 1, 2, 3]));
      }),
    );
  });
});
