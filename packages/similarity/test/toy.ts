import { knowledgeBaseFrom } from "@cuikit/umls-core";

/** Ten concepts under one root, two of which have two parents. */
export const PARENTS = { R: "", A: "R", B: "R", C: "A", D: "C", E: "B", F: "D", G: "BD", H: "BD", I: "H" };
export const COUNTS = { R: 0, A: 1, B: 2, C: 1, D: 2, E: 4, F: 3, G: 2, H: 1, I: 4 };
export const EDGES = Object.entries(PARENTS).flatMap(([child, parents]) =>
  [...parents].map((parent) => [child, parent]),
);

export const toyKnowledgeBase = (more = [], records = []) =>
  knowledgeBaseFrom(
    [
      ...Object.entries(PARENTS).map(([id, parents]) => ({ id, terms: [`term ${id}`], parents: [...parents] })),
      ...more,
    ],
    records,
  );
