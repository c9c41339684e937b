import { expect, test } from "vitest";
import { untunedTerms } from "../src/data/words.js";
import { PROTOCOLS, skewed } from "../src/lab/protocols.js";

const senses = ["a", "b"];
const uses = Array.from({ length: 200 }, (_, id) => ({ id, term: "t", senses, sense: senses[Math.floor(id / 100)] }));

test("the skew keeps all of one sense, in turn, and a tenth of the other", () => {
  const counts = (place) =>
    senses.map((it) => skewed(uses, { seed: 1, place }).filter(({ sense }) => sense === it).length);
  expect([0, 1, 2].map(counts)).toEqual([
    [100, 10],
    [10, 100],
    [100, 10],
  ]);
});

test("adapting to one half sees no label, and none of the half that is scored", () => {
  let seen = [];
  const method = {
    disambiguate: () => ({ sense: "a" }),
    adapt(instances) {
      seen = instances;
      return method;
    },
  };
  const scored = PROTOCOLS["adapted-unseen"](method, uses, { seed: 1, place: 0 }).uses;
  expect(seen.filter((use) => "sense" in use)).toEqual([]);
  expect([seen.length, scored.length, new Set([...seen, ...scored].map(({ id }) => id)).size]).toEqual([100, 100, 200]);
});

test("the tuned terms are every third or second in the default sort, from the first", () => {
  expect([...untunedTerms("msh-wsd", ["b", "a", "Z", "c"])]).toEqual(["a", "b"]);
  expect([...untunedTerms("nlm-wsd", ["b", "a", "Z", "c"])]).toEqual(["a", "c"]);
});
