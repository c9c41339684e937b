import { decide } from "@cuikit/text";
import { knowledgeBaseFrom } from "@cuikit/umls-core";
import { expect, test, vi } from "vitest";
import { Chooser } from "../src/annotate/chooser.js";
import { revised } from "../src/annotate/ranking.js";

test("an unlikely wording's senses are weighed only when they are asked for, and then once", () => {
  const kb = knowledgeBaseFrom(["a", "b"].map((id) => ({ id, terms: [`term ${id}`] })));
  const disambiguate = vi.fn(({ senses }) => decide(senses, [0.25, 0.75]));
  const chooser = new Chooser(kb, { disambiguate }, { weighsPriors: true, learnedPriors: false });
  const candidates = { concepts: [0, 1], priors: [0.125, 0.125], derived: [true, true], sole: -1, share: 0.25 };
  const ranking = chooser.amongCandidates("term", { start: 0, end: 4 }, candidates);
  expect(ranking.support).toBe(0.25);
  expect(disambiguate).not.toHaveBeenCalled();
  expect(revised(ranking, {})).toMatchObject({
    best: { id: "b" },
    confidence: 0.1875,
    alternatives: [{ concept: "a", confidence: 0.0625 }],
  });
  expect(disambiguate).toHaveBeenCalledTimes(1);
});
